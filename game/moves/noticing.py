"""Tells each player whom they have lost track of, and whom they perceive again."""

from collections.abc import Mapping
from typing import Self

from msgspec.structs import replace

from ..board import fog
from ..core.event import Event, Viewer, Who
from ..core.play import Play
from ..core.ruleset.perception import Unseen, foggy, unseen_in, veiled_in
from ..core.state import Encounter
from ..refusal import Refusal


class PerceptionChanged(Event, tag="PerceptionChanged", frozen=True):
    """Some combatants are perceived by others than before.

    A player's view keeps those that changed for them: `lost` as they were, `found` as they are.
    """

    lost: tuple[Who, ...] = ()  # as they were before
    found: tuple[Who, ...] = ()  # the same characters, as they are now
    observers: tuple[Who, ...] | None = None  # for referees: all who are in the fight
    fog: bool | None = None  # then the observers are just the players' characters

    def seen_by(self, viewer: Viewer) -> Self | None:
        if viewer.referee:
            return self if not self.fog or any(map(self.for_one, self.observers or ())) else None
        pairs = list(zip(self.lost, self.found, strict=True))
        lost = tuple(was for was, now in pairs if viewer.sees(was) and not viewer.sees(now))
        found = tuple(now for was, now in pairs if viewer.sees(now) and not viewer.sees(was))
        return replace(self, lost=lost, found=found, observers=None) if lost or found else None

    def for_one(self, observer: Who) -> Self | None:
        """Gives what has changed for one of its observers."""
        return self.seen_by(Viewer(frozenset({observer.id})))


def watched(state: Encounter, by_a_deed: bool = True) -> Mapping[int, Unseen] | None:
    """Gives who is unseen, for `tell`. In fog, what a deed brings into sight is news at peace."""
    if state.schedule.running or not foggy(state):
        return state.unseen
    return unseen_in(state) if by_a_deed else None


def tell(play: Play) -> None:
    """Tells of what has changed in who perceives whom, since this was last called."""
    now, was = play.state, play.noticed
    if was is None or (unseen := watched(now) or {}) is was or was == unseen:
        return
    play.noticed, in_fog = unseen, foggy(now)
    people = now.schedule.combatants
    if now.board and in_fog and not now.schedule.running:
        people = now.board.places
    fighting = [who for who in people if not now.sheets[who].hidden]
    # In fog every step changes which NPCs see each other, and that is no news.
    observers = [who for who in fighting if not (in_fog and now.sheets[who].npc)]
    # The hidden are left out of both, so that their coming and going changes nothing.
    watchers = ((), *((who,) for who in observers))

    def missed_by(who: int, earlier: bool) -> list[bool]:
        veil = (was if earlier else unseen).get(who)
        return [bool(veil and veil.hides_from(watcher)) for watcher in watchers]

    differing = (who for who in fighting if was.get(who) != unseen.get(who))
    if changed := [who for who in differing if missed_by(who, True) != missed_by(who, False)]:
        names = {who: now.sheets[who].name for who in fighting}
        play.emit(
            PerceptionChanged(
                tuple(Who(who, names[who], was.get(who, False)) for who in changed),
                tuple(Who(who, names[who], unseen.get(who, False)) for who in changed),
                tuple(Who(who, names[who]) for who in observers),
                in_fog or None,
            )
        )


def require_perceived(play: Play, who: int, other: int) -> None:
    """Refuses what cannot be done blind. Call it first: other refusals tell how `other` is."""
    if play.state.knows_of(who, other) and not play.state.perceives(who, other):
        name, unseen = play.sheet(who).name, play.sheet(other).name
        fix = "Move to where there is a clear line" if _behind_walls(play, who, other) else ""
        raise Refusal("rule", f"{name} does not perceive {unseen}. {fix or f'Try +find {unseen}'}.")


def _behind_walls(play: Play, who: int, other: int) -> bool:
    """Of one who is also invisible or in the dark, even that much would tell something."""
    veil = veiled_in(play.state).get(other)
    return not (veil and veil.hides_from((who,))) and fog.hides(play.state, who, other)
