"""`+mail`, `+ignore` and `+finger`."""

import re

from ...game.text import names, parsing, prose
from ...world.access import blocks, realm_entry
from ...world.access.callers import Caller
from ...world.mail import mailbox, profiles, screens, sending
from ...world.models.between_games.mail import Mail
from ...world.output.messages import notice
from ...world.realms import addressees
from ..family import Family, switch
from ..line import Line


def _number(line: Line, typed: str) -> int:
    return parsing.number(typed.lstrip("#"), line.example)


def _sent(caller: Caller, mail: Mail) -> None:
    caller.tell(notice(sending.receipt(mail), type="mail_sent", to=mail.to_names))


def _browse(caller: Caller, line: Line, folder: mailbox.Folder) -> None:
    """Lists a folder or a page of it, or reads one of its messages."""
    account = realm_entry.require_account(caller)
    if page := re.fullmatch(r"page ?([1-9][0-9]{0,3})", line.text or "page 1", re.I):
        caller.tell(screens.folder_message(account, folder, int(page[1])))
    else:
        copy = mailbox.read(account, _number(line, line.text), sent=folder == "sent")
        caller.tell(screens.mail_message(account, copy))


class CmdMail(Family):
    """
    Mail to other players, connected or not. @mail works too.

    Usage:
      +mail [<number>], +mail/next      list, read one, or read the next unread
      +mail <players>=<subject>/<text>  send. "all" is everyone in this realm
      +mail/reply <number>=<text>       /replyall answers everyone on it
      +mail/forward <number>=<players>[/<comment>]
      +mail/delete <numbers>            such as 3, or 1-4, or read, or all
      +mail/trash, +mail/restore <numbers>    deleted mail is kept for 30 days
      +mail/sent [<number>], +mail/unread <numbers>
      +mail/start <players>=<subject>   then /add <text>, /proof, /send or /toss

    %r starts a new line. A message keeps its number. To block someone, +ignore.

    Example:
      +mail Bo, Cy=Saturday/Can we start at eight?
    """

    key = "+mail"
    aliases = ["@mail"]
    in_character = False

    @switch("", "+mail Bo=Subject/Text")
    def mail(self, caller: Caller, line: Line) -> None:
        if "=" not in line.text:
            _browse(caller, line, "inbox")
            return
        who, rest = line.both_sides()
        subject, slash, text = rest.partition("/")
        if not slash or (subject.endswith(":") and text.startswith("/")):  # only a web address
            subject, text = "", rest
        to = addressees.several(caller, who)
        _sent(caller, sending.send(caller.account, to, subject, prose.expanded(text)))

    @switch("read", "+mail/read 1")
    def read(self, caller: Caller, line: Line) -> None:
        _browse(caller, line, "inbox")

    @switch("next", "+mail/next")
    def next(self, caller: Caller, line: Line) -> None:
        line.nothing()
        account = realm_entry.require_account(caller)
        if number := mailbox.next_unread(account):
            caller.tell(screens.mail_message(account, mailbox.read(account, number)))
        else:
            caller.tell(notice("You have no unread mail."))

    @switch("sent", "+mail/sent 1")
    def sent(self, caller: Caller, line: Line) -> None:
        _browse(caller, line, "sent")

    @switch("trash", "+mail/trash")
    def trash(self, caller: Caller, line: Line) -> None:
        _browse(caller, line, "trash")

    @switch("reply", "+mail/reply 1=Eight is fine.", flags=("all",))
    def reply(self, caller: Caller, line: Line) -> None:
        self._answer(caller, line, "all" in line.flags)

    @switch("replyall", "+mail/replyall 1=Eight is fine.", yields=True)
    def reply_to_all(self, caller: Caller, line: Line) -> None:
        self._answer(caller, line, True)

    def _answer(self, caller: Caller, line: Line, to_all: bool) -> None:
        account, (number, text) = realm_entry.require_account(caller), line.both_sides()
        text = prose.expanded(text)
        _sent(caller, sending.reply(account, _number(line, number), text, to_all=to_all))

    @switch("forward", "+mail/forward 1=Cy/See this.")
    def forward(self, caller: Caller, line: Line) -> None:
        number, rest = line.both_sides()
        who, _, comment = map(str.strip, rest.partition("/"))
        if who.isdigit() and not number.isdigit():  # Evennia's own order
            number, who = who, number
        to, comment = addressees.several(caller, who), prose.expanded(comment)
        _sent(caller, sending.forward(caller.account, _number(line, number), to, comment))

    @switch("delete", "+mail/delete 1")
    def delete(self, caller: Caller, line: Line) -> None:
        account = realm_entry.require_account(caller)
        said = mailbox.delete(account, mailbox.numbers(account, line.required()))
        caller.tell(notice(f"{said} To undo, +mail/restore <number>."))

    @switch("restore", "+mail/restore 1")
    def restore(self, caller: Caller, line: Line) -> None:
        account = realm_entry.require_account(caller)
        chosen = mailbox.numbers(account, line.required(), "trash")
        caller.tell(notice(mailbox.restore(account, chosen)))

    @switch("unread", "+mail/unread 1")
    def unread(self, caller: Caller, line: Line) -> None:
        account = realm_entry.require_account(caller)
        caller.tell(notice(mailbox.mark_unread(account, mailbox.numbers(account, line.required()))))

    @switch("start", "+mail/start Bo=Saturday")
    def start(self, caller: Caller, line: Line) -> None:
        who, subject = line.both_sides()
        to = addressees.several(caller, who)
        caller.tell(screens.draft_message(sending.start_draft(caller.account, to, subject)))

    @switch("add", "+mail/add One more thing.")
    def add(self, caller: Caller, line: Line) -> None:
        sending.add_to_draft(realm_entry.require_account(caller), prose.expanded(line.required()))
        caller.tell(notice("Added. Read it with +mail/proof, or +mail/send it."))

    @switch("proof", "+mail/proof")
    def proof(self, caller: Caller, line: Line) -> None:
        caller.tell(screens.draft_message(sending.draft_of(realm_entry.require_account(caller))))

    @switch("send", "+mail/send Bo=Subject/Text")
    def send(self, caller: Caller, line: Line) -> None:
        if line.text:
            line.both_sides()
            CmdMail.mail.run(self, caller, line)
        else:
            _sent(caller, sending.send_draft(realm_entry.require_account(caller)))

    @switch("toss", "+mail/toss")
    def toss(self, caller: Caller, line: Line) -> None:
        sending.draft_of(realm_entry.require_account(caller)).delete()
        caller.tell(notice("Your draft is thrown away."))

    @switch("block", "+mail/block Bo")
    def block(self, caller: Caller, line: Line) -> None:
        CmdIgnore.block.run(self, caller, line)

    @switch("unblock", "+mail/unblock Bo")
    def unblock(self, caller: Caller, line: Line) -> None:
        CmdIgnore.remove.run(self, caller, line)

    # As PennMUSH, TinyMUX and AresMUSH spell them.
    listing = switch("list", "+mail/list", yields=True)(read.run)
    new = switch("new", "+mail/new", yields=True)(next.run)
    review = switch("review", "+mail/review 1", yields=True)(sent.run)
    fwd = switch("fwd", "+mail/fwd 1=Cy", yields=True)(forward.run)
    clear = switch("clear", "+mail/clear 1", yields=True)(delete.run)
    unclear = switch("unclear", "+mail/unclear 1", yields=True)(restore.run)
    undelete = switch("undelete", "+mail/undelete 1", yields=True)(restore.run)
    abort = switch("abort", "+mail/abort", yields=True)(toss.run)


class CmdIgnore(Family):
    """
    Block a player. Their mail and pages are refused, and you do not see their
    posts. They are not told, until they write to you.

    Usage:
      +ignore [<player>]          list those that you block, or add one
      +ignore/remove <player>

    +mail/block and +mail/unblock do the same.

    Example:
      +ignore Bo
    """

    key = "+ignore"
    in_character = False

    @switch("", "+ignore Bo")
    def block(self, caller: Caller, line: Line) -> None:
        account = realm_entry.require_account(caller)
        if line.text:
            other = addressees.one(caller, line.text)
            said = f"{blocks.block(account, other)} To undo, +mail/unblock {other.username}."
        else:
            said = f"You block {names.listing(blocks.blocked_names(account)) or 'nobody'}."
        caller.tell(notice(said, type="blocked", names=blocks.blocked_names(account)))

    @switch("remove", "+ignore/remove Bo")
    def remove(self, caller: Caller, line: Line) -> None:
        other = addressees.one(caller, line.required())
        said = blocks.unblock(caller.account, other)
        caller.tell(notice(said, type="blocked", names=blocks.blocked_names(caller.account)))


class CmdFinger(Family):
    """
    A player's profile: when they were last on, their realms, their local time,
    and what they say of themselves.

    Usage:
      +finger [<player>]
      +finger/set <label>=<text>      with no text, the line is removed

    Example:
      +finger/set Plays=Weekends, mostly bricks
    """

    key = "+finger"
    in_character = False

    @switch("", "+finger Bo")
    def finger(self, caller: Caller, line: Line) -> None:
        account = addressees.one(caller, line.text or "me")
        card = profiles.card(caller.account, account)
        caller.tell(screens.profile_message(card, account == caller.account))

    @switch("set", "+finger/set Plays=Weekends")
    def set_line(self, caller: Caller, line: Line) -> None:
        account = realm_entry.require_account(caller)
        if "=" not in line.required():
            raise line.wrong("This needs an =.")
        profiles.save(account, [*profiles.lines_of(account), line.sides()])
        caller.tell(screens.profile_message(profiles.card(account, account), False))
