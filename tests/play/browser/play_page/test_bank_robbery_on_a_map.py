"""The bank robbery on a map, where nobody types a range. Every die shows 3.

Ada plays by mouse, Bo by telnet, and Cy in `spoken`.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.play.browser.battle_map import BattleMap
from tests.play.fights import bank_robbery as cast

pytestmark = [pytest.mark.once, pytest.mark.slow]

PLACES = {"Ada": "C4", "Bo": "C3", "Cy": "E6", "Zip": "L5", "Flare": "J2", "Whisper": "P5"}
PLACES |= {"Slab": "I6", "agent*": "L8", "hostage": "M2"}
BANK = (
    *("+map/new 18x9", "+map/wall N1:N9=concrete", "+map/door N5=vault", "+map/wall F7=stone"),
    *("+map/cover I1:I3", "+map/label O1:R9=Vault"),
    "+power Ada/Blizzard=10d6, energy, ranged, area 4m radius",
    "+power Flare/Fireball=8d6, energy, ranged, area 2m radius",
    *(f"+map/put {name}={cell}" for name, cell in PLACES.items()),
)


def passes(board):
    board.tab.settle()  # or the last attack's button might still be there
    board.tab.press("Pass")


def is_up(board):
    expect(board.token("Ada")).to_contain_text("up now")


def drags(start, end):
    def drag(board):
        is_up(board)
        board.drag(start, end)
        board.has("Ada", end)

    return drag


def aims(power, cell, preview):
    def aim(board):
        is_up(board)
        board.tool("Attack")
        board.page.get_by_label("Attack with").select_option(power)
        board.click(cell)
        board.says(preview)
        board.click(cell)

    return aim


def clicks(cell, preview):
    """With the attack that she last chose, and no change of tool."""

    def click(board):
        is_up(board)
        board.click(cell)
        board.says(preview)
        board.tab.press("Attack with Frost")

    return click


# Who does what, and what they read in the reply.
ROBBERY = [
    ("Ref", cast.START, "Targets: Cy at 14 m"),
    ("Cy", "+map", "Flare, a foe, is at J2, 13 metres northeast, 50% behind cover"),
    ("Ref", "+attack Cy=Move By", "Zip is about to attack Cy"),
    ("Cy", "+abort dodge", "Zip misses Cy with Move By (velocity 12 metres"),
    ("Ref", "+attack C4=Fireball", "Flare is about to attack Ada and Bo"),
    ("Bo", "+abort dive to C1", "Bo dives 4 m"),
    ("Ada", passes, "Ada takes 14 STUN"),
    (
        "Ada",
        aims("Blizzard", "L8", "-4 to hit. It would catch agent 1"),
        "agent 6 is knocked out",
    ),
    ("Ref", "+attack Cy=Obey, EGO+10, command Lie down", "the vault door at N5 is in the way"),
    ("Ref", "+move O5", "a half move"),
    ("Ref", "+map/open", "Whisper opens the door at N5"),
    ("Ref", "+done", "Slab is up"),
    ("Ref", "+attack Cy=close", "Slab misses Cy"),
    ("Ref", "+attack Ada=close", "Zip is now at D5"),
    ("Ada", passes, "(now 49)"),  # 60 - 14 + 8 - 5
    ("Ref", "+attack Ada", "Zip is about to attack Ada"),
    ("Ada", passes, "(now 44)"),
    ("Ref", "+attack Cy=Bolt", "Flare is about to attack Cy"),
    ("Cy", "+pass", "Flare misses Cy with Bolt (13 metres"),
    ("Ada", aims("Frost", "D5", "3 m."), "Ada hits Zip"),
    ("Bo", "+stand", "Targets: Slab at 12 m"),
    ("Bo", "+attack Slab=Pistol", "Bo hits Slab with Pistol (12 m"),
    ("Cy", "+attack Slab", "Cy hits Slab"),
    ("Ref", "+attack Cy", "Slab hits Cy"),
    ("Ref", "+move J5", "Whisper moves 10 m, a full move"),
    ("Ref", "+attack Ada=close", "Zip is about to attack Ada"),
    ("Ada", passes, "(now 39)"),
    ("Ref", "+attack Bo=Bolt", "Flare is about to attack Bo"),
    ("Bo", "+pass", "Bo takes 14 STUN"),
    ("Ada", drags("C4", "F3"), "Ada moves 6 m, a half move"),
    ("Ada", clicks("J2", "8 m, 50% behind cover, -2 to hit."), "Flare is knocked out"),
    ("Bo", "+attack Slab=Pistol", "Bo has 0 charges left"),
    ("Cy", "+attack Whisper", "It is 10 metres to Whisper, which is out of reach"),
    ("Cy", "+move to Whisper", "Cy is now at I5"),
    ("Ref", "+attack Ada=close", "Slab is now at F4"),
    ("Ref", "+done", "Ada is up"),
    ("Ada", clicks("D5", "6 m."), "Zip is knocked out and dying"),
    ("Bo", "+gear/reload", "Bo reloads Pistol"),
    ("Cy", "+attack Whisper", "Whisper is knocked out"),
    ("Ref", "+attack Bo=close", "Slab is now at D2"),
    ("Ref", "+done", "Ada is up"),
    ("Ada", clicks("D2", "4 m."), "Ada hits Slab"),
    ("Bo", "+attack Slab=Pistol", "Bo hits Slab"),
    ("Cy", "+attack Flare=close", "Flare is knocked out"),
    ("Ref", "+attack Bo", "Ada is up"),
    ("Ada", clicks("D2", "4 m."), "Ada, Bo and Cy win the fight"),
]


def test_by_mouse_by_telnet_and_by_ear(realm, new_tab):
    table = dict(zip(("Ref", *cast.HEROES), cast.gather(realm), strict=True))
    ref = table["Ref"]
    for line in BANK:
        ref.send(line)
    table["Cy"].mode("spoken")
    board = BattleMap(new_tab().play("Ada"))
    for name, deed, wanted in ROBBERY:
        ref.send(cast.THREES)
        if name != "Ada":
            assert not re.search("range|velocity", deed)
            assert wanted in " ".join(table[name].send(deed).split()), (name, deed)
            continue
        assert wanted not in board.tab.stream.text_content()
        deed(board)
        board.tab.sees(wanted)

    for name, cell in ref.json("+map")[0]["at"].items():
        board.has(name, cell)
    expect(board.page.locator(".token.down")).to_have_count(len(cast.VILLAINS) + len(cast.AGENTS))
