"""A changed password signs browsers out, and the way in fits a phone."""

import time

import pytest
from playwright.sync_api import expect

from tests.play.harness import PASSWORD

NEW = "another-horse-7"
BROWSERS_LET_IN = """
    from django.contrib.sessions.models import Session
    ada = evennia.search_account("Ada")[0].id
    stored = [each.get_decoded() for each in Session.objects.all()]
    result = sum(data.get("webclient_authenticated_uid") == ada for data in stored)
"""


def by_telnet(server, ada, new_tab):
    ada.ask(f"password {PASSWORD}={NEW}", "Password changed")
    assert "Ada rolls" in ada.send("+roll 3d6")


def by_an_admin(server, ada, new_tab):
    server.admin.ask(f"userpassword Ada={NEW}", "new password set")


def on_the_account_page(server, ada, new_tab):
    tab = new_tab().sign_in("Ada", "/hsr/account/")
    tab.fill(Current_password=PASSWORD, New_password=NEW, **{"New password, again": NEW})
    tab.press("Save")
    tab.says("Your password is changed")


def on_djangos_own_page(server, ada, new_tab):
    """Posted without being shown, since it loads scripts from other hosts."""
    browser = new_tab().sign_in("Ada").context
    [token] = [each["value"] for each in browser.cookies() if each["name"] == "csrftoken"]
    form = {"old_password": PASSWORD, "new_password1": NEW, "new_password2": NEW}
    answer = browser.request.post(
        "/auth/password_change/", form=form, headers={"X-CSRFToken": token}
    )
    assert answer.url.endswith("/auth/password_change/done/")


@pytest.mark.parametrize(
    "change", [by_telnet, by_an_admin, on_the_account_page, on_djangos_own_page]
)
def test_a_changed_password_signs_a_play_page_out(server, new_tab, change):
    ada, tab = server.player("Ada"), new_tab().play("Ada")
    change(server, ada, new_tab)
    tab.page.wait_for_url("**/hsr/login/**")
    assert server.python("result = len(evennia.search_account('Ada')[0].sessions.all())") == 1


def test_the_page_where_it_is_changed_stays_and_a_closed_browser_does_not(server, new_tab):
    server.player("Ada").drop()
    new_tab().sign_in("Ada")
    tab = new_tab().play("Ada")
    assert server.python(BROWSERS_LET_IN) == 2
    tab.type(f"password {PASSWORD}={NEW}", "Password changed")
    deadline = time.monotonic() + 60
    while server.python(BROWSERS_LET_IN) != 1:
        assert time.monotonic() < deadline
        time.sleep(0.05)
    tab.type("say Still me.", 'You say, "Still me."')
    tab.page.reload()
    expect(tab.page.locator("#sheet h2")).to_contain_text("Ada")


@pytest.mark.once
def test_signing_up_needs_no_scrolling_on_a_small_phone(new_tab):
    tab = new_tab(width=360, height=560)
    tab.page.goto("/")
    expect(tab.page.get_by_role("link", name="Make an account")).to_be_in_viewport(ratio=1)
    tab.follow("Make an account")
    expect(tab.page.get_by_role("button", name="Sign up and play")).to_be_in_viewport(ratio=1)
    assert tab.barriers() == []
