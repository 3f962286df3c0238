"""What the clock did reaches every absent player, even if the server stops right after it."""

from evennia_hsr.game.core import intents
from evennia_hsr.world.clock import moving, news
from evennia_hsr.world.encounters import actions
from evennia_hsr.world.notices import outbox
from evennia_hsr.world.realms import members


def test_letters_that_a_crash_came_before_are_sent_at_the_next_start(scene, person, monkeypatch):
    players = [person() for _ in range(3)]
    members.admit(scene.realm, [player.account for player in players])
    for player in players:
        player.character.location = scene.ref.room
        player.character.locks.add(f"puppet:pid({player.account.id})")
    hurt = intents.Hurt(targets=tuple(each.character.id for each in players), words="BODY 3")
    actions.perform(scene.ref, hurt)

    def letters():
        return [[letter.text for letter in outbox.waiting(each.account)] for each in players]

    monkeypatch.setattr(news, "_AT_ONCE", 1)
    monkeypatch.setattr(news.pacing, "spread", lambda never_run: None)
    moving.advance(scene.ref, 30 * 24 * 3600)
    assert sorted(map(len, letters())) == [0, 0, 1]
    monkeypatch.setattr(news.pacing, "spread", list)
    news.start()
    for player, (text,) in zip(players, letters(), strict=True):
        assert f"{player.character.key}: regains 3 BODY" in text
