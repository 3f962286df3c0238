"""The page of a sheet's history."""


def test_a_button_takes_back_its_own_change_once(new_realm, people):
    from evennia_hsr.game.core.intents import SetStats
    from evennia_hsr.world.access.callers import Caller
    from evennia_hsr.world.encounters.actions import perform
    from evennia_hsr.world.storage import registry

    realm = new_realm()
    caller = Caller.visiting(people.referee.account, registry.realm_by_id(realm.id))
    for words in ("DEX 14", "STR 40"):
        perform(caller, SetStats(targets=(realm.spy.id,), words=words))
    url = f"{realm.url}sheets/{realm.spy.id}/history/"
    assert "STR now 40" in people.referee.get(url).content.decode()
    assert people.player.get(url).status_code == 404
    assert people.player.post(url, {"do": "revert", "number": 1}).status_code == 404
    for reply in ("is taken back", "already been taken back"):
        page = people.referee.post(url, {"do": "revert", "number": 2}, follow=True)
        assert reply in page.content.decode()
    assert realm.spy.sheet.stats == {"DEX": 14}
    assert {people.referee.get(f"{url}?page={page}").status_code for page in ("x", 0, 2)} == {404}
