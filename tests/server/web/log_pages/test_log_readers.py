"""Who finds and reads an unpublished log."""

import re
from datetime import timedelta
from importlib import import_module

from django.apps import apps
from django.core.management import call_command
from django.db import connection
from evennia_hsr.game.core.event import Who
from evennia_hsr.world.access.callers import Caller
from evennia_hsr.world.cambots import recording
from evennia_hsr.world.models.logs import Log, LogReader
from evennia_hsr.world.models.play import Entry
from evennia_hsr.world.narration.spoken import Spoke
from evennia_hsr.world.realms import members, objects, travel
from evennia_hsr.world.storage import registry

from tests.server.web.browsing import Page


def say(room, words):
    recording.record(room, Spoke(Who(0, "Ada"), "say", words, "ooc"))


def closed_log(room):
    log = recording.begin(room)
    say(room, "Pizza?")
    recording.close(room.id, "Off")
    return log


def reads(client, log):
    """Whether the log opens. It must be in the lists exactly when it does."""
    url = f"/hsr/logs/{log.id}/"
    opens = {client.get(each).status_code for each in (url, f"{url[:-1]}.txt", f"{url}?preview")}
    assert opens in ({200}, {404})
    for listing in ("/hsr/logs/", f"/hsr/realms/{log.realm.key}/"):
        assert (url in Page(client, listing)) == (opens == {200})
    return opens == {200}


def test_a_newcomer_reads_from_when_they_joined(new_realm, people):
    realm, newcomer = new_realm(), people.outsider
    row = registry.realm_by_id(realm.id)
    earlier, running = closed_log(realm.room), recording.begin(realm.room)
    say(realm.room, "Before.")
    travel.enrol(newcomer.account, row)
    say(realm.room, "After.")
    assert not reads(newcomer, earlier) and reads(people.player, earlier)
    page = Page(newcomer, f"/hsr/logs/{running.id}/")
    assert "After." in page and "Before." not in page and "from where you came in" in page
    assert "Before." in Page(people.player, f"/hsr/logs/{running.id}/")
    members.appoint(Caller.visiting(people.referee.account, row), newcomer.account.username)
    assert reads(newcomer, earlier)


def test_one_who_is_put_out_and_asked_back_has_their_old_logs(new_realm, people):
    realm, player = new_realm(), people.player
    referee = Caller.visiting(people.referee.account, registry.realm_by_id(realm.id))
    theirs = closed_log(realm.room)
    members.kick(referee, player.account.username)
    missed = closed_log(realm.room)
    assert not reads(player, theirs)
    members.invite(referee, player.account.username)
    assert reads(player, theirs) and not reads(player, missed)


def upgrade():
    """Runs the migration that admits readers. On SQLite, the stored games run it whole."""
    if connection.vendor == "sqlite":
        LogReader.objects.all().delete()
        import_module("evennia_hsr.world.migrations.0006_log_readers").admit_readers(apps, None)
        return
    try:
        call_command("migrate", "hsr", "0005", verbosity=0)
    finally:
        call_command("migrate", "hsr", verbosity=0)


def test_stored_logs_stay_open_to_all_who_may_have_been_there(new_realm, people):
    inside, hub = closed_log(new_realm().room), closed_log(objects.hub())
    late = closed_log(objects.hub())
    long_ago = people.player.account.date_joined - timedelta(days=1)
    Log.objects.filter(id=late.id).update(opened=long_ago)
    Entry.objects.filter(id=Log.objects.get(id=late.id).last_entry).update(at=long_ago)
    upgrade()
    assert reads(people.player, inside) and reads(people.player, hub)
    assert not reads(people.outsider, inside) and reads(people.outsider, hub)
    assert not reads(people.outsider, late)  # it ended before their account was made


def test_every_unpublished_log_is_in_a_list(new_realm, people):
    realm = new_realm()
    made = [str(closed_log(realm.room).id) for _ in range(33)]
    [url] = re.findall(r'href="(.*?)">All its logs', Page(people.player, realm.url).text)
    first = Page(people.player, url)
    [query] = re.findall(r'rel="next" href="(.*?)"', first.text)
    both = first.text + Page(people.player, f"/hsr/logs/{query}").text
    assert re.findall(r'href="/hsr/logs/([0-9]+)/"', both) == made[::-1]
