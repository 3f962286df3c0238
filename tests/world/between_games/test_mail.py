from evennia_hsr.world.characters import npcs
from evennia_hsr.world.mail import mailbox, sending
from evennia_hsr.world.models.between_games.mail import Mail
from evennia_hsr.world.realms import lifecycle


def subjects(typist, line="+mail"):
    return {each["number"]: each["subject"] for each in typist(line)["messages"]}


def test_each_reader_has_their_own_mark_and_number(ref, ada, bo):
    ref.does(f"+mail {ada.name}=First/one", f"+mail {ada.name} {bo.character.key[8:]}=Both/a/b%rc")
    assert (subjects(ada), subjects(bo)) == ({1: "First", 2: "Both"}, {1: "Both"})
    assert ada("+mail 2")["body"] == "a/b\nc"
    assert [mailbox.count_unread(each.account) for each in (ada, bo)] == [1, 1]
    ada.does("+mail/replyall 2=Yes", f"+mail/fwd 1={bo.character.key}/Look")
    assert subjects(bo) == {1: "Both", 2: "Re: Both", 3: "Fwd: First"}
    assert bo("+mail/new")["subject"] == "Both"
    assert subjects(ref, "+mail/sent") == {1: "First", 2: "Both"}
    assert ref("+mail 1")["to"] == [ref.name, bo.name]


def test_deleting_twice_deletes_one_and_can_be_undone(ref, ada):
    ref.does(*(f"+mail all=Number {n}/text" for n in (1, 2, 3)))
    ada.does("+mail/del 1")
    assert ada.code("+mail/del 1") == "unknown"
    ada.does("+mail/clear 2 - 9", "+mail/undelete 1, 3")
    assert (list(subjects(ada)), list(subjects(ada, "+mail/trash"))) == ([1, 3], [2])


def test_a_draft_is_sent_once(ada, bo):
    ada.does(f"+mail/start {bo.name}=Long", "+mail/add One.", "+mail/add Two.", "+mail/send")
    assert ada.code("+mail/send") == "rule"
    assert bo("+mail 1")["body"] == "One.\nTwo."


def test_a_message_reaches_everyone_or_nobody(ref, ada, bo):
    bo.does(f"+mail/block {ref.name}")
    assert ref.code(f"+mail {ada.name}, {bo.name}=Hi/there") == "denied"
    assert ref.code(f"+mail {ada.name}, Nobody Known=Hi/there") == "unknown"
    assert subjects(ada) == {}
    assert ref("+mail all=Hi/there")["to"] == [ada.name]
    bo.does(f"+ignore/remove {ref.name}")
    ref.does(f"+mail {bo.name}=no subject here")
    assert subjects(bo) == {1: "no subject here"}


def test_nobody_can_flood_a_mailbox(ref, ada, bo, monkeypatch):
    monkeypatch.setattr(sending, "AT_MOST", 3)
    monkeypatch.setattr(sending, "UNREAD_FROM_ONE", 2)
    monkeypatch.setattr(mailbox, "FULL", 3)
    to_bo = f"+mail {bo.name}=Hi/there"
    assert [ada.code(to_bo) for _ in range(3)] == [None, None, "limit"]
    assert [ref.code(to_bo) for _ in range(2)] == [None, "limit"]
    assert [ada.code(f"+mail {ref.name}=Hi/there") for _ in range(2)] == [None, "limit"]
    assert ref.code(f"+mail {ada.name}={'s' * 101}/text") == "limit"


def test_the_trash_is_emptied_after_thirty_days(ada, bo, now):
    now("2031-01-01T00:00Z")
    ada.does(f"+mail {bo.name}=Old/text", f"+mail {bo.name}=New/text")
    bo.does("+mail/delete 1")
    now("2031-02-01T00:00Z")
    bo.does("+mail/delete 2")
    assert subjects(bo, "+mail/trash") == {2: "New"}
    assert Mail.objects.filter(sender=ada.account.id).count() == 2  # the sender's copies stay


def test_a_profile_names_no_private_realm_and_no_npc(ref, ada, bo, town, fresh_id):
    lifecycle.establish(fresh_id(), "Cabal", ada.account, access="invite")
    ada.does("+finger/set Plays=bricks", "+finger/set Gone=soon", "+finger/set gone=")
    card = bo(f"+finger {ada.name}")
    assert (card["profile"], card["facts"]["Plays in"]) == ({"Plays": "bricks"}, "Town")
    assert "Cabal" not in str(card) and ada("+finger")["facts"]["Referees"] == "Cabal"
    lines = ("+finger lurker", "+finger lurk", "+mail lurker=Hi/there")
    before = [bo(line) for line in lines]
    npcs.add(ref.caller, npcs.from_words(town, "", hidden=True), "lurker")
    assert [bo(line) for line in lines] == before
