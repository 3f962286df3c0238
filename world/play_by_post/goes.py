"""Tells whoever is away that a fight waits for them, by one email for a go.

The outbox holds only which go it is. The words are made as the email leaves, so that they are
fresh, and none leaves if the go has passed or the player has come back.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any

from django.conf import settings
from django.utils import timezone
from evennia.accounts.models import AccountDB
from evennia.server import signals

from ...game.core.event import SPECTATOR, Event, Viewer
from ...game.core.sheet import Sheet
from ...game.core.state import Encounter, Schedule
from ...game.moves.orders import OrdersUsed
from ..access.callers import Caller
from ..encounters import audience, recap
from ..models.between_games.notices import Tally
from ..models.play import Absence
from ..models.realms import Letter, Realm
from ..narration.spoken import Spoke
from ..notices import contacts, emails, outbox, timers
from ..notices.emails import Email
from ..notices.kinds import Kind
from ..notices.rations import DAY, Ration
from ..output import links
from ..output.layout import in_sentences
from ..output.messages import Message, notice
from ..realms import members
from ..storage import registry, tables
from ..storage.sheets import keepers, sheet_of
from ..storage.tables import Table
from ..things import Account, characters_of, thing

_ONCE = Ration("told", 1, 35 * DAY)  # longer than the longest timer
_SYNCED = 5  # seconds after a start, by when the portal has said who is still connected


@dataclass(frozen=True)
class Wait:
    """A go that waits for a person."""

    table: Table
    encounter_id: int | None
    number: int
    who: int
    sheet: Sheet

    def topic(self, account: Account) -> str:
        return f"go:{account.id}:{self.encounter_id}:{self.number}:{self.who}"

    def players(self) -> list[Account]:
        """Those who can play it: a character's owner, or an NPC's keeper, or else the referees."""
        realm = self.table.realm
        if not (self.sheet.npc or self.sheet.auto):
            return list(filter(None, [members.owner_of(thing(self.who))]))
        return [_account(number) for number in _drivers(realm, self.who, self.sheet)]


def _drivers(realm: Realm, who: int, sheet: Sheet) -> list[int]:
    keeper = None if sheet.auto else keepers(realm.id).get(who)
    return [keeper] if keeper else sorted(registry.referee_ids(realm.id))


def _account(number: int) -> Account:
    return AccountDB.get_cached_instance(number) or AccountDB.objects.get(id=number)


def start() -> None:
    audience.saving.connect(_saving)
    signals.SIGNAL_ACCOUNT_POST_LAST_LOGOUT.connect(_logged_out)
    emails.writers[Kind.GOES] = _email


def _awaited(schedule: Schedule) -> tuple[int, int, bool] | None:
    """The number of the go that waits, whose it is, and whether play has stalled."""
    if schedule.up is None or schedule.paused or schedule.asked or not schedule.running:
        return None
    return schedule.goes, schedule.up, schedule.stalled


def _wait_at(table: Table) -> Wait | None:
    if (go := _awaited(table.schedule)) is None:
        return None
    number, who, _stalled = go
    return Wait(table, table.encounter_id, number, who, sheet_of(table.realm, who))


def _waits() -> Iterator[Wait]:
    return filter(None, map(_wait_at, map(tables.table_in, set(tables.seats().values()))))


def waiting_for(account: Account) -> list[Wait]:
    """The goes that wait for this account, in any realm."""
    own = {character.id for character in characters_of(account)}
    found = []
    for wait in _waits():
        played = not (wait.sheet.npc or wait.sheet.auto)
        drivers = () if played else _drivers(wait.table.realm, wait.who, wait.sheet)
        if (played and wait.who in own) or account.id in drivers:
            found.append(wait)
    return found


def _saving(
    table: Table, before: Encounter, after: Encounter, encounter_id: int | None, **_: Any
) -> None:
    if (go := _awaited(after.schedule)) is None or go == _awaited(before.schedule):
        return
    number, who, _stalled = go
    if tables.online(who):
        return
    sheet = after.sheets[who]
    if sheet.npc and not contacts.email_is_on():
        return
    wait = Wait(table, encounter_id, number, who, sheet)
    players = wait.players()
    if not any(map(outbox.is_connected, players)):
        for account in players:
            _queue(account, wait)
    elif not (sheet.npc or sheet.auto):  # as another of their characters
        outbox.notify(players[0], _elsewhere(wait), realm=table.realm, kind=Kind.GOES, keep=False)


def _elsewhere(wait: Wait) -> str:
    name = wait.sheet.name
    return f"{name} is up in {wait.table.realm.title}. Type ic {name} to play."


def reminders(account: Account) -> list[Message]:
    """For a login: where the account is up, other than as the character that it now plays."""
    found = []
    for wait in waiting_for(account):
        if not (wait.sheet.npc or wait.sheet.auto or tables.online(wait.who)):
            found.append(notice(_elsewhere(wait), type="news"))
    return found


def _queue(account: Account, wait: Wait, delay: float = 0) -> None:
    topic, realm = wait.topic(account), wait.table.realm
    if realm.solo and not registry.member_ids(realm.id) - {account.id}:
        return  # nobody is kept waiting
    if contacts.wants(account, Kind.GOES) and not _ONCE.spent(topic):
        emails.queue(account, Kind.GOES, realm=realm, topic=topic, wait=delay)


def resume() -> None:
    """Tells those whom a crash cut off on their go, as they never logged out."""
    timers.ring_in(("goes", "resume"), _SYNCED, _tell_the_cut_off)


def _tell_the_cut_off(_alarm: object) -> None:
    if not contacts.email_is_on():
        return
    lately = timezone.now() - timedelta(seconds=_ONCE.seconds)  # or they might be told twice
    queued = set(Letter.objects.filter(kind=Kind.GOES).values_list("topic", flat=True))
    for wait in _waits():
        if any(map(outbox.is_connected, players := wait.players())):
            continue
        for account in players:
            recent = account.last_login and account.last_login > lately
            if recent and wait.topic(account) not in queued:
                _queue(account, wait, settings.HSR_AWAY_SECONDS)


def _logged_out(sender: Account, **_: Any) -> None:
    """Someone who leaves on their go is told too, since their link may have been dead."""
    if not contacts.wants(sender, Kind.GOES):
        return
    waits = waiting_for(sender)
    # They have seen the other goes pass, so one that an undo brings back is news.
    told = Tally.objects.filter(key__startswith=_ONCE.key(f"go:{sender.id}:"))
    told.exclude(key__in=[_ONCE.key(wait.topic(sender)) for wait in waits]).delete()
    for wait in waits:
        _queue(sender, wait, settings.HSR_AWAY_SECONDS)


def _fit_to_send(wait: Wait, event: Event) -> bool:
    """Email is forwarded, and read over shoulders. It holds no secret, even the reader's own."""
    if isinstance(event, Spoke):
        return not event.to
    if isinstance(event, OrdersUsed):  # a referee's, for an NPC, may name someone hidden
        return not wait.sheet.npc
    return event.audience() == "table"


def _email(letter: Letter) -> Email | None:
    account, topic = letter.account, letter.topic
    wait = next((each for each in waiting_for(account) if each.topic(account) == topic), None)
    if wait is None or outbox.is_connected(account) or _ONCE.spent(topic):
        return None
    table, sheet = wait.table, wait.sheet
    realm, secret = table.realm, sheet.npc and sheet.hidden
    viewer = SPECTATOR if secret or sheet.auto else Viewer(frozenset({wait.who}))
    lead = f"You are up, as {sheet.name}, in {realm.title}."
    if sheet.auto:
        lead = f"You are up in {realm.title}: automatic play has stopped, until +enc/next."
    elif secret:
        lead = f"You are up in {realm.title}: the fight waits for you."
    caller = Caller(realm, table.room, viewer, thing(_ears(account, wait)), account)
    parts = recap.for_sending(caller, table, partial(_fit_to_send, wait))
    told = (in_sentences([block for message in part for block in message.blocks]) for part in parts)
    deadline = recap.deadline_words(table, account) or "No deadline is set yet."
    body = "\n\n".join(filter(None, [f"{lead} {deadline}", f"Play: {links.page('play/')}", *told]))
    return Email(f"You are up in {realm.title}", body, partial(_ONCE.use, topic))


def _ears(account: Account, wait: Wait) -> int:
    """The character whose recap it is: the one who is up, or the one that an NPC's player left."""
    if not (wait.sheet.npc or wait.sheet.auto):
        return wait.who
    own = [character.id for character in characters_of(account)]
    left = Absence.objects.filter(encounter=wait.encounter_id, character__in=own).order_by("since")
    return left.values_list("character", flat=True).last() or wait.who
