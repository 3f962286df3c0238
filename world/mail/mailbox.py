"""Reads, deletes and restores an account's mail."""

import re
import time
from collections.abc import Sequence
from typing import Literal

from django.db import transaction
from django.db.models import QuerySet

from ...game.refusal import Refusal
from ...game.text import names
from ..models.between_games.mail import Mail, MailCopy
from ..models.between_games.writing import RECOVERABLE
from ..things import Account

Folder = Literal["inbox", "sent", "trash"]

FULL = 500  # messages in an inbox. The trash and the sent folder keep their newest so many
PAGE = 50


def copies(account: Account, folder: Folder = "inbox") -> QuerySet:
    """The messages in a folder, newest first."""
    rows = MailCopy.objects.filter(account=account.id, sent=folder == "sent")
    return rows.filter(deleted__isnull=folder != "trash").order_by("-number")


def page(account: Account, folder: Folder, number: int = 1) -> tuple[list[MailCopy], bool]:
    """A page of a folder, with no bodies, and whether there is an older page."""
    start = (min(max(number, 1), FULL) - 1) * PAGE
    rows = copies(account, folder).select_related("mail").defer("mail__text")
    found = list(rows[start : start + PAGE + 1])
    return found[:PAGE], len(found) > PAGE


def count_unread(account: Account) -> int:
    return copies(account).filter(read=False).count()


def find(account: Account, number: int, *, sent: bool = False) -> MailCopy:
    """Finds a message by its number, in the trash too."""
    rows = MailCopy.objects.filter(account=account.id, sent=sent, number=number)
    if not (copy := rows.select_related("mail").first()):
        raise Refusal("unknown", f"You have no message {number}. See +mail{'/sent' * sent}.")
    return copy


def read(account: Account, number: int, *, sent: bool = False) -> MailCopy:
    """Finds a message, and marks it as read."""
    if not (copy := find(account, number, sent=sent)).read:
        copy.read = True
        copy.save(update_fields=["read"])
    return copy


def next_unread(account: Account) -> int | None:
    """The number of the oldest unread message."""
    return copies(account).filter(read=False).values_list("number", flat=True).last()


def numbers(account: Account, typed: str, folder: Folder = "inbox") -> list[int]:
    """Finds the messages that `3`, `1-4, 7`, `read` or `all` means in a folder."""
    there = dict(copies(account, folder).values_list("number", "read"))
    if typed.lower() in ("all", "read"):
        found = {number for number, read in there.items() if read or typed.lower() == "all"}
    else:
        found = set()
        for part in re.sub(r"\s*-\s*", "-", typed).replace(",", " ").split():
            if not (span := re.fullmatch(r"#?([0-9]{1,9})(?:-([0-9]{1,9}))?", part)):
                raise Refusal("usage", "Give messages by number, as in 3, or 1-4, or read, or all.")
            if not (fits := {n for n in there if int(span[1]) <= n <= int(span[2] or span[1])}):
                raise Refusal("unknown", f"There is no message {part} in your {folder}. See +mail.")
            found |= fits
    if not found:
        raise Refusal("unknown", f"There is no such message in your {folder}. See +mail.")
    return sorted(found)


def _named(chosen: Sequence[int]) -> str:
    return f"message{'s' * (len(chosen) > 1)} {names.some_of(list(map(str, chosen)))}"


@transaction.atomic
def delete(account: Account, chosen: Sequence[int]) -> str:
    copies(account).filter(number__in=chosen).update(deleted=time.time())
    trim(account, "trash")
    return f"You move {_named(chosen)} to the trash."


def restore(account: Account, chosen: Sequence[int]) -> str:
    if copies(account).count() + len(chosen) > FULL:
        raise Refusal("limit", f"An inbox holds {FULL} messages. Delete some first.")
    copies(account, "trash").filter(number__in=chosen).update(deleted=None)
    return f"You put {_named(chosen)} back in your inbox."


def mark_unread(account: Account, chosen: Sequence[int]) -> str:
    copies(account).filter(number__in=chosen).update(read=False)
    return f"You mark {_named(chosen)} as unread."


def trim(account: Account, folder: Folder) -> None:
    """Drops what the trash or the sent folder has kept too long, or has no room for."""
    rows = copies(account, folder).order_by("-deleted", "-number")
    oldest = time.time() - RECOVERABLE
    gone = {
        copy: mail
        for place, (copy, mail, deleted) in enumerate(rows.values_list("id", "mail", "deleted"))
        if place >= FULL or (deleted and deleted < oldest)
    }
    if gone:
        MailCopy.objects.filter(id__in=gone).delete()
        Mail.objects.filter(id__in=gone.values(), copies=None).only("id").delete()
