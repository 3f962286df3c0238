"""`+note` and `+handout`."""

from ...game.text import names, prose
from ...world.access import membership
from ...world.access.callers import Caller
from ...world.notes import handouts, notes, screens
from ...world.output import links
from ...world.output.messages import Link, notice
from ...world.realms import addressees
from ...world.things import Account
from ..family import Family, switch
from ..line import Line


def _title_and_text(line: Line) -> tuple[str, str]:
    title, text = line.both_sides()
    return title, prose.expanded(text)


class CmdNote(Family):
    """
    Your secret notes in this realm. Nobody else can read them.

    Usage:
      +note [<title>]                   list them, or read one
      +note <title>=<text>              write one, or replace its text
      +note <room or NPC>/<title>=<text>    put one on a room or an NPC
      +note here, +note <room or NPC>   read those on what is here, or on one
      +note/add <title>=<text>          add a line
      +note/rename <title>=<new title>
      +note/revert <title>              get back the text that you replaced
      +note/delete <title>, +note/restore [<title>]
      +note/share <title>               a referee gives it to all the referees

    %r starts a new line. What you delete is kept for 30 days.

    Example:
      +note guard/Bribe=He takes 20 gold, and then tells the captain anyway.
    """

    key = "+note"
    aliases = ["+notes"]
    in_character = False

    @switch("", "+note Plan=Go in by the roof.")
    def note(self, caller: Caller, line: Line) -> None:
        if "=" in line.text:
            self._write(caller, *_title_and_text(line))
        elif line.text:
            self._read(caller, line.text)
        else:
            advice = "You have no notes here. Write one: +note Plan=Go in by the roof."
            caller.tell(screens.notes_message(notes.listed(caller), "Your secret notes", advice))

    def _write(self, caller: Caller, label: str, text: str) -> None:
        subject, title = notes.split(caller, label)
        old = notes.titled(caller, subject, title)
        note = notes.write(caller, subject, title, text)
        said = f"Your note {note.title} is saved, on {subject.name or 'the realm'}."
        if old == note and note.earlier is not None:
            said += f" For the text that it replaces, +note/revert {note.label}."
        caller.tell(notice(said, title=note.title))

    def _read(self, caller: Caller, typed: str) -> None:
        titles = {names.fold(note.title) for note in notes.listed(caller)}
        if names.fold(typed) not in titles:
            here = names.fold(typed) == "here"
            among = notes.subjects(caller, here=here)
            named = among if here else names.matches(typed, among, lambda each: each.name)
            if (found := notes.on(caller, named)) or here:
                nothing = "You have no notes on this room, or on anyone in it."
                caller.tell(screens.notes_message(found, f"Notes: {typed}", nothing, full=True))
                return
        caller.tell(screens.note_message(notes.find(caller, typed)))

    @switch("add", "+note/add Plan=Bring a rope.")
    def add(self, caller: Caller, line: Line) -> None:
        title, text = _title_and_text(line)
        note = notes.find(caller, title)
        caller.tell(screens.note_message(notes.rewrite(caller, note, f"{note.text}\n{text}")))

    @switch("rename", "+note/rename Plan=Old plan")
    def rename(self, caller: Caller, line: Line) -> None:
        old, new = line.both_sides()
        note = notes.find(caller, old)
        caller.tell(notice(f"The note is now {notes.rewrite(caller, note, note.text, new).label}."))

    @switch("revert", "+note/revert Plan")
    def revert(self, caller: Caller, line: Line) -> None:
        caller.tell(notice(notes.revert(caller, notes.find(caller, line.required()))))

    @switch("delete", "+note/delete Plan")
    def delete(self, caller: Caller, line: Line) -> None:
        note = notes.find(caller, line.required())
        caller.tell(notice(f"{notes.delete(caller, note)} To undo, +note/restore {note.label}."))

    @switch("restore", "+note/restore Plan")
    def restore(self, caller: Caller, line: Line) -> None:
        if line.text:
            caller.tell(notice(notes.restore(caller, notes.find(caller, line.text, deleted=True))))
        else:
            found = notes.listed(caller, deleted=True)
            caller.tell(screens.notes_message(found, "Deleted notes", "You have deleted no notes."))

    @switch("share", "+note/share Plan", referee=True)
    def share(self, caller: Caller, line: Line) -> None:
        caller.tell(notice(notes.share(caller, notes.find(caller, line.required()))))


def _players(caller: Caller, typed: str) -> list[Account] | None:
    everyone = names.fold(typed) in ("all", "everyone", "*")
    return None if everyone else addressees.several(caller, typed, [caller.realm])


class CmdHandout(Family):
    """
    Handouts: letters, clues and pictures that a referee shows. You keep those
    that you are given.

    Usage:
      +handout [<title>]                list yours, or read one
      +handout <realm>:[<title>]        the same, in another realm of yours

    For referees:
      +handout <title>=<text>           write one. No player has it yet
      +handout/give <title>=<players>   or =all, for those who join later too
      +handout/take <title>=<players>   take it back
      +handout/picture [<title>]        the page for adding a picture
      +handout/add <title>=<text>, +handout/rename <title>=<new title>
      +handout/revert <title>           undo its last change
      +handout/delete <title>, +handout/restore [<title>]

    Example:
      +handout Letter=Meet me at the docks.%rCome alone.
      +handout/give Letter=Ada
    """

    key = "+handout"
    aliases = ["+handouts"]
    in_character = False

    @switch("", "+handout Letter=Meet me at the docks.")
    def handout(self, caller: Caller, line: Line) -> None:
        if "=" in line.text:
            caller.require_referee("+handout <title>=<text>")
            handout = handouts.write(caller, *_title_and_text(line))
            said = f"The handout {handout.title} is saved. {handouts.holders_sentence(handout)}"
            caller.tell(notice(said, f"To show it: +handout/give {handout.title}=<players or all>"))
            return
        realms, title = membership.split_realm(caller, line.text)
        there = caller if title == line.text else Caller.visiting(caller.account, realms[0])
        if not title:
            caller.tell(screens.handouts_message(there))
            return
        handout = handouts.find(there, title)
        handouts.mark_read(caller.account, handout)
        caller.tell(screens.handout_message(there.realm, handout, referee=there.referee))

    @switch("give", "+handout/give Letter=Ada, Bo", referee=True)
    def give(self, caller: Caller, line: Line) -> None:
        title, who = line.both_sides()
        players, handout = _players(caller, who), handouts.find(caller, title)
        screens.hand_over(caller.realm, handout, handouts.give(caller, handout, players))
        caller.tell(notice(f"You show {handout.title}. {handouts.holders_sentence(handout)}"))

    @switch("take", "+handout/take Letter=Bo", referee=True)
    def take(self, caller: Caller, line: Line) -> None:
        title, who = line.both_sides()
        players, handout = _players(caller, who), handouts.find(caller, title)
        caller.tell(notice(handouts.take_back(caller, handout, players)))

    @switch("picture", "+handout/picture Letter", referee=True)
    def picture(self, caller: Caller, line: Line) -> None:
        page = f"realms/{caller.realm.key}/handouts/"
        if line.text:
            page = handouts.page_of(caller.realm, handouts.find(caller, line.text))
        caller.tell(notice("Upload the picture here:", Link(url := links.page(page)), url=url))

    @switch("add", "+handout/add Letter=Burn this.", referee=True)
    def add(self, caller: Caller, line: Line) -> None:
        title, text = _title_and_text(line)
        handout = handouts.find(caller, title)
        handouts.rewrite(caller, handout, f"{handout.text}\n{text}")
        caller.tell(screens.handout_message(caller.realm, handout, referee=True))

    @switch("rename", "+handout/rename Letter=Ransom note", referee=True)
    def rename(self, caller: Caller, line: Line) -> None:
        old, new = line.both_sides()
        handout = handouts.find(caller, old)
        handouts.rewrite(caller, handout, handout.text, title=new)
        caller.tell(notice(f"The handout is now {handout.title}."))

    @switch("revert", "+handout/revert Letter", referee=True)
    def revert(self, caller: Caller, line: Line) -> None:
        caller.tell(notice(handouts.revert(caller, handouts.find(caller, line.required()))))

    @switch("delete", "+handout/delete Letter", referee=True)
    def delete(self, caller: Caller, line: Line) -> None:
        handout = handouts.find(caller, line.required())
        said = handouts.delete(caller, handout)
        caller.tell(notice(f"{said} To undo, +handout/restore {handout.title}."))

    @switch("restore", "+handout/restore Letter", referee=True)
    def restore(self, caller: Caller, line: Line) -> None:
        if line.text:
            handout = handouts.find(caller, line.text, deleted=True)
            caller.tell(notice(handouts.restore(caller, handout)))
        else:
            caller.tell(screens.handouts_message(caller, deleted=True))
