"""What a rule set is made of. The core calls these, and names no rule set."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Literal, Protocol

from msgspec import Struct
from msgspec.structs import replace

from ...refusal import Refusal
from ...rolling.damage_dice import half_die
from ...rolling.notation import Sum, Under
from ...tactics.smart import SmartTactics
from ..breakable import Breakable
from ..buying.bill import Bill, Price
from ..buying.catalogue import Catalogue
from ..buying.definitions import Definitions
from ..buying.purchase import Modifier, Purchase
from ..gear import GearRules
from ..intents import Attack, Deed, Done, Intent
from ..sheet import Sheet
from ..state import Encounter, Go, Scene
from .choices import Choice, Pick, on_go, prompt_lines
from .movement import Mode, Way
from .options import Option, Ruling
from .perception import Unseen
from .reactions import Reactions

if TYPE_CHECKING:
    from ...board.attacks.reach import Reach
    from ...board.overlays import Overlay
    from ..event import Viewer
    from ..play import Play
    from .outlook import Outlook

Moves = Mapping[type[Intent], Callable[["Play", Any], None]]
# Where a go has parts, an "attack" ends it, a "half" need not, and a "full" needs all of it.
Length = Literal["attack", "half", "full"]

DOWN = frozenset({"out", "dead", "fled"})


class Characteristics(ABC):
    """How a rule set reads a sheet."""

    labels: Mapping[str, str]  # each stat's upper-case key and printed name, in printing order
    pools: tuple[str, ...]
    condition_names: tuple[str, ...]  # those that a referee may set
    extra_pools: tuple[str, ...] = ()  # what `+heal` takes beyond the pools, such as TEMP
    usual_rolls: tuple[str, ...] = ()  # what anyone can be asked to roll
    stats_example = "DEX 14"  # for a form's hint: words that `+sheet/set` takes
    power_example = "its dice"  # and that `+power` takes

    @abstractmethod
    def innate(self, sheet: Sheet) -> dict[str, int]:
        """Every full value, set or figured, without temporary changes."""

    @abstractmethod
    def figured_conditions(self, sheet: Sheet) -> tuple[str, ...]:
        """Those that follow from the numbers, such as "out"."""

    @abstractmethod
    def read_power(self, sheet: Sheet, name: str, words: str) -> str:
        """Checks what `+power` was given, and returns the words to store."""

    @abstractmethod
    def attacks(self, sheet: Sheet) -> list[dict[str, Any]]:
        """For each attack at least `name`, `damage`, `killing` and `end`. The plain one first."""

    @abstractmethod
    def check(self, sheet: Sheet, name: str, modifier: int) -> tuple[str, Sum | Under]:
        """The proper name and the dice of a characteristic or skill roll."""

    def levels_with(self, sheet: Sheet, roll: str) -> int:
        """The skill levels that `check` has counted into the roll of that proper name."""
        return 0

    def skill_names(self) -> Collection[str]:
        """The skills that the rules name, which anyone may try untrained."""
        return ()

    @property
    def definitions(self) -> Definitions:
        """How it takes a power that someone has typed."""
        return Definitions(self)

    @property
    def catalogue(self) -> Catalogue | None:
        """What points can buy, or None where the rules give no costs."""
        return None

    def bill(self, sheet: Sheet, maxima: bool = False) -> Bill | None:
        """Prices the whole sheet, or gives None where the rules give no costs.

        With `maxima`, characteristics past the normal human limits cost more.
        """
        return None

    def estimate(self, sheet: Sheet) -> Bill | None:
        """Prices each line by the catalogue, even under rules that keep no total."""
        return self.bill(sheet)

    def worth(self, modifier: Modifier, beside: Sequence[Modifier] = ()) -> Fraction:
        """Gives a modifier's value among those `beside` it. A limitation's is below 0."""
        return Fraction(modifier.value or 0)

    def price(self, purchase: Purchase) -> Price | None:
        """Prices one purchase by itself, or gives None where the rules give no costs."""
        return None

    def buy(
        self, sheet: Sheet, purchases: Mapping[str, Purchase | None]
    ) -> tuple[Sheet, dict[str, str]]:
        """Puts purchases on a sheet, with the powers, skills and stats that they give in play.

        None removes one. Also gives, by name, what is left to the referee.
        """
        raise Refusal("rule", "These rules have no point costs. Describe the power with +power.")

    def whole_attacks(self, sheet: Sheet) -> list[dict[str, Any]]:
        """Those to offer a player: not one that is `part_of` another."""
        return [attack for attack in self.attacks(sheet) if "part_of" not in attack]

    def check_stats(self, sheet: Sheet) -> None:  # noqa: B027
        """Refuses a sheet whose values the rules cannot use."""

    def refit(self, before: Sheet, after: Sheet) -> Sheet:
        """Gives `after` without the state that a change of its powers has made void.

        Whatever changes a sheet's powers must pass through this.
        """
        if before.powers == after.powers and self.powers_fit(after):
            return after
        kept = before.powers.keys() & after.powers.keys()
        states = {name: state for name, state in after.power_states.items() if name in kept}
        return self.fit_powers(before, replace(after, power_states=states))

    def fit_powers(self, before: Sheet, after: Sheet) -> Sheet:
        """Finishes `refit`. Rules that cannot tell what still fits a reserve free all of it."""
        states = after.power_states.items()
        return after.with_power_states({name: replace(s, points=0) for name, s in states})

    def powers_fit(self, sheet: Sheet) -> bool:
        """Whether every state is that of a power on the sheet, and no reserve is overfull."""
        known = sheet.power_states.keys() <= sheet.powers.keys()
        return known and self.fit_powers(sheet, sheet) == sheet

    def switched_off(self, sheet: Sheet) -> Collection[str]:
        """The powers that would be doing something if they were on."""
        return ()

    def modifiers(self, sheet: Sheet) -> dict[str, int]:
        """What each stat adds to a roll, in rules that have such a thing."""
        return {}

    def full(self, sheet: Sheet) -> dict[str, int]:
        stats = self.innate(sheet)
        for effect in sheet.effects:
            stats = stats | {k: stats[k] + v for k, v in effect.stats.items() if k in stats}
        return stats

    def now(self, sheet: Sheet) -> dict[str, int]:
        full, lost, now = self.full(sheet), sheet.lost, {}
        for pool in self.pools:
            now[pool] = full[pool] - lost.get(pool, 0)
        return now

    def conditions(self, sheet: Sheet) -> tuple[str, ...]:
        if (known := sheet.workings.get(self)) is None:
            known = (*self.figured_conditions(sheet), *sheet.conditions)
            known = sheet.workings[self] = tuple(dict.fromkeys(known)) if known[1:] else known
        return known

    def standing(self, sheet: Sheet) -> bool:
        return DOWN.isdisjoint(self.conditions(sheet))


class Part:
    """What a scheduler and a combat system both bring to a rule set."""

    options: tuple[Option, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    map_rulings: tuple[Ruling, ...] = ()  # listed only in a room that has a map
    moves: Moves = {}  # the intents that this part adds, and what carries each out

    def asides(self, play: Play, who: int) -> tuple[Choice, ...]:
        """Lists its seldom-used deeds that a combatant may do now, on their go or not."""
        return ()


class Terms(Struct, frozen=True):
    """A scheduler's own words for its units of time."""

    turn: str
    tick: str
    go: str


class Scheduler(Part, ABC):
    """Who acts when."""

    terms: Terms

    @abstractmethod
    def open_turn(self, play: Play, ambushers: tuple[int, ...]) -> None:
        """Fills the queue of the TURN that has just begun."""

    @abstractmethod
    def close_turn(self, play: Play) -> None:
        """All that happens between TURNs."""

    @abstractmethod
    def join(self, play: Play, who: int) -> None:
        """Gives a late joiner their goes."""

    @abstractmethod
    def begin_go(self, play: Play, go: Go) -> bool:
        """False if the go is over before it starts, as for one who is Stunned or down."""

    @abstractmethod
    def spend(self, play: Play, who: int, length: Length) -> None:
        """Takes an action from whoever is up, or refuses. The last one sets `play.spent`."""

    @abstractmethod
    def stand_up(self, play: Play, who: int) -> None:
        """Charges for getting up."""

    @abstractmethod
    def hold(self, play: Play, go: Go) -> None:
        """Time has run out for this go. The core ends it afterwards."""

    def offers(self, play: Play, who: int) -> tuple[Choice, ...]:
        """Lists what is left of their go to do, ending it last. Each scheduler overrides this."""
        lines = self.choices(play, play.schedule.go or Go(who, 0))
        return tuple(map(Choice.from_line, lines))

    def interruptions(self, play: Play, who: int) -> tuple[Choice, ...]:
        """Lists what a combatant may do while someone else is up."""
        return ()

    def choices(self, play: Play, go: Go) -> tuple[str, ...]:
        """Deprecated: use `choices.choices_of`."""
        return prompt_lines(on_go(play, go.who))

    def refill(self, play: Play) -> None:
        """The queue is empty: a chance to add goes before the TURN ends."""

    def settle(self, play: Play) -> None:
        """Called after every intent, for whatever a change to a sheet means to the schedule."""

    def leave(self, play: Play, who: int) -> None:
        """`who` is about to leave, or the encounter to end."""

    def movement(self, state: Encounter, rules: RuleSet, who: int) -> int | None:
        """Metres left, where the rules count them."""
        return None

    def can_move(self, play: Play, who: int, mode: Mode) -> int:
        """The metres that one move in this mode could cover now."""
        return self.movement(play.state, play.rules, who) or 0

    def half_move(self, mode: Mode) -> int | None:
        """The metres of a half move, where the rules have half and full ones."""
        return None

    def marks(self, state: Encounter, who: int) -> tuple[str, ...]:
        """What the table knows of their place in the order, such as "holding"."""
        return ()


class Odds(Struct, frozen=True):
    """The exact chance of a roll or an attack, and the damage to expect."""

    chance: Fraction
    about: str
    expected: dict[str, Fraction] = {}  # mean damage taken from one attack, misses included
    notes: tuple[str, ...] = ()
    spread: dict[str, dict[int, Fraction]] = {}  # by pool, the chance of each amount from one hit
    results: dict[str, Fraction] = {}  # the chance that one hit leaves them "stunned", or "out"


class Combat(Part, ABC):
    """To-hit and damage. Its `moves` include Attack, which obeys a `verdict`."""

    @abstractmethod
    def chance(self, scene: Scene, attack: int, defense: int) -> Odds:
        """For `+odds 8 vs 10`."""

    @abstractmethod
    def odds(self, play: Play, attack: Attack) -> Odds:
        """For `+odds jerk`. It rolls and emits nothing."""

    @abstractmethod
    def read_harm(self, words: str) -> str:
        """Checks the dice of an ongoing effect or hazard, such as `2d6 energy`."""

    @abstractmethod
    def inflict(self, play: Play, who: int, cause: str, words: str) -> None:
        """Rolls those dice against one character's defenses."""

    def strike_thing(self, play: Play, attack: Attack, thing: Breakable) -> Breakable:
        """Carries out an attack that has a thing for its target, and gives it as it then is."""
        raise Refusal("rule", f"These rules cannot break {thing.name}. Try +act.")

    def thing_odds(self, play: Play, attack: Attack, thing: Breakable) -> Odds:
        """For `+odds vault door`."""
        raise Refusal("rule", f"These rules cannot break {thing.name}. Try +act.")

    def offers(self, play: Play, who: int) -> tuple[Choice, ...]:
        """Lists what these rules add to a go under any scheduler."""
        return ()

    def picks(self, play: Play, who: int, kind: type[Deed]) -> tuple[Pick, ...]:
        """Lists the maneuvers, spells or powers that a character could name in such a deed."""
        return ()

    def tactics(self, play: Play, who: int) -> Intent:
        """Deprecated: tactics are a part of their own, `RuleSet.tactics`."""
        from .outlook import next_move  # which imports this

        return next_move(play, who) if play.rules.tactics else Done(who=who)

    def unseen(self, state: Encounter) -> Mapping[int, Unseen]:
        """Each character whom someone does not perceive. Every event asks, so it must be quick."""
        return {}

    def facts(self, state: Encounter) -> dict[str, int]:
        """Numbers that the whole table knows, such as the TN, by their printed names."""
        return {}

    def hurt(self, play: Play, who: int, amounts: dict[str, int], cause: str = "") -> None:
        """A flat amount, which ignores defenses."""
        play.adjust(who, {pool: -amount for pool, amount in amounts.items()}, "hurt", cause)

    def heal(self, play: Play, who: int, amounts: dict[str, int] | None, cause: str = "") -> None:
        """Never past the full value. With no amounts, all the way."""
        lost, pools = play.sheet(who).lost, play.rules.sheets.pools
        wanted = lost if amounts is None else amounts
        gains = {p: max(0, min(wanted[p], lost.get(p, 0))) for p in pools if p in wanted}
        play.adjust(who, gains, "healed", cause)

    def react(self, play: Play, who: int, gained: set[str], cleared: set[str]) -> None:
        """Someone falls or wakes by the numbers, or the referee has given them conditions."""

    def powers_changed(self, play: Play, who: int, before: Sheet) -> None:
        """Called once a power has been added, redefined or removed, and the sheet refitted."""

    def begin_go(self, play: Play, go: Go) -> bool:
        """For the scheduler to call as a go begins. False if the go is used up."""
        return True

    def end_go(self, play: Play, go: Go) -> None:
        """Called just after any go has ended, even one that was skipped."""

    def moved(self, play: Play, who: int) -> None:
        """For the scheduler to call once a character has moved from where they stood."""

    def modes(self, play: Play, who: int) -> Sequence[Mode]:
        """Lists the ways that a character can move, the usual one first."""
        return (Mode(Way.RUNNING, 0),)

    def set_off(self, play: Play, who: int, mode: Mode) -> bool:
        """Readies whatever a move needs, or refuses. False if it fails to work."""
        return True

    def travelled(self, play: Play, who: int, mode: Mode, metres: int) -> None:
        """For the scheduler to call after a move: it is paid for, and has its consequences."""
        self.moved(play, who)

    def carried(self, play: Play, who: int) -> Sequence[int]:
        """Lists those who go along when a character moves on the map."""
        return ()

    def fall(self, play: Play, who: int, metres: int) -> None:
        """A character has hit the ground from that height."""

    def use_power(self, play: Play, who: int, name: str) -> str:
        """Pays for a power used with no target, and returns its proper name."""
        raise NotImplementedError

    def upkeep(self, play: Play, who: int) -> None:
        """Between TURNs: pays for running powers."""

    def recover(self, play: Play, who: int) -> None:
        """Between TURNs: the Recovery, and whatever else the end of a TURN brings."""

    def leave(self, play: Play, who: int) -> None:
        """`who` is about to leave, or the encounter to end."""

    def time_passes(self, play: Play, who: int, start: int, end: int) -> None:
        """The realm's clock has gone from `start` to `end`, in seconds. Nothing may be rolled."""

    def reach(self, play: Play, attack: Attack) -> Reach | None:
        """Tells the map how far an attack goes, and its shape. None if it goes to nobody else."""
        return None

    def overlays(self, state: Encounter, viewer: Viewer) -> tuple[Overlay, ...]:
        """Lists the fields that powers have laid on the map, as far as a viewer may know."""
        return ()

    def range_modifier(self, metres: int) -> int:
        """What that distance does to a roll to hit, for `+range`."""
        return 0

    def stun_multiplier(self, face: int) -> int:
        """For `+roll 2d6k`."""
        return half_die(face)


class Campaigns(Part):
    """A rule set's campaign presets and budgets. This one, the default, has neither."""

    priced = False  # whether sheets are built on points, and XP can be spent
    presets: Mapping[str, Mapping[str, str]] = {}  # the options that each `campaign` sets

    def starting_points(self, points: int, complications: int, taken: float) -> float:
        """Gives what a new character may spend, with `taken` of the `complications` that count."""
        return points


class Tactics(Protocol):
    """Chooses what an automatic NPC does next. It rolls nothing."""

    def __call__(self, outlook: Outlook, /) -> Deed: ...


class RuleSet(Struct, frozen=True, kw_only=True):
    """The parts that one value of a realm's `rules` stands for."""

    name: str
    title: str
    sheets: Characteristics
    scheduler: Scheduler
    combat: Combat
    tactics: Tactics | None = None
    smart: SmartTactics = SmartTactics()
    gear: GearRules = GearRules()
    campaigns: Campaigns = Campaigns()
    reactions: Reactions = Reactions()

    @property
    def options(self) -> tuple[Option, ...]:
        return (
            *self.combat.options,
            *self.scheduler.options,
            *self.reactions.options,
            *self.campaigns.options,
        )

    @property
    def rulings(self) -> tuple[Ruling, ...]:
        return (
            *self.combat.rulings,
            *self.scheduler.rulings,
            *self.reactions.rulings,
            *self.campaigns.rulings,
        )
