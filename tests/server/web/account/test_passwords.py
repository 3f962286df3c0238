"""Signing up, changing a password and resetting one, through the pages."""

import importlib
import itertools
import re

import pytest
from django.core import mail
from django.core.cache import caches
from django.db import OperationalError, connection
from django.test import Client
from django.urls import clear_url_caches
from evennia.accounts.accounts import DefaultAccount
from evennia_hsr.server.logins import recovery, requirements
from evennia_hsr.server.web import root_urls
from evennia_hsr.world.models.between_games.notices import Contact
from evennia_hsr.world.notices import confirming, contacts, courier

from tests.play.harness import PASSWORD, scratch, transcripts
from tests.server.web.browsing import Page

NEW = "another-horse-7"
_numbers = itertools.count(1)


@pytest.fixture
def outbox(game_db, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.locmem.EmailBackend"
    settings.HSR_WEB_URL = "https://game.example.org"
    courier.forget_all()
    mail.outbox = []
    return mail.outbox


@pytest.fixture
def no_email(settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"


@pytest.fixture
def ada(game_db):
    name = f"forgetful{next(_numbers)}"
    account = DefaultAccount.create(username=name, password=PASSWORD, email=f"{name}@example.org")[
        0
    ]
    Contact.objects.create(account_id=account.id, confirmed=account.email)
    return account


def ask_for_a_link(who, **headers):
    page = Page(Client(**headers), "/hsr/forgot/").press("Email me a link", email=who)
    courier.deliver_due()
    return page


def link_in(letter):
    return re.search(r"https://game\.example\.org(/hsr/reset/\S+)", letter.body)[1]


def signed_in(account):
    client = Client()
    Page(client, "/hsr/login/").press("Sign in", name=account.username, password=PASSWORD)
    return client


def test_sign_up_states_its_rules_first(game_db, no_email):
    page = Page(Client(), "/hsr/signup/")
    assert "2 to 30 letters" in page and "Email" not in page
    assert "At least 8 characters. Not all digits, a common one or like your name." in page
    refused = page.press("Sign up and play", name="X", password="12345", again="12345")
    assert "at least 2 characters" in refused and "too short" in refused


def test_everyone_in_the_manual_could_sign_up(game_db):
    pages = [scratch.ROOT / "README.md", *scratch.ROOT.glob("docs/**/*.md")]
    plays = [steps for page in pages for steps in transcripts.parse(page.read_text(), page)]
    names = {step.who for steps in plays for step in steps if step.who}
    assert {"Bo", "Cy"} <= names
    problems = [each for name in names for each in requirements.name_problems(name)]
    assert [each for each in problems if "taken" not in each] == []


def test_an_address_given_at_sign_up_gets_a_link_only_if_typed_again(game_db, outbox):
    name = f"forgetful{next(_numbers)}"
    typed = {"name": name, "password": PASSWORD, "again": PASSWORD, "email": "new@example.org"}
    Page(Client(), "/hsr/signup/").press("Sign up and play", **typed)
    assert recovery.SENT in ask_for_a_link(name) and outbox == []
    ask_for_a_link("New@example.org")
    assert [letter.to for letter in outbox] == [["new@example.org"]]


def test_whoever_finds_a_screen_logged_in_cannot_have_the_link_sent_to_them(ada, outbox):
    own, other = ada.email, confirming.ask(ada, "lodger@example.org")
    confirming.confirm(ada, contacts.of(ada).code)
    for typed in (other, ada.username, own):
        ask_for_a_link(typed)
    assert [letter.to for letter in outbox if "/hsr/reset/" in letter.body] == [[own]]


@pytest.mark.parametrize("by", ["username", "email"])
def test_a_link_resets_the_password_once(ada, outbox, by):
    elsewhere = signed_in(ada)
    assert 'href="/hsr/forgot/"' in Page(Client(), "/hsr/login/")
    assert recovery.SENT in ask_for_a_link(getattr(ada, by).upper(), HTTP_HOST="forged.example")
    [letter] = outbox
    assert letter.to == [ada.email] and ada.check_password(PASSWORD)
    page = Page(Client(), link_in(letter))
    assert "too common" in page.press("Change it", password="password", again="password")
    assert "differ" in page.press("Change it", password=NEW, again=PASSWORD)
    for _click in range(2):
        assert "is changed" in page.press("Change it", password=NEW, again=NEW)
    assert ada.check_password(NEW)
    assert "has been used" in Page(Client(), link_in(letter))
    assert elsewhere.get("/hsr/play/ticket/").json() == {}


def test_a_link_is_for_one_account_and_for_a_time(ada, outbox, settings):
    ask_for_a_link(ada.username)
    link = link_in(outbox[0])
    for forged in (link.replace(f"/{ada.id}/", "/1/"), f"/hsr/reset/{'9' * 30}/x/"):
        assert "Ask for another" in Page(Client(), forged)
    settings.PASSWORD_RESET_TIMEOUT = -1
    assert "too old" in Page(Client(), link)


def test_nobody_learns_who_has_an_account(game_db, outbox):
    assert recovery.SENT in ask_for_a_link("nobody@example.org")
    assert recovery.SENT in ask_for_a_link("admin")  # who has no address
    assert outbox == []


def test_requests_are_throttled_by_address_and_by_account(ada, outbox, settings):
    settings.LOGIN_THROTTLE_LIMIT = 2
    recovery._throttle.cache_clear()
    caches["throttle"].clear()
    try:
        pages = [ask_for_a_link(ada.username) for _ in range(3)]
        assert ["too many" in page for page in pages] == [False, False, True]
        assert recovery.SENT in ask_for_a_link(ada.username, REMOTE_ADDR="192.0.2.7")
        assert len(outbox) == 2
    finally:
        recovery._throttle.cache_clear()


def test_without_email_the_way_is_an_admin(ada, no_email, settings):
    settings.STAFF_CONTACT_EMAIL = "staff@example.org"
    for url in ("/hsr/forgot/", "/auth/password_reset/"):
        page = Page(Client(), url)
        assert "ask an admin of this game (staff@example.org)" in page and not page.forms
        assert b"sends no email" in Client().post(url, {"email": ada.email}).content
    settings.EMAIL_HOST = "mail.example.org"
    assert "Email me a link" in Page(Client(), "/hsr/forgot/")


def test_the_account_page_needs_the_current_password(ada, outbox):
    here, elsewhere = signed_in(ada), signed_in(ada)
    page = Page(here, "/hsr/account/")
    assert "incorrect" in page.press("Save", current="a-guess", email="thief@example.org")
    assert ada.email != "thief@example.org"
    assert "is ada@example.org" in page.press("Save", current=PASSWORD, email="ada@example.org")
    assert ada.email == "ada@example.org" and ada.check_password(PASSWORD)
    assert "is changed" in page.press("Save", current=PASSWORD, password=NEW, again=NEW)
    assert ada.check_password(NEW)
    assert "key" in here.get("/hsr/play/ticket/").json()
    assert elsewhere.get("/hsr/play/ticket/").json() == {}


def test_a_second_tab_that_signs_in_gets_our_page(ada):
    browser = Client(enforce_csrf_checks=True)
    first, second = Page(browser, "/hsr/login/"), Page(browser, "/hsr/login/")
    first.press("Sign in", name=ada.username, password=PASSWORD)
    answer = second.press("Sign in", name=ada.username, password=PASSWORD)
    assert answer.status == 403 and f"Another tab signed in as {ada.username}" in answer


def test_an_expired_form_gives_back_its_text_but_no_password(game_db):
    typed = {"about": "A <b>long</b> account of the realm", "password": "four words that are long"}
    answer = Client(enforce_csrf_checks=True).post("/hsr/realms/", typed)
    assert answer.status_code == 403 and "default-src 'self'" in answer["Content-Security-Policy"]
    assert b"A &lt;b&gt;long" in answer.content and b"four words" not in answer.content


def test_a_host_game_keeps_its_own_page_for_its_own_forms(game_db, settings):
    settings.HSR_STANDALONE = False
    browser = Client(enforce_csrf_checks=True)
    assert b"CSRF verification failed" in browser.post("/auth/login/").content
    assert b"That form had expired" in browser.post("/hsr/login/").content


def test_a_setting_switches_off_every_page_that_loads_from_other_hosts(people, game_db, settings):
    def foreign():
        urls = ("/webclient/", "/webclient", "/help/", "/auth/login/", "/auth/register", "/nothing")
        pages = {url: people.player.get(url, follow=True).content for url in urls}
        return {url for url, page in pages.items() if re.search(rb'<script[^>]+"https?://', page)}

    def switch(on):
        settings.HSR_EVENNIA_PAGES = on
        vars(root_urls).pop("handler404", None)
        importlib.reload(root_urls)
        clear_url_caches()

    assert "/webclient/" in foreign()
    try:
        switch(False)
        assert foreign() == set() and people.player.get("/webclient/").status_code == 404
        assert people.player.get("/hsr/play/").status_code == 200
    finally:
        switch(True)


def test_a_stranger_whose_address_was_given_gets_few_letters(game_db, outbox):
    names = [f"forgetful{next(_numbers)}" for _ in range(3)]
    for name, address in zip(names, ("them@", "them@", "Them+1@"), strict=True):
        DefaultAccount.create(username=name, password=PASSWORD, email=f"{address}example.org")
    ask_for_a_link("them@example.org")
    [letter] = outbox
    assert letter.body.count("/hsr/reset/") == 2 and all(n in letter.body for n in names[:2])
    for address in ("them@", "Them+1@") * 3:
        assert recovery.SENT in ask_for_a_link(f"{address}example.org")
    assert len(outbox) == 5


def test_an_address_that_cannot_be_saved_is_not_used(ada, outbox):
    def full_disk(run, sql, *rest):
        if sql.startswith('UPDATE "accounts_accountdb"'):
            raise OperationalError("database or disk is full")
        return run(sql, *rest)

    page, before = Page(signed_in(ada), "/hsr/account/"), ada.email
    with connection.execute_wrapper(full_disk):
        assert "has not happened" in page.press("Save", current=PASSWORD, email="b@example.org")
    assert ada.email == before
