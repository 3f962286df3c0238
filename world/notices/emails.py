"""The outbox's route by email, through Django's backend."""

import smtplib
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from evennia.utils import logger

from ..access import realm_entry
from ..models.between_games.notices import Contact
from ..models.realms import Letter, Realm
from ..output import links
from ..storage import registry
from ..things import Account
from . import contacts, courier
from .courier import Outcome, Parcel
from .kinds import Kind
from .rations import DAY, HOUR, Ration

# Anyone may give any address as their own, so codes and reset links are few.
TO_A_MAILBOX = Ration("mailbox", 5, DAY)
TO_AN_ACCOUNT = Ration("emails", 30, HOUR)  # more wait their turn
_WAITING = 50  # of one kind for one account; older ones give way
_PATIENCE = 30  # seconds, for the mail server
_REFUSALS = 12  # tries, about two hours, for an address that the mail server refuses for good
_FOOT = """\
{game} sent this to {name}, who asked for it. To stop these emails, type +notify/off in the game,
or open {link}"""


@dataclass(frozen=True)
class Email:
    subject: str
    body: str
    sent: Callable[[], None] = lambda: None  # called once it has gone


# For a kind whose words are made only as it is sent. None means that it is no longer news.
writers: dict[Kind, Callable[[Letter], Email | None]] = {}


def queue(
    account: Account,
    kind: Kind,
    subject: str = "",
    body: str = "",
    *,
    realm: Realm | None = None,
    topic: str = "",
    wait: float = 0,
) -> None:
    """Puts an email to the account's confirmed address in the outbox."""
    waiting = Letter.objects.filter(account=account.id, route=Letter.Route.EMAIL, kind=kind)
    if topic:
        waiting.filter(topic=topic).delete()
    _store(account, kind, subject, body, wait, realm_id=realm and realm.id, topic=topic)
    old = list(waiting.order_by("-id").values_list("id", flat=True)[_WAITING:])
    waiting.filter(id__in=old).delete()


def mailbox(address: str) -> str:
    """Names where an address leads. `a.da+1@` and `Ada@` are nearly always one person's."""
    name, _, host = address.lower().rpartition("@")
    name = name.partition("+")[0].replace(".", "").strip('"')
    return sha256(f"{name}@{host}".encode()).hexdigest()


def queue_to(address: str, account: Account, subject: str, body: str, topic: str = "") -> bool:
    """Puts an email about an account in the outbox, for an address that may be a stranger's.

    Returns False, and sends nothing, if that mailbox has had its share for the day.
    """
    if not TO_A_MAILBOX.take(mailbox(address)):
        return False
    _store(account, Kind.ACCOUNT, subject, body, 0, address=address, topic=topic)
    return True


def _store(
    account: Account, kind: Kind, subject: str, body: str, wait: float, **more: object
) -> None:
    now = time.time()
    Letter.objects.create(
        account_id=account.id,
        route=Letter.Route.EMAIL,
        kind=kind,
        subject=subject,
        text=body,
        written=now,
        due=now + wait,
        **more,
    )
    courier.wake()


def _as_it_stands(letter: Letter) -> Email | None:
    """What to send now. Since it was written, its owner may have said stop, or been put out."""
    account, kind = letter.account, Kind(letter.kind)
    if letter.address:
        return Email(letter.subject, letter.text) if contacts.email_is_on() else None
    if not contacts.wants(account, kind):
        return None
    if letter.realm_id and not realm_entry.may_hear(account, registry.realm_by_id(letter.realm_id)):
        return None
    return writers[kind](letter) if kind in writers else Email(letter.subject, letter.text)


def _pack(letter: Letter) -> Parcel | None:
    account = letter.account
    if not letter.address and TO_AN_ACCOUNT.spent(account.id):
        courier.put_off(Letter.objects.filter(id=letter.id), HOUR / 6)
        return None
    if (email := _as_it_stands(letter)) is None:
        courier.drop([letter])
        return None
    site = urlsplit(links.page("")).hostname
    # The same at each try, so that a mail program can tell a repeat.
    headers = {"Message-ID": f"<{letter.id}.{letter.written}@{site}>"}
    headers["Auto-Submitted"] = "auto-generated"
    body = email.body
    if not letter.address:
        link = contacts.stop_link(account)
        foot = _FOOT.format(game=settings.SERVERNAME, name=account.username, link=link)
        body = f"{body}\n\n-- \n{foot}\n"
        headers["List-Unsubscribe"] = f"<{link}>"
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    subject = " ".join(email.subject.split())[:150]
    to = letter.address or contacts.of(account).confirmed
    message = EmailMessage(subject, body, to=[to], headers=headers)
    return Parcel(partial(_send, message), partial(_settle, letter, email))


def _send(message: EmailMessage) -> Outcome:
    message.connection = get_connection(timeout=settings.EMAIL_TIMEOUT or _PATIENCE)
    try:
        message.send()
    except smtplib.SMTPRecipientsRefused as refusal:
        code = min(code for code, _ in refusal.recipients.values())
        return Outcome(f"the mail server refused the address ({code})", final=code >= 500)
    except smtplib.SMTPResponseException as refusal:
        return Outcome(f"the mail server refused it ({refusal.smtp_code})")
    except OSError as error:
        return Outcome(f"the mail server did not answer ({type(error).__name__})")
    return Outcome()


def _settle(letter: Letter, email: Email, outcome: Outcome) -> None:
    contact = Contact.objects.filter(account=letter.account_id)
    contact.exclude(problem=outcome.problem).update(problem=outcome.problem)
    tries = letter.tries + 1
    if not outcome.problem:
        courier.drop([letter])
        email.sent()
        if not letter.address:
            TO_AN_ACCOUNT.use(letter.account_id)
        return
    logger.log_warn(f"An email for account {letter.account_id} has not gone: {outcome.problem}.")
    if outcome.final and tries >= _REFUSALS:
        courier.drop([letter])
    else:
        due = time.time() + courier.backoff(tries)
        Letter.objects.filter(id=letter.id).update(tries=tries, due=due)


courier.packers[Letter.Route.EMAIL] = _pack
