"""Giving an email address, and proving with a code that it is one's own."""

import secrets
import time

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import transaction
from django.utils.crypto import constant_time_compare

from ...game.refusal import Refusal
from ..models.between_games.notices import Contact
from ..models.realms import Letter
from ..output import links
from ..things import Account
from . import contacts, emails
from .rations import DAY, HOUR, Ration

NO_EMAIL = "This game sends no email."
BY_AN_ACCOUNT = Ration("codes", 5, DAY)
IN_ALL = Ration("codes", 100, HOUR)  # since anyone may make more accounts
GUESSES = 5
_LONGEST = 254
_SIGNS = "ACDEFHJKMNPRTUVWXY34679"  # none that looks like another
_ASKING = """\
The account {name} at {game} asks for notices at this address.
If that is you, type this in the game within a day:

+notify/confirm {code}

Or sign in and enter the code at {link}

If it is not you, do nothing, and no notices will come.
"""
_CHANGED = """\
The account {name} at {game} no longer uses this address for notices.
If that was not your doing, change your password now, or tell an admin of the game.
"""


def require_email() -> None:
    if not contacts.email_is_on():
        raise Refusal("rule", f"{NO_EMAIL} What you miss is kept for your next login.")


def _checked(typed: str) -> str:
    address = typed.strip().removeprefix("<").removesuffix(">")
    try:
        if len(address) > _LONGEST or not address.isprintable() or '"' in address:
            raise ValidationError("")
        validate_email(address)
    except ValidationError:
        raise Refusal("usage", "That is not an email address, such as ada@example.org.") from None
    return address


def ask(account: Account, typed: str) -> str:
    """Emails a code to an address, and returns the address. Until it is used, nothing changes."""
    require_email()
    address, contact = _checked(typed), contacts.of(account)
    if BY_AN_ACCOUNT.spent(account.id) or IN_ALL.spent("all"):
        raise Refusal("limit", "Too many codes have been asked for lately. Try again tomorrow.")
    # Asking twice must not spoil the code that is on its way.
    if not (_is_live(contact) and contact.pending == address):
        contact.code, contact.guesses = "".join(secrets.choice(_SIGNS) for _ in range(8)), 0
    contact.pending, contact.asked = address, time.time()
    game, link, topic = settings.SERVERNAME, links.page("notify/"), f"code:{account.id}"
    body = _ASKING.format(name=account.username, game=game, code=contact.code, link=link)
    with transaction.atomic():
        Letter.objects.filter(topic=topic).delete()
        if not emails.queue_to(address, account, f"Confirm your address for {game}", body, topic):
            raise Refusal("limit", "That address has had enough email for today. Try tomorrow.")
        BY_AN_ACCOUNT.use(account.id)
        IN_ALL.use("all")
        contact.save()
    return address


def _is_live(contact: Contact) -> bool:
    return bool(contact.code) and contact.guesses < GUESSES and contact.asked > time.time() - DAY


def awaited(contact: Contact) -> str:
    """The address whose code would still work, or ""."""
    return contact.pending if _is_live(contact) else ""


def confirm(account: Account, code: str) -> str:
    """Has notices go to the address that was sent this code, and returns it."""
    require_email()
    contact = contacts.of(account)
    if not _is_live(contact):
        if contact.confirmed and not contact.pending:
            raise Refusal("rule", f"Your address {contact.confirmed} is confirmed already.")
        raise Refusal("rule", "No code is good now. Ask for one with +notify/email <address>.")
    if not constant_time_compare(code.strip().upper(), contact.code):
        contact.guesses += 1
        contact.save()
        advice = "Copy it from the email" if _is_live(contact) else "Ask for a new one"
        raise Refusal("usage", f"That is not the code. {advice}.")
    contact.off = False
    _adopt(account, contact, contact.pending)
    return contact.confirmed


def forget(account: Account) -> None:
    """Takes away the address for the account's notices."""
    _adopt(account, contacts.of(account), "")


@transaction.atomic
def _adopt(account: Account, contact: Contact, address: str) -> None:
    """Has notices go to this address, and tells the one that they went to before."""
    before, game = contact.confirmed, settings.SERVERNAME
    contact.confirmed = address
    contact.pending = contact.code = contact.problem = ""
    contact.save()
    Letter.objects.filter(topic=f"code:{account.id}").delete()
    if before and before.lower() != address.lower():
        body = _CHANGED.format(name=account.username, game=game)
        emails.queue_to(before, account, f"Your address at {game} has changed", body)
