"""What a play page is sent: shared sights, and only what has changed."""

import copy
import json

import pytest
from evennia_hsr.game.core import intents
from evennia_hsr.server.web.play_page import changes
from evennia_hsr.server.web.play_page.sights import sight_of, tableau_at
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.panel_changes import apply_changes

VALUES = st.recursive(
    st.sampled_from([None, 2, 3, "x"]),
    lambda parts: st.lists(parts, max_size=4) | st.dictionaries(st.sampled_from("ab"), parts),
    max_leaves=8,
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(VALUES, min_size=1, max_size=4), st.lists(VALUES, min_size=1, max_size=4), VALUES)
def test_changes_turn_the_old_into_the_new(first, second, shared):
    old, new = {"it": [shared, *first, shared]}, {"it": [shared, *second, shared]}
    page = json.loads(json.dumps(old))
    apply_changes(page, copy.deepcopy(list(changes.between(old, new))))
    assert page == new


def test_a_queue_that_moves_on_is_not_sent_again():
    old, new = {"queue": [1, 2, 3, 4], "up": 1}, {"queue": [2, 3, 4], "up": 2}
    assert list(changes.between(old, new)) == [(("queue",), 0, 1, []), (("up",), 2)]


@pytest.mark.parametrize("fighters", ["nobody", "Ada", "others"])
def test_a_shared_sight_is_the_players_own(scene, fighters):
    lurker, rival = scene.npc("lurker", hidden=True), scene.npc("rival")
    if fighters != "nobody":
        first = scene.ada if fighters == "Ada" else rival
        scene.do(intents.Start(sides=((first,), (scene.jerk, lurker))))
    tableau = tableau_at(scene.player)
    assert tableau.serves(scene.player) and tableau_at(scene.player) is tableau
    sight = tableau.sight_for(scene.player)
    assert sight == sight_of(scene.player) and lurker not in sight.people
    assert "now" in sight.people[scene.ada] and "now" not in sight.people[scene.jerk]
    scene.set(scene.jerk, "STUN 7")
    assert tableau_at(scene.player) is not tableau


def test_a_lock_of_the_hosts_ends_the_sharing(scene):
    scene.player.character.locks.add("view:perm(Admin)")
    assert not tableau_at(scene.player).serves(scene.player)
