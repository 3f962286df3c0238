"""The main job, over real telnet."""

import pytest

MISS = "6 6 5"


def of_type(objects, kind):
    return [found for found in objects if found["type"] == kind]


def ask(client, line, kind):
    [found] = of_type(client.json(line), kind)
    return found


def code(client, line):
    return ask(client, line, "error")["code"]


def order(client):
    return [(go["name"], go["tick"]) for go in ask(client, "+enc", "encounter")["queue"]]


@pytest.mark.parametrize(
    ("version", "words", "field", "value", "hit"),
    [
        ("1.0", "needs 9-", "need", 9, False),
        ("1.1", "hits DCV 4", "hits_dcv", 4, False),
        ("1.2", "hits jerk (rolls 6 6 3 for 23)", "total", 23, True),
    ],
)
def test_lugnut_attacks_the_jerk(realm, version, words, field, value, hit):
    ref, lugnut = realm.referee, realm.player("Lugnut")
    ref.send(f"+realm/set tohit={version}")
    ref.send("+npc jerk=DCV 10, STUN 30")
    lugnut.send("+sheet/set me=ocv:8,agility=30")
    ref.send("+dice/load 9 1 6 6 3")
    ref.send("+enc/start")
    assert words in " ".join(lugnut.send("+ATTACK  the Jerk ").split())
    ref.send("+dice/load 6 6 3")
    attack = ask(lugnut, "+attack jerk", "attack")
    assert (attack[field], attack["hit"], attack["dice"]) == (value, hit, [6, 6, 3])
    assert {"need", "hits_dcv", "total"} & attack.keys() == {field}
    assert "dcv" not in attack


def test_the_worked_example_plays_in_order(realm):
    ref, players = realm.referee, {p: realm.player(p) for p in ("Ada", "Bo", "Cy")}
    for name, stats in (("Ada", "20, Level 6"), ("Bo", "30"), ("Cy", "10")):
        ref.send(f"+sheet/set {name}=Agility {stats}")
    ref.send("+dice/load 9 4 4")
    ref.send("+enc/start Ada, Bo, Cy")
    worked = [("Bo", 35), ("Ada", 35), ("Bo", 20), ("Ada", 20), ("Cy", 15), ("Ada", 5)]
    for done, (name, _) in enumerate(worked):
        assert order(ref) == worked[done:]
        players[name].send("+done")
    assert ask(ref, "+enc", "encounter")["turn"] == 2


def test_a_fight_to_a_knockout_across_a_reload(server, realm):
    ref, (ada, bo) = realm.referee, realm.players("Ada", "Bo")
    ref.send("+npc jerk=STUN 15")
    ref.send("+npc/auto jerk")
    ref.send(f"+dice/load 3 3 3 3 3 3 5 5 {MISS}")
    ref.send("+enc/start Ada, jerk, Bo")
    assert "jerk" in ada.send("+attack jerk")
    assert code(ada, "+attack jerk") == "not_your_go"
    ref.send("+enc/timer 1h")
    before = ask(ref, "+enc", "encounter")
    server.reload()
    assert ask(ref, "+enc", "encounter") == before
    ref.send("+undo 2")
    ref.send(f"+dice/load 3 3 3 5 5 {MISS} 3 3 3 6 5")
    ada.send("+attack jerk")
    assert "jerk is knocked out" in bo.send("+attack jerk")
    assert of_type(ref.read_json(), "decided")
    assert of_type(ref.json("+enc/end"), "ended")


def test_a_line_out_of_turn_paused_or_on_a_name_that_is_gone(realm):
    ref, (ada, bo) = realm.referee, realm.players("Ada", "Bo")
    ref.send("+npc/many 3 thug")
    ref.send("+dice/load 4 3 1 1 1")
    ref.send("+enc/start")
    ref.send("+enc/remove thug1")
    ref.send("+npc/destroy thug 2")
    errors = [ask(bo, "+attack thug 3", "error"), ask(ref, "+attack Ada", "error")]
    errors += [ask(ada, f"+attack thug {number}", "error") for number in (1, 2)]
    ref.send("+enc/pause")
    errors.append(ask(ada, "+attack thug 3", "error"))
    assert [e["code"] for e in errors] == ["not_your_go", "not_your_go", "rule", "unknown", "rule"]
    assert len({e["message"] for e in errors}) == 5
    assert "thug 2" not in ada.send("look")
    ref.send("+undo 2")
    assert ("thug 2", 12) in order(ada)
    assert "thug 2" in ada.send("look")


def test_a_name_inside_another(realm):
    ref, ada = realm.referee, realm.player("Ada")
    for name in ("Dan", "Daniel", "Jos\u00e9"):
        ref.send(f"+npc {name}")
    ref.send("+dice/load 1 1 1")
    error = ask(ada, "+attack da", "error")
    assert (error["code"], "Dan and Daniel" in error["message"]) == ("ambiguous", True)
    attack = ask(ada, "+attack dan", "attack")
    assert (attack["target"], attack["dice"]) == ("Dan", [1, 1, 1])
    assert ask(ada, "+attack Jose", "attack")["target"] == "Jos\u00e9"
    assert ask(ref, "+sheet Dan", "sheet")["now"]["STUN"] == 20


@pytest.mark.parametrize("mode", ["wide", "json"])
def test_a_hidden_npc_leaks_through_nothing(realm, mode):
    ref, ada = realm.referee, realm.player("Ada")
    ada.send(f"+mode {mode}")
    probes = ["look {}", "get {}", "+attack {}", "+sheet {}", "+odds {}", "+attack {}*"]
    ref.send("+npc jerk")
    ref.send("+dice/load 1 1")
    ref.send("+enc/start")
    blind = [ada.send(probe.format(name)) for probe in probes for name in ("sniper", "snipr")]
    screens = [ada.send(line) for line in ("look", "+enc", "+recap")]
    for line in ("+npc/hidden sniper", "+dice/load 9", "+enc/add sniper", "+hurt sniper=STUN 1"):
        ref.send(line)
    for line in ("+undo", "+roll/secret 3d6", "+as sniper=+roll 3d6", "+as sniper=+free prone"):
        ref.send(line)
    assert ada.read().strip() == ""
    assert [ada.send(p.format(name)) for p in probes for name in ("sniper", "snipr")] == blind
    assert [ada.send(line) for line in ("look", "+enc", "+recap")] == screens
    assert "sniper" in ref.send("look")

    ref.send(f"+dice/load {MISS}")
    for line in ("+enc/next", "+enc/next", "+attack Ada"):
        ref.send(line)
    seen = ada.read()
    assert "Someone" in seen and "sniper" not in seen
    ref.send("+enc/reveal sniper")
    assert "sniper" in ada.send("look")
    assert "Someone" in ada.send("+recap")
    ref.send("+undo")
    assert "sniper" not in ada.send("look")


def test_a_player_who_drops_keeps_their_place(realm):
    ref, (ada, bo) = realm.referee, realm.players("Ada", "Bo")
    ref.send("+dice/load 3 2 3 3 3 5 5")
    ref.send("+enc/start")
    bo.drop()
    assert ask(ada, "+attack Bo", "attack")["hit"]
    assert order(ada) == [("Bo", 13)]
    bo.reconnect()
    assert "While you were away" in bo.seen and "10 STUN" in bo.seen
    assert ask(bo, "+sheet", "sheet")["now"]["STUN"] == 12


def test_an_absent_players_go_is_held_if_the_realm_says_so(realm):
    ref, (ada, _) = realm.referee, realm.players("Ada", "Bo")
    ref.send("+realm/set absent=hold")
    ref.send("+dice/load 3 2")
    ref.send("+enc/start Ada, Bo")
    ada.drop()
    ref.expect("Bo is up")


def test_the_timer_holds_a_go_and_a_pause_stops_it(server, realm):
    ref, _ = realm.referee, realm.players("Ada", "Bo")
    ref.send("+dice/load 3 2")
    ref.send("+enc/start Ada, Bo")
    ref.send("+enc/pause")
    ref.send("+enc/timer 1s")
    alarms = "from evennia_hsr.world.notices import timers; result = len(timers._alarms)"
    paused = server.python(alarms)
    ref.send("+enc/resume")
    assert server.python(alarms) == paused + 1
    ref.expect("Ada does not act in time, and holds an action.")
    ref.send("+enc/end")


def test_undo_and_overrule_through_the_database(realm):
    ref, ada = realm.referee, realm.player("Ada")
    ref.send("+npc jerk")
    ref.send("+dice/load 3 2 3 3 3 5 5")
    ref.send("+enc/start")
    assert code(ref, "+undo") == code(ref, "+overrule hit") == "rule"

    def stun():
        return ask(ref, "+sheet jerk", "sheet")["now"]["STUN"]

    ada.send("+attack jerk")
    history = [stun()]
    for line in ("+overrule miss", "+overrule STUN 3", "+undo", "+undo", "+overrule STUN 1"):
        ref.send(line)
        history.append(stun())
    assert history == [12, 20, 17, 20, 12, 19]
    assert code(ref, "+undo 3") == "rule"
    assert code(ada, "+undo") == "denied"
    ref.send("+enc/end")
    ref.send("+undo 3")
    assert (stun(), order(ref)[0]) == (20, ("Ada", 14))
    assert "5 5" not in ada.send("+recap")


def test_undo_reaches_back_fifty_commands(realm):
    ref, _ = realm.referee, realm.player("Ada")
    ref.send("+npc jerk=STUN 200")
    ref.send("+enc/start")
    for _ in range(130):
        ref.send("+hurt jerk=STUN 1")
    assert code(ref, "+undo 51") == "limit"
    ref.send("+undo 50")
    assert ask(ref, "+sheet jerk", "sheet")["now"]["STUN"] == 120


def test_an_admin_destroys_whoever_is_up(server, realm):
    ref, _ = realm.referee, realm.player("Ada")
    ref.send("+npc doomed")
    ref.send("+dice/load 1 4")
    ref.send("+enc/start")
    server.python("import evennia; evennia.search_object('doomed')[0].delete()")
    assert order(ref) == [("Ada", 12)]
    assert code(ref, "+undo") == "unknown"


def test_the_mode_follows_the_client_until_chosen(realm):
    ada = realm.player("Ada", width=40)
    assert max(map(len, ada.send("+sheet").splitlines())) <= 40
    for width, mode in ((120, "wide"), (40, "narrow")):
        ada.resize(width)
        assert mode in ada.send("+mode").splitlines()[0]
    ada.send("option screenreader=on")
    assert "STUN is 20 of 20" in ada.send("+sheet")
    ada.send("+mode wide")
    assert "STUN 20/20" in ada.send("+sheet")


WATCH_WRITES = """
from django.db import connection
writes = connection.hsr_test_writes = []
def note(execute, sql, params, many, context):
    if not sql.startswith(("SELECT", "BEGIN")):
        writes.append(connection.atomic_blocks[0] if connection.atomic_blocks else object())
    return execute(sql, params, many, context)
connection.execute_wrappers.append(note)
"""
COUNT_COMMITS = """
from django.db import connection
connection.execute_wrappers.pop()
result = len(set(map(id, connection.hsr_test_writes)))
"""


def test_one_attack_is_one_commit(server, realm):
    """Even with loaded dice, an automatic go and a new TURN behind it."""
    ref, ada = realm.referee, realm.player("Ada")
    ref.send("+npc/auto jerk=DCV 3")
    ref.send("+dice/load 3 2 3 3 3 4 4")
    ref.send("+enc/start")
    server.python(WATCH_WRITES)
    reply = ada.send("+attack jerk")
    assert server.python(COUNT_COMMITS) == 1
    assert "TURN 2" in reply


def test_overruling_an_attack_that_an_automatic_npc_has_answered(realm):
    ref, ada = realm.referee, realm.player("Ada")
    ref.send("+npc/auto jerk=DCV 3")
    ref.send(f"+dice/load 3 2 {MISS} {MISS}")
    ref.send("+enc/start Ada vs jerk")
    ada.send("+attack jerk")
    assert code(ref, "+overrule Ref=hit") == "rule"
    ref.send(f"+dice/load 4 5 {MISS}")
    assert ask(ref, "+overrule ada=STUN=7", "overrule")["attacker"] == "Ada"
    assert ask(ref, "+sheet jerk", "sheet")["now"]["STUN"] in (20 - 7, 20 - 7 + 4)  # REC 4
    assert ask(ref, "+overrule STUN=3", "overrule")["attacker"] == "jerk"


def test_a_destroyed_npc_comes_back_until_the_next_fight(realm):
    ref, ada = realm.referee, realm.player("Ada")
    ref.send("+npc/many 2 thug=DCV 7")
    assert "+npc/restore thug 1" in ref.send("+npc/destroy thug*")
    assert "thug" not in ada.send("look")
    ref.send("+npc thug 2")
    assert code(ref, "+npc/restore thug*") == "rule"  # one of the names is taken
    ref.send("+npc/restore thug1")
    assert "thug 1" in ada.send("look")
    assert ask(ref, "+sheet thug 1", "sheet")["stats"]["DCV"] == 7
    ref.send("+npc/destroy thug*")
    ref.send("+enc/start Ada")
    assert code(ref, "+npc/restore thug*") == "unknown"


@pytest.mark.parametrize("way_out", ["+enc/end", "+enc/remove jerk"])
def test_undo_brings_back_one_destroyed_after_leaving_the_fight(realm, way_out):
    ref, ada = realm.referee, realm.player("Ada")
    for line in ("+npc jerk", "+enc/start Ada vs jerk", way_out, "+npc/destroy jerk", "+undo"):
        ref.send(line)
    assert "jerk" in ada.send("look")
    assert "jerk" in ask(ada, "+enc", "encounter")["conditions"]


def test_the_prompt_offers_a_characters_own_attacks_to_them_alone(realm):
    ref, (ada, bo) = realm.referee, realm.players("Ada", "Bo")
    ada.send("+power me/Bolt=3d6, ranged")
    ref.send("+dice/load 3 2")
    ref.send("+enc/start Ada, Bo")
    assert "+attack Bo=Bolt" in ada.read()
    assert "Bolt" not in bo.read()


def test_a_referee_who_looks_is_reminded_who_is_hidden(realm):
    ref, ada = realm.referee, realm.player("Ada")
    ref.send("+npc/hidden sniper")
    assert "Hidden from the players: sniper" in ref.send("look")
    assert "idden" not in ada.send("look")


def test_a_referee_can_name_a_newcomer_from_another_room(realm):
    ref, _ = realm.referee, realm.player("Ada")
    ref.send("+build/room Vault=down, up")
    ref.send("down")
    assert ask(ref, "+sheet Ada", "sheet")["name"] == "Ada"


def test_only_a_referee_brings_back_someone_who_left(realm):
    ref, (ada, _) = realm.referee, realm.players("Ada", "Bo")
    ref.send("+enc/start Ada and Bo")
    ada.send("+enc/leave")
    assert code(ada, "+enc/join") == "rule"
    assert ask(ref, "+enc/add Ada", "joined")["who"] == "Ada"


def test_a_referees_roll_by_name_is_that_of_the_npc_who_is_up(realm):
    ref, _ = realm.referee, realm.player("Ada")
    ref.send("+npc brute=DEX 40")
    ref.send("+enc/start Ada vs brute")
    roll = ask(ref, "+roll DEX", "roll")
    assert (roll["who"], roll["need"]) == ("brute", 9 + 40 // 5)
    assert ask(ref, "+roll 3d6", "roll")["who"] == "Ref"


def test_the_automatic_goes_that_open_a_fight_can_be_undone(realm):
    ref, ada = realm.referee, realm.player("Ada")
    ref.send("+npc/auto brute=Agility 14, STR 20")
    ref.send("+dice/load 1 1 1 1 1 2 2 2 2")  # brute on 16 and 1, Ada on 12
    ref.send("+enc/start Ada vs brute")
    assert ask(ada, "+sheet", "sheet")["now"]["STUN"] == 20 - (8 - 2)
    assert "+enc/next" in ref.send("+undo")
    assert ask(ada, "+sheet", "sheet")["now"]["STUN"] == 20
    assert code(ref, "+undo") == "rule"
    ref.send("+enc/timer 5 minutes")
    ref.send(f"+dice/load {MISS}")
    assert ask(ref, "+enc/next", "attack")["attacker"] == "brute"
    assert order(ada)[0] == ("Ada", 12)


def test_overruling_does_not_reopen_a_fight_that_the_referee_ended(realm):
    ref, (ada, _) = realm.referee, realm.players("Ada", "Bo")
    ref.send("+dice/load 3 2")
    ref.send("+enc/start Ada, Bo")
    ada.send("+attack Bo")
    ref.send("+enc/pause")
    assert "+enc/pause" in ref.send("+overrule miss")
    ref.send("+enc/end")
    assert code(ref, "+overrule hit") == "rule"


def test_joining_tells_nothing_of_the_tick_of_someone_hidden(realm):
    ref, (ada, bo) = realm.referee, realm.players("Ada", "Bo")
    ref.send("+npc/hidden ghost=Agility 3")
    ref.send("+dice/load 4 1 1")  # Ada on 15, ghost on 5, and then Bo on 12
    ref.send("+enc/start Ada vs ghost")
    ada.send("+done")
    assert "TICK 12" in bo.send("+enc/join")
    ref.send("+free shout Boo")
    assert 'Someone shouts: "Boo"' in bo.read()


LIST_EVERYONES_CHARACTERS = """
from evennia.accounts.models import AccountDB
from evennia_hsr.world.things import characters_of
result = [own.key for account in AccountDB.objects.all() for own in characters_of(account)]
"""


def test_listing_an_accounts_characters_writes_nothing(server, realm):
    realm.player("Ada")
    server.python(WATCH_WRITES)
    names = server.python(LIST_EVERYONES_CHARACTERS)
    assert server.python(COUNT_COMMITS) == 0
    assert "Ada" in names
