"""Fog, a charge and an automatic NPC, over real telnet."""


def test_a_foe_behind_a_wall_is_nowhere_until_the_door_opens(realm):
    ref, ada = realm.referee, realm.player("Ada", gmcp=True)
    for line in (
        *("+realm/set rules=hero6", "+realm/set fog=on", "+npc jerk=DEX 20, SPD 4, STUN 99"),
        *("+sheet/set Ada=DEX 15, SPD 4, STR 20, STUN 99", "+map/new 20x12", "+map/wall E1:E12"),
        *("+map/door E4", "+map/put Ada=D4", "+map/put jerk=K7", "+enc/start Ada vs jerk"),
        *("+move J4", "+done"),
    ):
        ref.send(line)
    told = ada.read()
    asked = ("+map", "+enc", "+recap", "+range jerk", "+move to jerk", "+attack jerk", "+odds jerk")
    told += "".join(ada.send(line) + str(ada.json(line)) for line in asked)
    assert "Hsr.Event" in dict(ada.gmcp)
    told += str(ada.gmcp)
    assert "Ada is up" in told and "K7" not in told and "J4" not in told
    assert "jerk moves" not in told
    assert "No target is in sight." in told and "Your Phase: +attack" not in told
    assert ada.json("+map")[0]["at"] == {"Ada": "D4"}
    assert ref.json("+map")[0]["at"] == {"Ada": "D4", "jerk": "J4"}

    assert "In sight: jerk." in ada.send("+map/open E4")
    assert ada.json("+attack jerk=Move Through, velocity 12")[0]["code"] == "rule"
    told = ada.send("+attack jerk=Move Through") + ada.send("+why")
    assert "velocity 10" in " ".join(told.split())
    assert ada.json("+map")[0]["at"]["Ada"] == "I4"


def test_leaving_and_coming_back_gets_nobody_past_a_wall(realm):
    ref, ada = realm.referee, realm.player("Ada")
    for line in (
        *("+realm/set fog=on", "+build/room Yard=north, south", "+npc jerk", "+map/new 12x6"),
        *("+map/wall E1:E6", "+map/put jerk=K3", "+map/put Ada=B2"),
    ):
        ref.send(line)
    ada.send("north")
    ada.send("south")
    assert "Ask a referee" in " ".join(ada.send("+map/put me=H3").split())
    assert ada.json("+map")[0]["at"] == {}


def test_a_flier_rises_and_lands(realm):
    ref, ada = realm.referee, realm.player("Ada")
    for line in ("+map/new 8x8", "+power Ada/Wings=flight 20m", "+map/put Ada=B2"):
        ref.send(line)
    assert "Ada is now at B2, up 6 m." in ada.send("+move up 6=Flight")
    assert "Ada is now at B2." in ada.send("+move up 0")
