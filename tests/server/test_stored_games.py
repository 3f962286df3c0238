"""Games made by each release still open. `stored/make.py` makes them."""

import json
from pathlib import Path

import pytest

from tests.server.duel import Duel

STORED = sorted(Path(__file__).with_name("stored").glob("*.zip"))


@pytest.mark.slow
@pytest.mark.parametrize("backup", STORED, ids=lambda path: path.stem)
def test_a_stored_fight_plays_on(backup, new_game):
    seen = json.loads(backup.with_suffix(".json").read_text())
    game = new_game(start=False)
    if game.database_url:
        pytest.skip("The stored games are SQLite.")
    game.hsr("restore", backup, game.path)
    duel = Duel.rejoin(game.start(), ("Ref", "Ada", "Bob"), seen["attacks"])
    duel.check_schedule()
    assert duel.now() == seen["now"]
    [jerk] = duel.order("+sheet jerk")
    assert jerk["stats"]["DCV"] == 10
    assert ("Blast", "8d6") in [(attack["name"], attack["damage"]) for attack in jerk["attacks"]]
    assert "demo" in game.admin.send("+realm/list")
    room = duel.fighters[0].send("look")
    assert "jerk" in room and "down" in room and "sniper" not in room
    [log] = duel.order("+log/show")
    assert log["lines"][0]["text"] == "Rain on the docks."
    assert sum(line["kind"] == "attack" for line in log["lines"]) == 5

    duel.order("+undo")
    duel.attacks -= 1
    assert duel.now() == seen["before_the_last"]
    duel.attack(4)
    duel.check_schedule()
