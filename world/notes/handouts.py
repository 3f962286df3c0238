"""Writes handouts, and gives them to players, who keep them."""

from collections import defaultdict
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Q, QuerySet

from ...game.files.fragments.papers_yaml import MOST
from ...game.refusal import Refusal
from ...game.text import names, prose
from ..access import membership, realm_entry
from ..access.callers import Caller
from ..models.between_games.notes import Handout, Showing
from ..models.realms import Realm
from ..notices import outbox
from ..pictures import album
from ..pictures.encoding import Encoded
from ..things import Account
from . import recovery


def _rows(caller: Caller) -> QuerySet:
    account, rows = membership.reader(caller), Handout.objects.filter(realm=caller.realm.id)
    if caller.referee:
        return rows
    given = Showing.objects.filter(account=account.id).values("handout")
    return rows.filter(Q(everyone=True) | Q(id__in=given), deleted=None)


def listed(caller: Caller, *, deleted: bool = False) -> list[Handout]:
    """The handouts that the caller may see, by title. Their text is read when asked for."""
    found = _rows(caller).filter(deleted__isnull=not deleted).defer("text", "earlier")
    return sorted(found, key=lambda handout: (names.fold(handout.title), handout.id))


def find(caller: Caller, typed: str, *, deleted: bool = False) -> Handout:
    what = "deleted handout" if deleted else "handout"
    return names.find(typed, listed(caller, deleted=deleted), what, lambda each: each.title)


def numbered(caller: Caller, number: int) -> Handout:
    if not (handout := _rows(caller).filter(id=number).first()):
        raise Refusal("unknown", "There is no such handout. See +handout.")
    return handout


def titled(realm: Realm, title: str) -> Handout | None:
    """The handout with just this title, if it is not deleted."""
    rows = Handout.objects.filter(realm=realm.id, deleted=None).defer("text", "earlier")
    return next((each for each in rows if names.fold(each.title) == names.fold(title)), None)


def write(caller: Caller, title: str, text: str, picture: Encoded | None = None) -> Handout:
    """Writes a handout that nobody has yet, or rewrites the one that has this title."""
    realm, title = realm_entry.run_by(caller, "+handout"), prose.title(title)
    return rewrite(caller, titled(realm, title) or Handout(realm=realm, title=title), text, picture)


@transaction.atomic
def rewrite(
    caller: Caller,
    handout: Handout,
    text: str,
    picture: Encoded | None = None,
    *,
    title: str = "",
    no_picture: bool = False,
) -> Handout:
    """Changes a handout. It keeps its title and its picture, unless told otherwise."""
    realm = realm_entry.run_by(caller, "+handout")
    text, picture_id = prose.body(text, "a handout"), None if no_picture else handout.picture_id
    if not (text or picture or picture_id):
        raise Refusal("usage", "A handout needs some words or a picture. Give one.")
    handout.title = prose.title(title) if title else handout.title
    if (other := titled(realm, handout.title)) and other != handout:
        raise Refusal("rule", f"There is a handout called {other.title} already. Rename that one.")
    live = Handout.objects.filter(realm=realm.id, deleted=None).exclude(id=handout.id)
    if live.count() >= MOST["handout"]:
        raise Refusal("limit", f"The limit is {MOST['handout']} handouts in a realm. Delete some.")
    handout.deleted = None
    change(handout, text, _kept(realm, picture) if picture else picture_id)
    return handout


def change(handout: Handout, text: str, picture_id: int | None) -> None:
    """Saves a new text and picture, and keeps the last. It checks no rights."""
    spare = None
    if handout.pk and (text, picture_id) != (handout.text, handout.picture_id):
        spare = handout.earlier_picture_id
        handout.earlier, handout.earlier_picture_id = handout.text, handout.picture_id
        Showing.objects.filter(handout=handout).update(read=False)
    handout.text, handout.picture_id = text, picture_id
    handout.save()
    if spare not in (handout.picture_id, handout.earlier_picture_id):
        album.discard(spare)


def _kept(realm: Realm, picture: Encoded) -> int:
    """Stores a picture. If the realm is full, those of deleted handouts make way."""
    try:
        return album.keep(realm, picture)
    except Refusal:
        _forget(Handout.objects.filter(realm=realm.id).exclude(deleted=None).exclude(picture=None))
        return album.keep(realm, picture)


def _forget(rows: QuerySet) -> None:
    pictures = [each for pair in rows.values_list("picture", "earlier_picture") for each in pair]
    rows.delete()
    album.discard(*pictures)


@transaction.atomic
def delete(caller: Caller, handout: Handout) -> str:
    realm = realm_entry.run_by(caller, "+handout/delete")
    recovery.delete(handout)
    _forget(recovery.past_recovery(Handout.objects.filter(realm=realm.id)))
    _withdraw(handout, None)
    return f"You delete the handout {handout.title}, and no player has it now."


def restore(caller: Caller, handout: Handout) -> str:
    rewrite(caller, handout, handout.text)
    return f"The handout {handout.title} is back. {holders_sentence(handout)}"


@transaction.atomic
def revert(caller: Caller, handout: Handout) -> str:
    """Swaps a handout's text and picture with those before."""
    realm_entry.run_by(caller, "+handout/revert")
    change(handout, recovery.earlier_text(handout), handout.earlier_picture_id)
    return f"{handout.title} is as it was before its last change."


@transaction.atomic
def give(caller: Caller, handout: Handout, to: Sequence[Account] | None) -> list[Account]:
    """Gives a handout to some members, or with None to all. Returns those who lacked it."""
    realm = realm_entry.run_by(caller, "+handout/give")
    if handout.deleted:
        raise Refusal("rule", f"{handout.title} is deleted. Restore it first.")
    for account in to or ():
        if not membership.belongs(account, realm):
            raise Refusal("rule", f"{account.username} is not in {realm.title}. Invite them first.")
    had = set(Showing.objects.filter(handout=handout).values_list("account", flat=True))
    everyone = [each for each in membership.members_of(realm) if each != caller.account]
    new = [account for account in (everyone if to is None else to) if account.id not in had]
    Showing.objects.bulk_create(Showing(handout=handout, account_id=each.id) for each in new)
    if to is None:
        handout.everyone = True
        handout.save(update_fields=["everyone"])
    for account in new:
        if not account.sessions.count() and len(new) <= membership.CROWD:
            text = f"You have a new handout in {realm.title}: {handout.title}."
            topic, page = _topic(handout, account.id), page_of(realm, handout)
            outbox.notify(account, text, realm=realm, topic=topic, page=page, keep=False)
    return new


@transaction.atomic
def take_back(caller: Caller, handout: Handout, whom: Sequence[Account] | None) -> str:
    """Takes a handout from some players, or with None from all."""
    realm = realm_entry.run_by(caller, "+handout/take")
    if handout.everyone and whom is not None:  # the others keep it
        others = (each for each in membership.members_of(realm) if each != caller.account)
        kept = (Showing(handout=handout, account_id=each.id) for each in others)
        Showing.objects.bulk_create(kept, ignore_conflicts=True)
    handout.everyone = False
    handout.save(update_fields=["everyone"])
    _withdraw(handout, whom)
    _showings(handout, whom).delete()
    return f"You take back {handout.title}. {holders_sentence(handout)}"


def _showings(handout: Handout, whom: Sequence[Account] | None) -> QuerySet:
    rows = Showing.objects.filter(handout=handout)
    return rows if whom is None else rows.filter(account__in=[each.id for each in whom])


def _withdraw(handout: Handout, whom: Sequence[Account] | None) -> None:
    """Stops any email about it that has not yet gone."""
    unread = _showings(handout, whom).filter(read=False).values_list("account", flat=True)
    for account_id in unread[: membership.CROWD]:
        outbox.withdraw(_topic(handout, account_id))


def _topic(handout: Handout, account_id: int) -> str:
    return f"handout:{handout.id}:{account_id}"


def page_of(realm: Realm, handout: Handout) -> str:
    return f"realms/{realm.key}/handouts/{handout.id}/"


def holders(handouts: Sequence[Handout]) -> dict[int, list[str]]:
    """The names of those who have each handout, by its id. This is for referees."""
    found: dict[int, list[str]] = defaultdict(list)
    rows = Showing.objects.filter(handout__in=[each for each in handouts if not each.everyone])
    for number, name in rows.order_by("id").values_list("handout", "account__username"):
        found[number].append(name)
    return {each.id: ["everyone"] if each.everyone else found[each.id] for each in handouts}


def holders_sentence(handout: Handout) -> str:
    who = holders([handout])[handout.id]
    return f"It is given to {names.some_of(who)}." if who else "No player has it."


def unread(account: Account) -> QuerySet:
    """The showings that the account has not opened, in the realms that it still belongs to."""
    rows = Showing.objects.filter(account=account.id, read=False, handout__deleted=None)
    return rows.filter(handout__realm__in=membership.realms_of(account))


def mark_read(account: Account, handout: Handout) -> None:
    Showing.objects.filter(account=account.id, handout=handout, read=False).update(read=True)


def count_unread(account: Account) -> int:
    return unread(account).count()
