"""Does for a party what a referee would, one step at a time.

Each step is chosen from what is stored, and is stored with its progress in one transaction. So
`wake` may be called at any time, and a crash leaves only a step that is still to be taken.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import filterfalse
from time import time
from typing import Any

from django.db import DatabaseError
from evennia.utils import logger
from msgspec.structs import replace

from ...game.adventures import script
from ...game.adventures.moves import Refresh, TellStory
from ...game.adventures.prepared import PLAYERS, Prepared
from ...game.adventures.progress import Bout, Progress
from ...game.campaign.experience import Award
from ...game.core import intents
from ...game.core.event import Event
from ...game.core.schedule_events import Decided, Ended
from ...game.history.steps import Step, run
from ...game.refusal import Refusal
from ...game.rolling.checks import Check
from ...game.rolling.rolls import Rolled
from ...game.rosters.taking import Rebuilt
from ...game.text.names import fold
from .. import pacing
from ..access.callers import Caller
from ..characters import lookup, npcs
from ..encounters import actions
from ..models.realms import Realm
from ..notices import timers
from ..output import sending
from ..output.messages import error
from ..realms import travel
from ..roster import screens as roster
from ..storage import adventures, registry, sheets, tables
from ..storage.tables import Table
from ..storage.transactions import all_or_nothing
from ..things import thing
from . import coaching, screens
from .party import Party, Wait
from .prepared import Staging

_RETRY = 5  # seconds, after the database has failed
_staging: dict[int, Staging] = {}  # by realm
_prompted: dict[int, dict[int, object]] = {}  # by realm and character, what they were last told


def wake(realm: Realm, seconds: float = 0) -> None:
    """Has a copy take its next step, as soon as the game is idle."""
    if realm.is_adventure:
        timers.ring_in(("adventure", realm.id), seconds, _ring)


def forget(realm: Realm) -> None:
    """Drops all that is held in memory for a copy."""
    timers.cancel(("adventure", realm.id))
    _staging.pop(realm.id, None)
    _prompted.pop(realm.id, None)


def _ring(key: Any) -> None:
    pacing.alone(partial(_go_on, key))


def _go_on(key: Any) -> None:
    try:
        party = adventures.progress_of(key[1]) and Party.of(registry.realm_by_id(key[1]))
        if party and _try_a_step(party):
            wake(party.realm)
        elif party:
            _prompt(party)
    except DatabaseError as fault:
        logger.log_err(f"An adventure could not be saved, and will try again: {fault}")
        timers.ring_in(key, _RETRY, _ring)


def _try_a_step(party: Party) -> bool:
    """A fight that the rules will not start counts as lost, so that another hero may try it."""
    try:
        return take_step(party)
    except Refusal as refusal:
        for character in party.present():
            sending.send_to(character, [error(refusal)])
        due = isinstance(party.step, script.Fight) and party.progress.bout is Bout.DUE
        return due and commit(party, replace(party.progress, bout=Bout.RETRY))


def take_step(party: Party) -> bool:
    """Does the next thing that needs no player, and says whether there was one."""
    present = party.present()
    if strays := [character for character in present if character.location != party.room]:
        travel.put(strays[0], party.room)
        return True
    if new := {c.db_account_id for c in present} - {*party.progress.joined}:  # by +realm/join
        return commit(party, replace(party.progress, joined=(*party.progress.joined, *new)))
    if party.table.schedule.running:
        return _keep_fight_going(party)
    if party.progress.bout in (Bout.ON, Bout.WON, Bout.LOST):
        return _after_fight(party)
    return bool(party.heroes()) and (_hand_out_rewards(party) or _follow_script(party))


def commit(party: Party, progress: Progress, *deeds: intents.Intent) -> bool:
    """Stores the progress and carries out the intents, all or none."""
    with all_or_nothing():
        adventures.save_progress(party.realm, progress)
        for intent in deeds:
            actions.perform(party.director, intent)
    return True


def roll(
    party: Party, caller: Caller, intent: intents.Intent, read: Callable[[list[Event]], str]
) -> bool:
    """Carries out a check or a question, and takes the branch that `read` finds in its events."""
    step, table = party.step, party.table
    assert isinstance(step, script.Fork)
    before, dice = table.state(intent.characters()), table.dice()
    after, steps = run(before, intent, dice)
    progress = party.progress.past_step(party.script, step.branch_for(read(list(steps[0].events))))
    with all_or_nothing():
        adventures.save_progress(party.realm, progress)
        actions.conclude(table, before, after, steps, dice, caller)
    return True


def _follow_script(party: Party) -> bool:
    step, progress, heroes = party.step, party.progress, party.heroes()
    if step is None:
        return False
    past = progress.past_step(party.script)
    match step:
        case script.Say(text):
            return commit(party, replace(past, story=text), TellStory(text=text))
        case script.Ending(text):
            ended = replace(past, story=text, ended=True)
            return commit(party, ended, TellStory(text=text, title="The End"))
        case script.Open(way):
            ways = (*progress.opened.get(progress.room, ()), way)
            return commit(party, replace(past, opened=progress.opened | {progress.room: ways}))
        case script.Reward():
            return commit(party, replace(past, rewards=(*progress.rewards, step)))
        case script.Trial():
            check = Check(
                who=heroes[0], others=tuple(heroes[1:]), dice=step.text, target=step.target
            )
            try:
                return roll(party, party.director, check, _made_or_missed)
            except Refusal:  # a sheet of the player's own makes the roll's name mean something else
                return commit(party, progress.past_step(party.script, script.MISSED))
        case script.Fight() if progress.bout is Bout.DUE:
            return _begin_fight(party, step, heroes)
    return False


def _made_or_missed(events: list[Event]) -> str:
    made = any(isinstance(event, Rolled) and event.success for event in events)
    return script.MADE if made else script.MISSED


def _hand_out_rewards(party: Party) -> bool:
    """Gives one hero one reward that they have not had."""
    progress = party.progress
    for who in party.heroes():
        if (had := progress.paid.get(who, 0)) < len(progress.rewards):
            xp, why = progress.rewards[had].xp, party.realm.title
            award = Award(targets=(who,), points=xp, why=why, by="the adventure", at=int(time()))
            return _give(
                party, replace(progress, paid=progress.paid | {who: had + 1}), [award] * bool(xp)
            )
        if (had := progress.equipped.get(who, 0)) < len(progress.rewards):
            powers = progress.rewards[had].powers.items()
            gifts = [intents.SetPower(targets=(who,), name=n, words=words) for n, words in powers]
            return _give(
                party, replace(progress, equipped=progress.equipped | {who: had + 1}), gifts
            )
    return False


def _give(party: Party, progress: Progress, gifts: Sequence[intents.Intent]) -> bool:
    try:
        return commit(party, progress, *gifts)
    except Refusal:  # their sheet is full, which must not hold up the story
        return commit(party, progress)


def _unrefereed(prepared: Prepared) -> Prepared:
    """Makes every NPC act and answer by itself."""
    cast = []
    for role in prepared.cast:
        answer = "" if role.sheet.standing_answer == "ask" else role.sheet.standing_answer
        cast.append(replace(role, sheet=replace(role.sheet, auto=True, standing_answer=answer)))
    return replace(prepared, cast=tuple(cast))


def _begin_fight(party: Party, step: script.Fight, heroes: list[int]) -> bool:
    """Makes one missing NPC, or with none missing starts the encounter."""
    staging = _staging.get(party.realm.id)
    wanted = (party.room.id, fold(step.encounter), len(heroes))
    if not (staging and (staging.room_id, staging.prepared.key, staging.size) == wanted):
        prepared = adventures.encounter(party.realm, step.encounter)
        if prepared is None:  # an admin has removed it
            return commit(party, party.progress.past_step(party.script))
        staging = _staging[party.realm.id] = Staging(party.table, _unrefereed(prepared), heroes)
    if missing := staging.missing():
        staging.make(missing[:1])
        return True
    del _staging[party.realm.id]
    start = staging.intent(heroes)
    cast = zip(start.targets, start.entrants, strict=True)
    allies = tuple(who for who, each in cast if each.side == PLAYERS and not each.sheet.bystander)
    story = start.opening or party.progress.story
    begun = replace(party.progress, bout=Bout.ON, allies=allies, story=story)
    commit(party, begun, Refresh(targets=tuple(heroes)), start)
    return True


def _keep_fight_going(party: Party) -> bool:
    """Pauses for an empty room, seats latecomers, lets go of who has gone, and ends a deadlock."""
    table, present = party.table, [character.id for character in party.present()]
    schedule = table.schedule
    cast = {who: sheets.sheet_of(party.realm, who) for who in schedule.combatants}
    seated = [who for who, sheet in cast.items() if not sheet.npc]
    gone = [who for who in seated if tables.online(who) and who not in present]
    late = [who for who in party.heroes() if who not in (*cast, *schedule.departed)]
    lurking = [who for who, sheet in cast.items() if sheet.hidden]
    intent: intents.Intent | None = None
    if gone:
        intent = intents.Remove(targets=tuple(gone))
    elif not seated:
        intent = intents.End()
    elif schedule.paused == bool(present):
        intent = intents.Pause(on=not present)
    elif late:
        intent = intents.Add(targets=(late[0],), ally=seated[0])
    elif lurking and not schedule.contested:  # nobody could attack them, so it would never end
        intent = intents.Hide(targets=tuple(lurking), on=False)
    if intent:
        actions.perform(party.director, intent)
    return intent is not None


def _after_fight(party: Party) -> bool:
    """Heals everyone. A win clears the foes away and goes on; a defeat waits for another try."""
    step, progress, realm = party.step, party.progress, party.realm
    heroes = tuple(who for who, sheet in sheets.sheets_in(realm).items() if not sheet.npc)
    rest = [Refresh(targets=free)] if (free := tuple(filterfalse(tables.seat_of, heroes))) else []
    if not isinstance(step, script.Fight):
        return commit(party, replace(progress, bout=Bout.DUE), *rest)
    if progress.bout is not Bout.WON:
        text = step.lost or "This time, they have the better of you."
        return commit(
            party, replace(progress, bout=Bout.RETRY, story=text), *rest, TellStory(text=text)
        )
    prepared, here = adventures.encounter(realm, step.encounter), lookup.at_table(party.director)
    parts = prepared.every_name() if prepared else ()
    cast = tuple(who for who, sheet in here.items() if sheet.npc and fold(sheet.name) in parts)
    commit(
        party,
        progress.past_step(party.script),
        *rest,
        *[intents.Destroy(targets=cast)] * bool(cast),
    )
    npcs.sweep(realm)
    return True


def note_outcome(table: Table, steps: Sequence[Step], **_: Any) -> None:
    """Stores how a fight ended, or that a hero was changed, with the command that did it."""
    realm = table.realm
    if not realm.is_adventure or (progress := adventures.progress_of(realm.id)) is None:
        return
    noted, won = progress, False
    for event in (event for step in steps for event in step.events):
        if isinstance(event, Decided):
            standing = (who.id for who in event.standing)
            won = any(w in progress.allies or not sheets.sheet_of(realm, w).npc for w in standing)
        elif isinstance(event, Ended) and progress.bout is Bout.ON:
            noted = replace(noted, bout=Bout.WON if won else Bout.LOST)
        elif isinstance(event, Rebuilt):
            noted = replace(noted, equipped=noted.equipped | {event.who.id: 0})
    if noted != progress:
        adventures.save_progress(realm, noted)


def _prompt(party: Party) -> None:
    """Tells each player what comes next, once, and gives any lesson that is due."""
    told, now = _prompted.get(party.realm.id, {}), {}
    for character in party.present():
        prompt = screens.prompt(party, character)
        now[character.id] = (prompt.wait, party.progress.room, party.progress.path)
        if prompt.wait in (Wait.NOTHING, Wait.FIGHT) or told.get(character.id) == now[character.id]:
            continue
        for session in character.sessions.all():
            messages = [screens.prompt_message(party, prompt, sending.is_page(session))]
            if prompt.wait is Wait.HERO:
                messages.insert(0, roster.list_message(Caller.playing(character), "hero"))
            sending.send(session, messages)
    _prompted[party.realm.id] = now
    coaching.teach(party)


def tell_status(party: Party, who: int) -> None:
    """Shows someone who has just come where things stand, in place of their next prompt."""
    character = thing(who)
    sending.send_to(character, [screens.status_message(party, character)])
    wait = screens.prompt(party, character).wait
    if wait is not Wait.HERO:
        told = _prompted.setdefault(party.realm.id, {})
        told[who] = (wait, party.progress.room, party.progress.path)
