"""Mail and profiles as messages."""

from typing import Any

from ...game.text import names
from ..lfg.clock import Clock
from ..models.between_games.mail import MailCopy, MailDraft
from ..output.messages import Block, Detail, Grid, Heading, Message
from ..output.quoting import quoted
from ..things import Account
from . import mailbox
from .mailbox import Folder
from .profiles import Card

_FOLDERS: dict[Folder, tuple[str, str, str]] = {
    "inbox": ("Your mail", "Read one with +mail <number>.", "+mail/list"),
    "sent": ("Mail that you sent", "Read one with +mail/sent <number>.", "+mail/sent"),
    "trash": ("Your trash", "It is kept for 30 days: +mail/restore <number>.", "+mail/trash"),
}


def _object(copy: MailCopy, clock: Clock) -> dict[str, Any]:
    return {
        "number": copy.number,
        "from": copy.mail.sender_name,
        "to": copy.mail.to_names,
        "subject": copy.mail.subject,
        "sent": clock.iso(copy.mail.at),
        "unread": not copy.read,
    }


def folder_message(account: Account, folder: Folder, page: int = 1) -> Message:
    """Lists a page of a folder, the newest last, where a scrolling screen leaves it in view."""
    (found, more), clock = mailbox.page(account, folder, page), Clock.of(account)
    heading, advice, command = _FOLDERS[folder]
    side, rows, sentences = "To" if folder == "sent" else "From", [], []
    for copy in reversed(found):
        mail, mark = copy.mail, "" if copy.read else "unread"
        who = names.some_of(mail.to_names, 2) if copy.sent else mail.sender_name
        rows.append((copy.number, mark, who, clock.day(mail.at), mail.subject))
        head = f"{copy.number}. {'Unread. ' * bool(mark)}{side} {who}, {clock.day(mail.at)}"
        sentences.append(f"{head}: {mail.subject}")
    blocks: list[Block] = [
        Heading(heading),
        Grid(("No.", "", side, "Date", "Subject"), rows, sentences),
        advice + f" For older ones, {command} page {page + 1}." * more,
    ]
    if not found:
        blocks = ["There is no mail here. To write some: +mail Bo=Subject/Text"]
    entries = [_object(copy, clock) for copy in reversed(found)]
    return Message("mailbox", blocks, {"folder": folder, "messages": entries})


def mail_message(account: Account, copy: MailCopy) -> Message:
    mail, clock = copy.mail, Clock.of(account)
    place = "Sent mail" if copy.sent else "Deleted mail" if copy.deleted else "Mail"
    blocks: list[Block] = [
        Heading(f"{place} {copy.number}: {mail.subject}"),
        f"From {mail.sender_name} to {names.listing(mail.to_names)}, {clock.show(mail.at)}.",
        *quoted(mail.text),
    ]
    if not copy.sent:
        left = mailbox.count_unread(account)
        more = f" Unread: {left} more (+mail/next)." * bool(left)
        blocks.append(f"To answer: +mail/reply {copy.number}=<text>.{more}")
    return Message("mail", blocks, _object(copy, clock) | {"body": mail.text})


def draft_message(draft: MailDraft) -> Message:
    to = [name for _, name in draft.to]
    blocks = [
        Heading(f"Draft to {names.listing(to)}: {draft.subject}"),
        *quoted(draft.text),
        "Go on with +mail/add <text>. Then +mail/send, or +mail/toss.",
    ]
    return Message("mail_draft", blocks, {"to": to, "subject": draft.subject, "body": draft.text})


def profile_message(card: Card, own: bool) -> Message:
    blocks: list[Block] = [Heading(card.name), *(f"{label}: {text}." for label, text in card.facts)]
    if card.lines:
        blocks += ["In their own words:", *quoted("\n".join(map(": ".join, card.lines)))]
    if own:
        blocks.append(Detail("Add a line with +finger/set Plays=Weekends, mostly bricks"))
    fields = {"facts": dict(card.facts), "profile": dict(card.lines)}
    return Message("finger", blocks, {"name": card.name, "connected": card.connected} | fields)
