"""Where an account's notices are emailed, and which of them its owner wants.

That address is not the account's own `email`, where a lost password's link goes. It is given with
no password, so it must never become a way into the account.
"""

from django.conf import global_settings, settings
from django.utils.crypto import constant_time_compare, salted_hmac

from ..models.between_games.notices import Contact
from ..models.realms import Letter
from ..output import links
from ..things import Account
from .kinds import EMAILED_AT_FIRST, Kind


def email_is_on() -> bool:
    """Whether the game's settings name a way to send email."""
    names = ("EMAIL_BACKEND", "EMAIL_HOST")
    return any(getattr(settings, name) != getattr(global_settings, name) for name in names)


def of(account: Account) -> Contact:
    """The account's row, which is not saved yet if it had none."""
    return Contact.objects.filter(account=account.id).first() or Contact(account_id=account.id)


def chosen(contact: Contact, kind: Kind) -> bool:
    return contact.wishes.get(kind, kind in EMAILED_AT_FIRST)


def wants(account: Account, kind: Kind) -> bool:
    """Whether notices of this kind are emailed to the account."""
    if not (account.is_active and email_is_on()):
        return False
    contact = of(account)
    return bool(contact.confirmed) and not contact.off and chosen(contact, kind)


def switch(account: Account, on: bool) -> None:
    """Starts or stops all notices by email. The choice of kinds is kept."""
    Contact.objects.update_or_create(account_id=account.id, defaults={"off": not on})
    if not on:
        drop_emails(account)


def choose(account: Account, wishes: dict[Kind, bool]) -> None:
    """Says for some kinds of notice whether they come by email."""
    contact = of(account)
    contact.wishes = contact.wishes | {kind.value: on for kind, on in wishes.items()}
    contact.save()


def drop_emails(account: Account) -> None:
    """Drops the notices that wait to be emailed. A code or a reset link still goes."""
    Letter.objects.filter(account=account.id, route=Letter.Route.EMAIL, address="").delete()


def _stop_token(account: Account) -> str:
    return salted_hmac("hsr.stop", f"{account.id}:{of(account).confirmed}").hexdigest()[:32]


def stop_link(account: Account) -> str:
    """The page that stops the account's emails, for as long as it keeps this address."""
    return links.page(f"notify/stop/{account.id}/{_stop_token(account)}/")


def may_stop(account: Account, token: str) -> bool:
    return constant_time_compare(token, _stop_token(account))
