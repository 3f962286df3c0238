import pytest
from evennia_hsr.game.files import realm_yaml
from evennia_hsr.game.files.merging.matching import Rename
from evennia_hsr.game.refusal import Refusal
from evennia_hsr.world.building import builder, demolition, undo
from evennia_hsr.world.characters import npcs
from evennia_hsr.world.notes import handouts
from evennia_hsr.world.realms import lifecycle, members

from tests.world.building.files import exported, imported


def titles(typist, line="+note"):
    reply = typist(line)
    return [each["title"] for each in reply[reply["type"]]]


@pytest.fixture
def prepared(ref, town):
    builder.add_room(ref.caller, "Vault")
    npcs.add(ref.caller, npcs.from_words(town, "", hidden=True), "lurker")
    ref.does("+note Plot=The mayor%r%tdid it.", "+note Vault/Trap=Gas", "+note lurk/Trap=Bites")


def test_a_note_is_its_writers_until_shared(prepared, ref, ada, joiner):
    other = joiner(referee=True)
    ada.does("+note Plot=My own idea", "+note lurker/Guess=Is there one?")
    assert titles(ada) == ["lurker/Guess", "Plot"] and titles(other) == []
    assert (ada("+note plot")["body"], ref("+note plot")["body"]) == (
        "My own idea",
        "The mayor\n    did it.",
    )
    assert ref.code("+note Trap") == "ambiguous" and "Bites" in ref("+note here")["text"]
    ref.does("+note/share Vault/Trap")
    assert other("+note trap")["room"] == "Vault" and ada.code("+note trap") == "unknown"


def test_nothing_written_is_lost(prepared, ref):
    ref.does("+note Plot=Oops", "+note/revert Plot", "+note/delete Plot")
    assert titles(ref, "+note/restore") == ["Plot"]
    ref.does("+note/restore Plot", "+note/add Plot=Twice.")
    assert ref("+note Plot")["body"] == "The mayor\n    did it.\nTwice."
    demolition.destroy(ref.caller, "Vault")
    undo.undo(ref.caller)
    assert "Gas" in ref("+note Vault")["text"]


def test_a_handout_is_kept_by_those_who_are_given_it(ref, ada, bo, joiner):
    ref.does("+handout Letter=Meet me.")
    assert ada.code("+handout Letter") == "unknown" and "Letter" not in str(ada("+handout Lettr"))
    assert ada.code("+handout Mine=Text") == "denied"
    ref.does(f"+handout/give Letter={ada.name}", f"+handout/give Letter={ada.name}")
    assert [handouts.count_unread(each.account) for each in (ada, bo)] == [1, 0]
    assert "given_to" not in ada("+handout let") and handouts.count_unread(ada.account) == 0
    ref.does("+handout/give Letter=all")
    late = joiner()
    ref.does(f"+handout/take Letter={bo.name}", "+handout/delete Letter")
    assert titles(ada, "+handout") == []
    ref.does("+handout/restore Letter")
    assert [titles(each, "+handout") for each in (ada, bo, late)] == [["Letter"], [], ["Letter"]]
    members.kick(ref.caller, [late.account])
    assert late.code("+handout Letter") == "denied" and handouts.count_unread(late.account) == 0


def test_a_realm_file_carries_referees_notes_and_handouts(prepared, ref, ada, joiner, fresh_id):
    other = joiner(referee=True)
    other.does("+note Plot=A rival theory")
    ada.does("+note Diary=Private")
    ref.does("+handout Letter=Meet me.", "+handout/give Letter=all")
    own, hosts = exported(ref.realm, ref.account), exported(ref.realm)
    assert "rival" not in own and "Plot (2)" in hosts and "Private" not in own + hosts
    assert imported(ref.realm, own, ref.account, exact=True).entries() == []
    assert imported(ref.realm, hosts, exact=True).entries() == []
    ref.realm = lifecycle.establish(fresh_id(), "Copy", ref.account)
    imported(ref.realm, own)
    assert exported(ref.realm).partition("notes:")[2] == own.partition("notes:")[2]
    assert "Bites" in ref("+note here")["text"] and ref("+handout Letter")["given_to"] == []


def test_an_import_warns_and_can_be_taken_back(prepared, ref):
    ref.does("+handout Letter=Meet me.", "+handout/give Letter=all")
    text = exported(ref.realm).replace("Vault", "Mint").replace("Meet", "Flee")
    text = text.replace("title: Plot", "title: Twist\n    npc: nobody")
    shown = imported(ref.realm, text, exact=True, renames=[Rename("Vault", "Mint")])
    assert [warning.rpartition(" ")[2] for warning in shown.warnings()] == ["Letter.", "Plot."]
    assert "no NPC called nobody" in shown.comparison.notes[0]
    ref.does("+note/restore Plot", "+handout/revert Letter")
    assert titles(ref) == ["Plot", "Trap", "Trap", "Twist"]
    assert ref("+handout Letter")["body"] == "Meet me."


@pytest.mark.parametrize(
    ("lines", "problem"),
    [
        ("notes: {Plot: text}", "should be a list"),
        ("notes: [{title: Plot}]", '"text:" is missing'),
        ("handouts: [{title: A}, {title: a}]", "twice"),
        ("handouts: [{title: a=b}]", "equals sign"),
    ],
)
def test_a_bad_file_names_its_line(lines, problem):
    with pytest.raises(Refusal, match=f"Line 4: .*{problem}"):
        realm_yaml.read_realm(f"id: a\ntitle: A\nrooms: {{Hall: }}\n{lines}".encode())
