"""Building while no file can grow, as on a full disk."""

import re
from contextlib import contextmanager
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, build_opener

import pytest

from tests.play.harness import PASSWORD

# The system refuses each write past this size. Python ignores the signal that comes with that.
_LIMIT = """
    import resource
    most = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    resource.setrlimit(resource.RLIMIT_FSIZE, ({}, most))
"""


@contextmanager
def no_room(game):
    if game.database_url:
        pytest.skip("SQLite only")
    game.python(_LIMIT.format(1))
    try:
        yield
    finally:
        game.python(_LIMIT.format("most"))


def test_what_could_not_be_saved_is_not_seen(server, realm):
    ref, ada = realm.referee, realm.player("Ada")
    for line in ("+build/desc Cobbles.", "+build/room Vault=down", "+npc jerk"):
        ref.send(line)
    ada.send("down")
    before = ref.send("look"), ref.send("+build"), ada.send("look")
    lines = ("+build/desc Fog.", "+build/room Attic=up", "+npc/many 3 thug", "+npc/destroy jerk")
    with no_room(server):
        for line in (*lines, "+build/destroy/confirm Vault", "+build/undo", "+solo"):
            assert "has not happened" in " ".join(ref.send(line).split()), line
            assert ada.read() == ""
            assert (ref.send("look"), ref.send("+build"), ada.send("look")) == before
    assert "Test Realm" in ada.send("up")
    assert "Vault" in ada.send("down")
    for line in lines:
        assert "has not happened" not in ref.send(line)
    assert "Fog." in ref.send("look")


def test_pages_still_read(server, realm):
    browser = build_opener(HTTPCookieProcessor())
    page = f"{server.web_url}/hsr/realms/{realm.id}/"
    form = browser.open(f"{server.web_url}/hsr/login/").read().decode()
    token = re.search(r'name="csrfmiddlewaretoken" value="(.*?)"', form)[1]
    fields = {"csrfmiddlewaretoken": token, "name": "Ref", "password": PASSWORD}
    browser.open(f"{server.web_url}/hsr/login/", urlencode(fields).encode())
    with no_room(server):
        assert b'aria-label="Map"' in browser.open(page).read()
        assert b"Test Realm" in build_opener().open(page).read()
    assert b'aria-label="Map"' in browser.open(page).read()
