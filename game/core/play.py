"""One intent being played out: rules read the state here, roll, and add events."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager

from msgspec import Struct
from msgspec.structs import replace

from ..refusal import Refusal
from ..rolling.dice import Dice, Misloaded
from .effects import Effect, format1
from .event import Event, Who
from .intents import Attack
from .ruleset.interfaces import DOWN, RuleSet
from .ruleset.perception import Unseen
from .schedule_events import Counted, QueueSet
from .sheet import BYSTANDER, PowerState, Sheet
from .sheet_events import Adjusted, ConditionsChanged, EffectsChanged, PoolsMoved, PowerStatesSet
from .state import Encounter, Go, Schedule

_GOLESS = DOWN | {BYSTANDER}


class Play:
    """The state changes only by `emit`. After a Refusal the whole Play is thrown away."""

    schedule: Schedule  # that of the state

    def __init__(self, state: Encounter, rules: RuleSet, dice: Dice) -> None:
        self.state, self.schedule = state, state.schedule
        self.rules = rules
        self.dice = dice
        self.events: list[Event] = []
        self.spent = False  # the last action of the go was taken
        self.move_failed = False  # a move was paid for, but its power did not work
        self.attack: Attack | None = None  # the latest that +overrule could change
        self.ruled: Attack | None = None  # one that lands late, with the referee's verdict
        self.delayed_deed: Attack | None = None  # declared earlier, and made now on its own go
        self.noticed: Mapping[int, Unseen] | None = None  # who was unseen, as players were told
        self._contact: tuple[int, Collection[int]] = (0, ())
        self._bound_for: tuple[int, Unseen] | None = None

    def emit(self, event: Event) -> None:
        self.state = state = event.apply(self.state)
        self.schedule = state.schedule
        self.events.append(event)

    @property
    def waiting(self) -> tuple[Go, ...]:
        """The goes that have not begun."""
        return self.schedule.queue[self.schedule.begun :]

    def option(self, name: str) -> str:
        return self.state.scene.options[name]

    def trial(self) -> "Play":
        """Gives a play from the same state, on which to try something that rolls no dice."""
        return Play(self.state, self.rules, self.dice)

    def attempt(self, deed: Callable[[], object]) -> Refusal | None:
        """Does something that nobody has just typed. If it is refused, nothing of it is left."""
        kept, events, dice = vars(self).copy(), len(self.events), self.dice
        loaded, again, thrown = list(dice.loaded), list(dice.again), len(dice.thrown)
        try:
            deed()
        except Misloaded:
            raise  # the referee's slip, which they must hear of
        except Refusal as refusal:
            vars(self).update(kept)
            dice.loaded, dice.again = loaded, again
            del self.events[events:], dice.thrown[thrown:]
            return refusal
        return None

    def sheet(self, who: int) -> Sheet:
        return self.state.sheets[who]

    def who(self, who: int) -> Who:
        sheet = self.state.sheets[who]
        if not (sheet.hidden or self._bound_for or self.state.unseen):
            return Who(who, sheet.name)
        named = Who.of(self.state, who)
        if self._bound_for and self._bound_for[0] == who and named.hidden is not True:
            named = replace(named, hidden=self._bound_for[1].along_with(named.unseen))
        if named.hidden and who in self._contact[1]:
            return named.perceived_by(self._contact[0])
        return named

    def contact(self, actor: int, others: Collection[int]) -> AbstractContextManager[None]:
        """Wraps a deed, so that its doer is told what it does to others whom they cannot see."""
        return _Contact(self, (actor, others))

    @contextmanager
    def bound_for(self, who: int, unseen_there: Unseen | None) -> Iterator[None]:
        """Wraps a move, so that its length is told only to those who perceive both of its ends."""
        outer, self._bound_for = self._bound_for, unseen_there and (who, unseen_there)
        try:
            yield
        finally:
            self._bound_for = outer

    def stats(self, who: int) -> dict[str, int]:
        return self.rules.sheets.full(self.state.sheets[who])

    def now(self, who: int) -> dict[str, int]:
        return self.rules.sheets.now(self.state.sheets[who])

    def conditions(self, who: int) -> tuple[str, ...]:
        return self.rules.sheets.conditions(self.state.sheets[who])

    def standing(self, who: int) -> bool:
        return self.rules.sheets.standing(self.state.sheets[who])

    def takes_goes(self, who: int) -> bool:
        """Whether they are standing, and no bystander."""
        return _GOLESS.isdisjoint(self.rules.sheets.conditions(self.state.sheets[who]))

    def counter(self, who: int, name: str) -> int:
        combatant = self.schedule.combatants.get(who)
        return combatant.counters.get(name, 0) if combatant else 0

    def count(self, who: int, **values: int) -> None:
        """Sets counters that last while `who` is in the encounter."""
        combatant, changed = self.schedule.combatants.get(who), {}
        for name, value in values.items():
            if value != (combatant.counters.get(name, 0) if combatant else 0):
                changed[name] = value
        if changed:
            self.emit(Counted(who, changed))

    def forget(self, who: int, prefixes: str | tuple[str, ...]) -> None:
        """Clears each of a combatant's counters whose name starts so."""
        counters = self.schedule.combatants[who].counters
        if stale := {name: 0 for name in counters if name.startswith(prefixes)}:
            self.emit(Counted(who, stale))

    def note(self, who: int, values: dict[str, int]) -> None:
        """Deprecated: what a sheet's counters held now has fields and events of its own."""
        counters = format1().counters_of(self.sheet(who))
        if changed := {k: v for k, v in values.items() if counters.get(k, 0) != v}:
            self.emit(format1().SheetCounted(who, changed))

    def set_power_states(self, who: int, states: dict[str, PowerState]) -> None:
        """Sets the state of each of these powers, and tells nobody."""
        sheet = self.sheet(who)
        if changed := {n: state for n, state in states.items() if sheet.power_state(n) != state}:
            self.emit(PowerStatesSet(who, changed))

    def change_power(self, who: int, name: str, **changes: object) -> None:
        """Changes some fields of one power's state, and tells nobody."""
        self.set_power_states(who, {name: replace(self.sheet(who).power_state(name), **changes)})

    def set_waiting(self, goes: Iterable[Go]) -> None:
        """Sets the goes to come. A bystander's are left out, under any scheduler."""
        sheets = self.state.sheets
        if (waiting := tuple([go for go in goes if not sheets[go.who].bystander])) != self.waiting:
            self.emit(QueueSet(waiting))

    def mark(self, who: int, *conditions: str) -> None:
        held = self.state.sheets[who].conditions
        if gained := tuple([c for c in conditions if c not in held]):
            self.emit(ConditionsChanged(self.who(who), gained=gained))

    def unmark(self, who: int, *conditions: str) -> None:
        held = self.state.sheets[who].conditions
        if held and (cleared := tuple([c for c in conditions if c in held])):
            self.emit(ConditionsChanged(self.who(who), cleared=cleared))

    def watching(self, who: int) -> AbstractContextManager[None]:
        """Wraps a change of numbers, and tells of the conditions that follow from it."""
        return _Watch(self, who, self.state.sheets[who])

    def move_pools(self, who: int, amounts: dict[str, int]) -> None:
        """Silent, and unwatched: for a rule that tells of the change in its own event."""
        if moved := {pool: amount for pool, amount in amounts.items() if amount}:
            self.emit(PoolsMoved(who, moved))

    def adjust(self, who: int, amounts: dict[str, int], how: str, cause: str = "") -> None:
        """Moves pools, and tells of it."""
        with self.watching(who):
            self.move_pools(who, amounts)
            sizes = {pool: abs(amount) for pool, amount in amounts.items() if amount}
            self.emit(Adjusted(self.who(who), how, cause, sizes, self.now(who)))

    def set_effects(self, who: int, effects: Iterable[Effect]) -> None:
        """Replaces a character's effects, and tells of the conditions that follow."""
        sheet = self.sheet(who)
        if (effects := tuple(effects)) != sheet.effects:
            with self.watching(who):
                # By way of a sheet, which turns a deprecated, untyped effect into today's.
                self.emit(EffectsChanged(who, replace(sheet, effects=effects).effects))

    def put_effect(self, who: int, effect: Effect) -> None:
        """Adds an effect, in place of any of the same kind and name."""
        same = effect.kind, effect.name
        kept = (old for old in self.sheet(who).effects if (old.kind, old.name) != same)
        self.set_effects(who, (*kept, effect))

    def drop_effects(self, who: int, *kinds: type[Effect]) -> None:
        """Removes every effect of these kinds."""
        if effects := self.state.sheets[who].effects:
            self.set_effects(who, (effect for effect in effects if not isinstance(effect, kinds)))

    def swap_effect(self, who: int, old: Effect, new: Effect | None) -> None:
        """Puts `new` in the place of that very effect, or with None removes it."""
        effects = (new if effect is old else effect for effect in self.sheet(who).effects)
        self.set_effects(who, filter(None, effects))


class _Contact(Struct):
    play: Play
    other: tuple[int, Collection[int]]  # the contact that the play does not have just now

    def __enter__(self) -> None:
        self.play._contact, self.other = self.other, self.play._contact

    def __exit__(self, *_: object) -> None:
        self.play._contact = self.other


class _Watch(Struct):
    play: Play
    who: int
    sheet: Sheet  # as it was

    def __enter__(self) -> None:
        pass

    def __exit__(self, fault: object, *_: object) -> None:
        play, who = self.play, self.who
        if fault or (sheet := play.state.sheets[who]) is self.sheet:
            return
        figure = play.rules.sheets.figured_conditions
        if (after := figure(sheet)) != (before := figure(self.sheet)):
            gained = tuple([c for c in after if c not in before])
            cleared = tuple([c for c in before if c not in after])
            play.emit(ConditionsChanged(play.who(who), gained, cleared, figured=True))
            play.rules.combat.react(play, who, set(gained), set(cleared))
