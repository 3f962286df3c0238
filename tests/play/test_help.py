"""`help` over telnet: the list by task, each output mode, and words that name no page."""

import re

import pytest


@pytest.fixture
def ada(server):
    return server.player("Ada")


def test_every_command_is_listed_under_a_task_with_its_plus(server, ada):
    keys = server.python("from evennia_hsr.commands.cmdset import families; result = [*families()]")
    ada.send("+mode narrow")
    for line in ("help", "help hsr"):
        tasks = ada.send(line).partition("MORE")[0]
        assert set(re.findall(r"\+[a-z]+", tasks)) == set(keys)
    index = " ".join(ada.send("help").split())
    assert "On a map +map, +range, +aim" in index
    assert "quick start" in index and "look" in index and "userpassword" not in index
    assert index.count("whisper") == 1


def test_narrow_help_fits_a_phone(ada):
    ada.send("+mode narrow")
    for topic in ("", "hsr", "+enc", "+log/cut", "faq", "pose", "channel", "general", "zq"):
        lines = ada.send(f"help {topic}").splitlines()
        assert len(lines) > 3 and max(map(len, lines)) <= 40, topic


def test_spoken_help_has_no_columns_or_rules(ada):
    ada.send("+mode spoken")
    assert "On a map: +map, +range, +aim." in ada.send("help").splitlines()
    page = ada.send("help +roll")
    assert "+roll/secret dice: only you and the referees see it." in page.splitlines()
    assert "  " not in page and "--" not in page


def test_a_page_is_found_by_any_fair_name(ada):
    ada.send("+mode spoken")
    for asked, page in {
        "attack": "+attack",
        "+ATT": "+attack",
        "+attack jerk": "+attack",
        "+use": "+maneuver",
        "ooc": "ooc",
        "+ooc": "+ooc",
        "power": "+power",
        "powers": "powers",
        "quick": "quick start",
        "hero system": "hsr",
        "hsr referee": "referee",
    }.items():
        assert ada.send(f"help {asked}").splitlines()[0] == f"Help for {page}", asked
    assert "See: +attack" in ada.send("help atack")
    assert "+maneuver" in ada.send("help haymaker")
    unknown = ada.send(f"help {'x' * 3_000}")
    assert "There is no help topic" in unknown and "See: hsr" in unknown and len(unknown) < 200


def test_the_list_is_one_screen(ada):
    page = ada.send("help")
    assert "about, time" in page and "(Page" not in page


def test_help_is_ours_out_of_character_too(ada):
    ada.send("+mode narrow")
    assert "out of character" not in ada.send("help")
    ada.send("ooc")
    index = ada.send("help")
    assert max(map(len, index.splitlines())) <= 40
    index = " ".join(index.split())
    assert "You are out of character. Type ic" in index and "charcreate" in index
    assert "On a map +map, +range, +aim" in index and index.count("+map,") == 2
    assert "+attack <thing>" in ada.send("help +attack")
    assert "Help for quick start" in ada.send("help quick")
