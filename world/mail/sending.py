"""Sends, answers and forwards mail. A message reaches all its recipients, or none."""

import time
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Count, Max, Q
from evennia.accounts.models import AccountDB

from ...game.refusal import Refusal
from ...game.text import names, prose
from ..access import blocks
from ..models.between_games.mail import Mail, MailCopy, MailDraft
from ..notices import outbox
from ..notices.kinds import Kind
from ..things import Account
from . import mailbox

AT_MOST, IN_MINUTES = 30, 10  # messages from one sender
UNREAD_FROM_ONE = 50  # so that nobody can fill another's inbox


@transaction.atomic
def send(sender: Account, to: Sequence[Account], subject: str, text: str) -> Mail:
    """Sends a message. With no subject, its first words are one."""
    text, now = prose.required(text, "a message"), time.time()
    subject = prose.subject(subject.strip() or prose.opening(text))
    if Mail.objects.filter(sender=sender.id, at__gt=now - 60 * IN_MINUTES).count() >= AT_MOST:
        raise Refusal(
            "limit", f"The limit is {AT_MOST} messages in {IN_MINUTES} minutes. Wait a little."
        )
    last = _last_numbers(sender, to)
    mail = Mail.objects.create(
        sender_id=sender.id,
        sender_name=sender.username,
        to=_addressed(to),
        subject=subject,
        at=now,
        text=text,
    )
    own = (mailbox.copies(sender, "sent").values_list("number", flat=True).first() or 0) + 1
    theirs = [MailCopy(mail=mail, account_id=a.id, number=last.get(a.id, 0) + 1) for a in to]
    kept = MailCopy(mail=mail, account_id=sender.id, number=own, sent=True, read=True)
    MailCopy.objects.bulk_create([*theirs, kept])
    if own > mailbox.FULL:
        mailbox.trim(sender, "sent")
    for account, copy in zip(to, theirs, strict=True):
        outbox.notify(
            account,
            f"You have mail from {sender.username}: {subject} (+mail {copy.number})",
            kind=Kind.MAIL,
            topic=f"mail:{sender.id}",
            subject=f"Mail from {sender.username}",
            page=f"mail/{copy.number}/",
            keep=False,
        )
    return mail


def _addressed(to: Sequence[Account]) -> list[tuple[int, str]]:
    return [(account.id, account.username) for account in to]


def _last_numbers(sender: Account, to: Sequence[Account]) -> dict[int, int]:
    """The highest number in each mailbox. Refuses if any of them will not take the message."""
    blockers, kept = blocks.blocker_ids(sender), Q(deleted=None)
    rows = MailCopy.objects.filter(account__in=[each.id for each in to], sent=False)
    counted = rows.values_list("account").annotate(
        last=Max("number"),
        held=Count("id", filter=kept),
        ours=Count("id", filter=kept & Q(read=False, mail__sender=sender.id)),
    )
    boxes = {account_id: counts for account_id, *counts in counted}
    unsent = "Nothing was sent. Leave them out." if len(to) > 1 else "Nothing was sent."
    for account in to:
        _, held, ours = boxes.get(account.id, (0, 0, 0))
        if account.id in blockers:
            raise Refusal("denied", f"{account.username} takes no mail from you. {unsent}")
        if held >= mailbox.FULL:
            raise Refusal("limit", f"{account.username}'s inbox is full. {unsent}")
        if ours >= UNREAD_FROM_ONE:
            raise Refusal("limit", f"{account.username} has {ours} of yours unread. {unsent}")
    return {account_id: counts[0] for account_id, counts in boxes.items()}


def _accounts(ids: Sequence[int | None]) -> list[Account]:
    found = {account.pk: account for account in AccountDB.objects.filter(id__in=ids)}
    if not found:
        raise Refusal("unknown", "That account has been deleted, so there is nobody to write to.")
    return [found[each] for each in dict.fromkeys(ids) if each in found]


def _prefixed(prefix: str, subject: str) -> str:
    return (
        subject if subject.lower().startswith(prefix.lower()) else (prefix + subject)[: prose.TITLE]
    )


def reply(account: Account, number: int, text: str, *, to_all: bool = False) -> Mail:
    """Answers a message's sender, or everyone on it."""
    mail = mailbox.find(account, number).mail
    others = [each for each, _ in mail.to if to_all and each != account.id]
    return send(
        account, _accounts([mail.sender_id, *others]), _prefixed("Re: ", mail.subject), text
    )


def forward(account: Account, number: int, to: Sequence[Account], comment: str = "") -> Mail:
    mail = mailbox.find(account, number).mail
    text = f"{comment}\n\nForwarded from {mail.sender_name}:\n{mail.text}"
    return send(account, to, _prefixed("Fwd: ", mail.subject), text)


def receipt(mail: Mail) -> str:
    return f"You send {names.some_of(mail.to_names)} your message: {mail.subject}"


def draft_of(account: Account) -> MailDraft:
    if not (draft := MailDraft.objects.filter(account=account.id).first()):
        raise Refusal("rule", "You have no draft. Begin one: +mail/start Bo=Subject")
    return draft


def start_draft(account: Account, to: Sequence[Account], subject: str) -> MailDraft:
    """Begins a draft. One that is under way keeps its text, and gets this address and subject."""
    head = {"to": _addressed(to), "subject": prose.subject(subject)}
    return MailDraft.objects.update_or_create(account_id=account.id, defaults=head)[0]


def add_to_draft(account: Account, text: str) -> MailDraft:
    draft = draft_of(account)
    draft.text = prose.required(f"{draft.text}\n{text}", "a message")
    draft.save()
    return draft


@transaction.atomic
def send_draft(account: Account) -> Mail:
    draft = draft_of(account)
    mail = send(account, _accounts([each for each, _ in draft.to]), draft.subject, draft.text)
    draft.delete()
    return mail
