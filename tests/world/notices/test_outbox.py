"""Notices for the next login, and by email."""

import time
from types import SimpleNamespace

import pytest
from django.db import OperationalError, connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.utils import ConnectionHandler
from evennia_hsr.world.models.between_games.notices import Contact
from evennia_hsr.world.models.realms import Letter
from evennia_hsr.world.notices import confirming, contacts, courier, outbox, unread
from evennia_hsr.world.notices.kinds import Kind
from evennia_hsr.world.output import receipts
from evennia_hsr.world.realms import members

from tests.play.harness.far_ends import HANG


def waiting(account):
    return [message.blocks[0] for message in outbox.collect(account)]


def mail(account, text="Hello", **more):
    outbox.notify(account, text, kind=Kind.MAIL, subject="Mail", **more)


def test_a_rollback_takes_a_notice_back(person, subscribe, smtp, later):
    ada = person().account
    subscribe(ada)
    with pytest.raises(ZeroDivisionError), transaction.atomic():
        mail(ada)
        raise ZeroDivisionError
    later()
    assert waiting(ada) == [] == smtp.got


def test_a_notice_that_cannot_be_saved_takes_its_cause_back(person, referee, town):
    def full_disk(run, sql, *rest):
        if sql.startswith('INSERT INTO "hsr_letter"'):
            raise OperationalError("database or disk is full")
        return run(sql, *rest)

    ada = person().account
    with pytest.raises(OperationalError), connection.execute_wrapper(full_disk):
        members.invite(referee.at(town), [ada])
    assert ada not in [row.account for row in members.roster(town)]


def test_a_flood_of_pages_pushes_out_only_pages(person):
    ada = person().account
    outbox.notify(ada, "You are invited.")
    for number in range(25):
        outbox.notify(ada, f"Page {number}", kind=Kind.PAGES)
    assert "21 notices" in map(str, unread.of(ada))
    assert waiting(ada) == ["You are invited.", *(f"Page {n}" for n in range(5, 25))]


def test_what_went_to_a_dead_link_waits_again(person):
    ada = person().account
    for text, shown in (("Arrived", 100), ("Lost", 300)):
        Letter.objects.create(account_id=ada.id, text=text, shown=shown)
    link = SimpleNamespace(server_data={receipts.KEY: 200}, protocol_flags={})
    outbox._logged_out(ada, link)
    assert waiting(ada) == ["Lost"]


def test_someone_put_out_gets_nothing_more(person, referee, town, subscribe, smtp, later):
    ada = person().account
    subscribe(ada)
    members.invite(referee.at(town), [ada])
    mail(ada, "Before", realm=town)
    members.kick(referee.at(town), [ada])
    mail(ada, "After", realm=town)
    later()
    assert waiting(ada) == ["A referee has put you out of Town."] and smtp.got == []


def test_only_a_confirmed_address_gets_notices(person, smtp, later, refused):
    ada = person().account
    ada.email = "typo@example.org"
    ada.save()
    mail(ada)
    confirming.ask(ada, "ada@example.org")
    mail(ada)
    later()
    [asking] = smtp.got
    code = contacts.of(ada).code
    assert f"\n+notify/confirm {code}\n" in asking.text and ada.email == "typo@example.org"
    refused("usage", confirming.confirm, ada, "WRONG")
    assert confirming.confirm(ada, code.lower()) == "ada@example.org"
    mail(ada)
    later()
    assert [message.to for message in smtp.got[1:]] == [["ada@example.org"]]
    confirming.forget(ada)
    mail(ada)
    later()
    [farewell] = smtp.got[2:]
    assert farewell.to == ["ada@example.org"] and "no longer uses this address" in farewell.text
    assert ada.email == "typo@example.org"


def test_a_code_cannot_be_guessed_at_for_long_or_used_late(person, smtp, refused):
    ada = person().account
    confirming.ask(ada, "ada@example.org")
    for guess in range(5):
        refused("usage", confirming.confirm, ada, f"é{guess}")
    refused("rule", confirming.confirm, ada, contacts.of(ada).code)
    confirming.ask(ada, "ada@example.org")
    Contact.objects.filter(account=ada.id).update(asked=time.time() - 25 * 3600)
    refused("rule", confirming.confirm, ada, contacts.of(ada).code)


def test_bad_addresses_are_refused(person, smtp, refused):
    ada = person().account
    for typed in ("ada", "a@b.org, c@d.org", "a@b.org\nBcc: c@d.org", "a" * 300 + "@b.org"):
        refused("usage", confirming.ask, ada, typed)


def test_nobody_can_flood_a_stranger(person, smtp, refused):
    ada, bo = person().account, person().account
    for address in ("them@", "Them@", "them+1@", "t.hem@", "them@"):
        confirming.ask(ada, f"{address}example.org")
        courier.deliver_due()
    refused("limit", confirming.ask, bo, "them+2@example.org")
    refused("limit", confirming.ask, ada, "another@example.org")
    assert len(smtp.got) == 5


def test_an_email_holds_only_words_that_were_meant_for_one(person, subscribe, smtp, later):
    ada = person().account
    address = subscribe(ada)
    outbox.notify(ada, "Not emailed at first.")
    contacts.choose(ada, {Kind.NEWS: True})
    for name in ("sniper", "spy"):
        outbox.notify(ada, f"A referee lends you {name}.")
    outbox.notify(ada, "Hi", kind=Kind.MAIL, subject="Hi\r\nBcc: them@example.org")
    later()
    hint, letter = smtp.got
    assert "Log in to read it" in hint.text and "sniper" not in hint.text
    assert letter["Subject"] == "Hi Bcc: them@example.org" and letter.to == [address]
    assert letter["Bcc"] is None and contacts.stop_link(ada) in letter.text


@pytest.mark.parametrize("fault", ["closed", HANG, "421 Too many", "550 No such user"])
def test_an_email_outlasts_its_server(person, subscribe, smtp, later, settings, fault):
    ada = person().account
    subscribe(ada)
    smtp.answer, settings.EMAIL_TIMEOUT = fault, 0.2
    if fault == "closed":
        smtp.close()
    mail(ada)
    courier.deliver_due()
    letter = Letter.objects.get(account=ada.id, route="email")
    assert letter.tries == 1 and letter.due > letter.written + 2 and contacts.of(ada).problem
    smtp.answer, settings.EMAIL_TIMEOUT = None, None
    if fault == "closed":
        smtp.open()
    later()
    later()
    assert len(smtp.got) == 1 and not contacts.of(ada).problem


def test_past_the_hourly_limit_emails_wait_and_old_ones_are_given_up(
    person, subscribe, smtp, later
):
    ada = person().account
    subscribe(ada)
    for number in range(32):
        mail(ada, str(number))
    courier.deliver_due()
    left = Letter.objects.filter(account=ada.id, route="email")
    assert (len(smtp.got), left.count()) == (30, 2)
    left.update(written=time.time() - 4 * 24 * 3600)
    later()
    assert (len(smtp.got), left.count()) == (30, 0)


@pytest.mark.once
def test_a_letter_stored_before_the_outbox_is_migrated_into_it(game_db):
    loader = MigrationLoader(None)
    state = loader.project_state(("hsr", "0012_pictures"))
    old = ConnectionHandler(
        {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
    )["default"]
    old.check_constraints = lambda: None  # it has only the one table
    with old.schema_editor(atomic=False) as editor:
        editor.create_model(state.apps.get_model("hsr", "Letter"))
        editor.execute("INSERT INTO hsr_letter (account_id, text) VALUES (7, 'Old news')")
        loader.get_migration("hsr", "0013_outbox").apply(state, editor)
        rows = old.cursor().execute("SELECT account_id, text, route, shown, due FROM hsr_letter")
        assert rows.fetchall() == [(7, "Old news", "game", None, None)]
