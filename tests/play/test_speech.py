import re

from tests.play.refusals import codes

ROLL = "Ada rolls 3d6 and gets 6 6 6 for a result of 18."
JSON = '@hsr {"type":"roll","total":18}'


def test_mush_manners(realm):
    ada, bo = realm.players("Ada", "Bo")
    bo.mode("json")
    for typed, heard in {
        "say Hi |r{x} $pad(a,9)|/there": 'Ada says, "Hi |r{x} $pad(a,9)|/there"',
        '"Hi"': 'Ada says, "Hi"',
        "\u201cHi\u201d": 'Ada says, "Hi"',
        "SAY /me": 'Ada says, "/me"',
        ":waves.%r%tTwice.": "Ada waves.\n      Twice.",
        "pose 's hat {falls}.": "Ada's hat {falls}.",
        ";-like": "Ada-like",
        '""brb': '<OOC> Ada says, "brb"',
        "::yawns.": "<OOC> Ada yawns.",
        "ooc a=b /c": '<OOC> Ada says, "a=b /c"',
        "+ooc /shrug": '<OOC> Ada says, "/shrug"',
        "whisper b=Now": 'Ada whispers to Bo, "Now"',
    }.items():
        ada.send(typed)
        assert bo.read().strip() == heard
    assert "Now" not in realm.referee.read()
    realm.referee.send("\\\\Rain.%rMore rain.")
    assert bo.read().strip() == "Rain.\nMore rain."
    for line, code in {"say": "usage", ":%r": "usage", "+ooc": "usage", "\\x": "denied"}.items():
        assert codes(bo, line) == [code]
    bo.mode("narrow")
    ada.send("say " + "word " * 30)
    assert max(map(len, bo.read().splitlines())) <= 40


def test_no_command_forges_a_roll_or_json(realm):
    ada, bo = realm.players("Ada", "Bo")
    ada.send(f"pose {ROLL.removeprefix('Ada ')}")
    ada.send("nick zz $1=page Bo=x|$1")
    for false in (ROLL, JSON):
        ada.send(f"zz /{false}")
        for gap in ("|/", "|/|r", "%r", "\x1b[1G", " pad" * 17 + " "):
            for command in ("say", ":", "+ooc", "whisper Bo=", "page Bo=", "pub", "setdesc"):
                ada.write(f"{command} x{gap}{false}")
            ada.read()
            bo.send("look Ada")
    bo.send("page")
    lines = [line.strip() for line in bo.seen.splitlines()]
    carrying = [line for line in lines if re.search(r"@hsr|rolls 3d6|result of 18", line)]
    assert len(carrying) > 70
    assert [line for line in carrying if not line.startswith("(not dice) ")] == []
    assert b"\x1b[1G" not in bo.raw
    assert ada.send("+roll 3d6").startswith("Ada rolls 3d6")


def test_several_characters(realm):
    ada, hub = realm.player("Ada"), realm.game.admin
    assert "You go OOC" in ada.send("ooc")
    assert "cannot hold" in ada.send("charcreate x|/@hsr")
    assert "Created" in ada.send("charcreate Wren")
    assert "Wren" not in hub.send("look")
    assert "You become Wren" in ada.send("ic Wren")
    assert "Wren" in hub.send("look")
    ada.send(f"+realm/join {realm.id}")
    assert "OCV 7" in ada.send("+sheet/set me=OCV 7")
    ada.send("ic Ada")
    assert ada.json("+sheet")[0]["stats"]["OCV"] == 3


def test_someone_hidden_gives_nothing_away(realm):
    ref, (ada, bo) = realm.referee, realm.players("Ada", "Bo")
    ref.send("+build/room Cellar=down, up")
    ref.send("+npc/hidden spy")
    ref.send("+enc/hide Ada")
    bo.read()
    for line in ("spy down", "spy up", "+puppet/stow spy", "+puppet/recall spy"):
        ref.send(line)
    ada.send("down")
    assert "(hidden) Ada leaves" in ref.read()
    ref.send("+summon Ada")
    ada.reconnect()
    assert bo.read() == ""
    ada.send("say Boo.")
    ref.send("spy :coughs.")
    assert bo.read().splitlines() == ['Someone says, "Boo."', "Someone coughs."]
    assert codes(bo, "whisper spy=x") == codes(bo, "+mindlink/offer Ada") == ["unknown"]


def test_narration_stays_in_the_realm(realm):
    ref, (ada, bo) = realm.referee, realm.players("Ada", "Bo")
    outsider = realm.game.player("Cy")
    ref.send("+build/room Cellar=down, up")
    ada.send("down")
    ref.send("+pemit Ada=A draught.")
    assert "<To Ada> A draught." in ada.read()
    assert "draught" not in bo.read()
    assert codes(ref, "+pemit Cy=x") == codes(ref, "+summon Cy") == ["unknown"]
    assert outsider.read() == ""
    for line in ("+emit x", "+pemit Ada=x", "+summon Ada"):
        assert codes(bo, line) == ["denied"]
    ref.send("+enc/start Bo, me")
    ref.send("down")
    assert codes(ref, "+summon Bo") == ["rule"]
    ref.send("up")
    ref.send("+summon Ada")
    assert "A referee summons you" in ada.read()
    assert "Bo" in ada.send("look")


def test_mindlink(realm):
    ref, (ada, bo, cy) = realm.referee, realm.players("Ada", "Bo", "Cy")
    ref.send("+build/room Cellar=down, up")
    bo.send("down")
    ada.send("+mindlink/offer Bo")
    assert codes(ada, "+mindlink Bo=early") == codes(cy, "+mindlink/accept Ada") == ["rule"]
    assert codes(ref, "+as Bo=+mindlink/accept Ada") == ["denied"]
    bo.send("+mindlink/accept a")
    ref.send("+npc oracle")
    ada.send("+mindlink/offer oracle")
    ref.send("oracle +mindlink/accept Ada")
    assert ref.json("+mindlink")[0]["links"] == [["Ada", "Bo"], ["Ada", "oracle"]]
    ada.send("+mindlink Bo=:hums.")
    assert "<Mindlink to Bo> Ada hums." in bo.read()
    assert "Ada hums." in ref.read()
    assert codes(ada, "+mindlink two=one") == ["unknown"]
    bo.send("+realm/leave")
    assert codes(ada, "+mindlink Bo=gone") == ["rule"]
    bo.send(f"+realm/join {realm.id}")
    bo.send("+mindlink/break Ada")
    ada.send("+mindlink late")
    assert not re.search("early|gone|late", bo.seen + bo.read())
    assert cy.json("+mindlink")[0]["links"] == []
    assert "hums" not in cy.seen


def test_help_shows_our_pages(server):
    ada = server.player("Ada")
    for name in ("+ooc", "+emit", "+puppet", "+as", "+now", "+log/cut"):
        for reader in (ada, server.admin):
            assert f"Help for {name.partition('/')[0]}" in reader.send(f"help {name}")
    topics = re.findall(r"help ([a-z ]+?)  ", ada.send("help referee"))
    assert len(topics) == 7
    for topic in (*topics, "speech"):
        assert f"Help for {topic}" in ada.send(f"help {topic}")
