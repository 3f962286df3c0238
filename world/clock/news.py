"""Tells a realm that its clock has moved, and each player what that did to their own sheet."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from django.db import transaction

from ...game.clock.passing import ClockMoved, Difference, difference
from ...game.core.state import Scene
from .. import pacing
from ..access import whereabouts
from ..access.callers import Caller, viewer_of
from ..models.realms import Letter
from ..narration.clock import LISTED, clock_words, difference_words, moved_message
from ..notices import outbox
from ..output import sending
from ..realms import members
from ..storage import registry
from ..things import thing
from .reworking import Changed

_FOR = "clock for "  # and a character's id: the topic of a letter that has no account yet
_AT_ONCE = 10  # letters addressed by the clock's own command; any more follow between others


def start() -> None:
    """Addresses the letters that a crash or a reload came before."""
    pacing.spread(_address_letters())


def _address_letters() -> Iterator[None]:
    """Hands one letter at a time to the outbox, since it is slow to find a character's account."""
    unaddressed = Letter.objects.filter(account=None, topic__startswith=_FOR).order_by("id")
    while letter := unaddressed.first():
        character = thing(int(letter.topic.removeprefix(_FOR)))
        with transaction.atomic():
            if character and (owner := members.owner_of(character)):
                outbox.notify(owner, letter.text, realm=registry.realm_by_id(letter.realm_id))
            letter.delete()
        yield


def tell(caller: Caller, event: ClockMoved, changed: Changed) -> None:
    """Call it in the transaction that moves the clock. Nobody is told unless that commits."""
    realm = caller.realm
    scene = Scene(options=registry.options_of(realm))
    present = whereabouts.sessions_in(realm)

    @cache
    def change_to(who: int) -> Difference:
        return changed[who].news or difference(changed[who].before, changed[who].after, scene)

    def letter(who: int) -> Letter:
        words = difference_words(changed[who].after.name, change_to(who))
        text = f"In {realm.title}: {clock_words(event)} {words}"
        return Letter(realm_id=realm.id, topic=f"{_FOR}{who}", text=text)

    def address() -> None:
        letters = _address_letters()
        if len(list(islice(letters, _AT_ONCE))) == _AT_ONCE:
            pacing.spread(letters)

    def show() -> None:
        for session in present:
            viewer = viewer_of(realm, session.account, session.puppet)
            known = sorted(filter(viewer.knows, changed), key=lambda who: changed[who].after.npc)
            seen = (who for who in known if change_to(who) != Difference())
            told = [(changed[who].after.name, change_to(who)) for who in islice(seen, LISTED + 1)]
            sending.send(session, [moved_message(event, told)])

    playing = {session.puppet.id for session in present}
    away = [who for who, each in changed.items() if not (each.after.npc or who in playing)]
    transaction.on_commit(show, robust=True)
    if Letter.objects.bulk_create(letter(who) for who in away if change_to(who) != Difference()):
        transaction.on_commit(address, robust=True)
