"""HERO combat as the core sees it."""

from functools import partial
from itertools import chain

from ..board.attacks.reach import Reach
from ..board.overlays import Overlay
from ..core.breakable import Breakable
from ..core.event import Viewer
from ..core.intents import Attack, Deed
from ..core.play import Play
from ..core.ruleset.choices import Choice, Pick, those_open
from ..core.ruleset.interfaces import Combat, Odds
from ..core.ruleset.movement import Mode
from ..core.ruleset.options import Option, Ruling
from ..core.ruleset.workings import by_build
from ..core.sheet import Sheet
from ..core.state import Encounter, Go, Scene
from ..gear.intents import Reload
from ..refusal import Refusal
from ..text import parsing
from . import asides, picks
from .attacks import attack, odds, presence, scenery, several_powers, teamwork
from .attacks.attack import read_blow
from .attacks.combat_values import range_modifier
from .attacks.tohit import NATURALS, TOHIT, ToHit
from .edition import Edition
from .effects import afflictions, expiry, grabs, haymakers
from .effects.kinds import Aim, Cover, Drain, Haymaker, Recovering, Stance
from .events import Befell
from .injury import convalescence, falls, obstacles, recovery, wounds
from .injury.damage import Circumstances
from .intents import AssignLevels, Coordinate, Perform, Presence, Recover, Switch, Train, Treat
from .mapped import ranges
from .mapped.rulings import RULINGS as MAP_RULINGS
from .powers import endurance, frameworks, gear, parser
from .powers.loadout import kit_of
from .sheet import assign_levels, roll_levels
from .staples import hooks, table
from .staples.body import desolidification
from .staples.movement import modes, travel
from .staples.senses import perceiving
from .staples.staple import Staple
from .turns.pace import pace_of


@by_build
def _usual_offers(sheet: Sheet, held: bool, fresh: bool) -> tuple[Choice, ...]:
    powers = kit_of(sheet).powers.values()
    dropped = (state.on is False for state in sheet.power_states.values())  # as by a Dispel
    switchable = any(map(picks.is_switchable, powers)) or any(dropped)
    return those_open(
        (Choice(Perform, "Escape"), held),
        (Choice(Perform, "Dodge", prompted=False), not held),
        (Choice(Perform, blank="maneuver", prompted=False), True),
        (Choice(Recover, prompted=False), fresh),
        (Choice(AssignLevels, blank="shares", prompted=False), any(p.levels for p in powers)),
        (Choice(Switch, blank="power", prompted=False), switchable),
    )


class HeroCombat(Combat):
    options = (
        TOHIT,
        NATURALS,
        Option("locations", ("off", "on"), "Whether a hit rolls for where it lands."),
        Option("knockback", ("off", "on"), "Whether a hit rolls for knockback."),
    )
    rulings = (
        Ruling(
            "To hit",
            "1.0 hits on the number or less. 1.2 is as written, and two points harder; "
            "1.2-even is a house rule that rolls high with the usual odds.",
            "tohit",
        ),
        Ruling("Naturals", "The best roll always hits, and the worst always misses.", "naturals"),
        Ruling(
            "Multiple attacks",
            "Every swing is at -2 OCV for each swing after the first. The first miss ends it. "
            "That is HERO's rule, and in OpenHero's encounters a house rule.",
        ),
        Ruling(
            "Outside an encounter",
            "An attack or an Aid is practice: it rolls and reports, and changes no sheet. "
            "A Healing heals, and costs its END or charge.",
            house=True,
        ),
        Ruling("STR Minimum", "Each 5 STR short of it, or part of 5, costs 1 OCV and 1 DC."),
        Ruling(
            "Range and velocity",
            "A player is held to their sheet: a blow reaches 2 m, a shot 10 m for each point, "
            "and velocity is their fastest movement. A referee may give any.",
        ),
        Ruling(
            "Grabs",
            "Both are at half DCV, and whoever is held is at -3 OCV. A Squeeze, Throw or (in 6th "
            "edition) Slam that is named with the Grab follows at once, with no second roll.",
        ),
        Ruling("Haymakers", "One is lost if its target moves, or its maker is thrown back."),
        Ruling("Areas", "Whoever is named is inside, unless they answer it with a dive."),
        Ruling("Cover", "It fires nothing: END and charges are spent on the attack that follows."),
        Ruling("Autofire", "Short of charges, it fires those that are left."),
        Ruling(
            "Gear",
            "Dropping is free. Drawing, stowing, giving and picking up take a half Phase, and "
            "reloading a full one. A Fast Draw roll saves a half Phase of drawing or reloading. "
            "A Disarm takes the weapon last used.",
        ),
        Ruling("Dressing", "Putting on or taking off what is worn takes a full Phase.", house=True),
        Ruling(
            "Sectional armor",
            "It counts where it covers. Against a hit with no location it counts on its "
            "activation roll, or without one if it covers any of 10 to 13.",
            "locations",
            house=True,
        ),
        scenery.RULING,
        obstacles.RULING,
        several_powers.RULING,
        Ruling("Constant powers", "One is paid for once a Phase, however it is used."),
        Ruling(
            "Slots",
            "Using one switches off any attack slots in its way, but never a defense.",
            house=True,
        ),
    )

    map_rulings = MAP_RULINGS

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.moves = {
            AssignLevels: assign_levels.assign,
            Attack: partial(attack.attack, edition=edition),
            Coordinate: teamwork.coordinate,
            Perform: partial(attack.perform, edition=edition),
            Presence: presence.attack,
            Reload: gear.reload,
            Recover: recovery.recover,
            Switch: partial(frameworks.switch, edition=edition),
            Train: teamwork.train,
            Treat: recovery.treat,
        }
        for kind in table.kinds():
            self.moves |= {i: partial(move, edition=edition) for i, move in kind.MOVES.items()}
        staples = (ruling for kind in table.kinds() for ruling in kind.RULINGS)
        rulings = (*self.rulings, *roll_levels.RULINGS, *convalescence.RULINGS, *staples)
        self.rulings = tuple(dict.fromkeys(rulings))

    def chance(self, scene: Scene, attack: int, defense: int) -> Odds:
        about = f"for OCV {attack} to hit DCV {defense}"
        return Odds(ToHit.of(scene).chance(attack, defense), about)

    def odds(self, play: Play, attack: Attack) -> Odds:
        return odds.of_attack(play, attack, self.edition)

    def strike_thing(self, play: Play, attack: Attack, thing: Breakable) -> Breakable:
        return scenery.strike(play, attack, thing, self.edition)

    def thing_odds(self, play: Play, attack: Attack, thing: Breakable) -> Odds:
        return scenery.odds_of(play, attack, thing, self.edition)

    def offers(self, play: Play, who: int) -> tuple[Choice, ...]:
        sheet = play.sheet(who)
        if play.counter(who, "acted") or "stunned" in sheet.conditions:
            return ()
        held = "entangled" in sheet.conditions or "grabbed" in sheet.conditions
        usual = _usual_offers(sheet, held, pace_of(play).has_full_phase(play, who))
        more = (offers(play, who, self.edition) for offers in table.hooks(Staple.offers))
        return (*usual, *chain.from_iterable(more))

    def picks(self, play: Play, who: int, kind: type[Deed]) -> tuple[Pick, ...]:
        finders = (picks.picks, *table.hooks(Staple.picks))
        return tuple(pick for find in finders for pick in find(play, who, kind, self.edition))

    def asides(self, play: Play, who: int) -> tuple[Choice, ...]:
        return asides.of(play, who)

    unseen = staticmethod(perceiving.unseen)  # pyright: ignore[reportAssignmentType]

    def modes(self, play: Play, who: int) -> list[Mode]:
        return modes.modes_of(play.sheet(who), play.stats(who), self.edition)

    def set_off(self, play: Play, who: int, mode: Mode) -> bool:
        play.move_failed = not travel.set_off(play, who, mode, self.edition)
        return not play.move_failed

    def travelled(self, play: Play, who: int, mode: Mode, metres: int) -> None:
        travel.arrive(play, who, mode, metres, self.edition)
        travel.pay(play, who, mode, metres, self.edition)

    def carried(self, play: Play, who: int) -> list[int]:
        return grabs.in_arms(play, who)

    def fall(self, play: Play, who: int, metres: int) -> None:
        play.mark(who, "prone")
        if (dice := falls.dice_for(metres)) and not desolidification.is_desolid(play.sheet(who)):
            self.inflict(play, who, "The fall", f"{dice}d6")

    def range_modifier(self, metres: int) -> int:
        return range_modifier(self.edition.whole_units(metres))

    def reach(self, play: Play, attack: Attack) -> Reach | None:
        blow = read_blow(play, attack.who, attack.words, self.edition)
        return ranges.reach_of(play, attack, blow, self.edition)

    def overlays(self, state: Encounter, viewer: Viewer) -> tuple[Overlay, ...]:
        fields = perceiving.veils(state).fields
        known = (f for f in fields if viewer.knows(f.maker) or not state.sheets[f.maker].hidden)
        return tuple(Overlay("darkness", "Darkness", sphere=f.sphere) for f in known if f.sphere)

    def stun_multiplier(self, face: int) -> int:
        return self.edition.stun_multiplier(face)

    def read_harm(self, words: str) -> str:
        power = parser.read(words)
        if power.dice is None or power.kind != "damage":
            raise Refusal("usage", "Give dice of damage, such as 2d6 energy, or an amount: STUN 2.")
        return parsing.tidy(words)

    def inflict(self, play: Play, who: int, cause: str, words: str) -> None:
        power = parser.power_of(words)
        if power.dice is None:
            return  # it was set under another rule set
        hazard = any(hazard.name == cause for hazard in play.schedule.hazards)
        if hazard and desolidification.passes_through(power, play.sheet(who)):
            play.emit(desolidification.PassedThrough(play.who(who), cause))
            return
        dice = wounds.negated(play, who, power, power.dice, self.edition)
        thrown = wounds.throw(play, power, dice, self.edition, f"of {cause} to {who}")
        wounds.suffer(
            play, who, power, thrown, self.edition, Circumstances(), cause=cause, in_earnest=True
        )

    def hurt(self, play: Play, who: int, amounts: dict[str, int], cause: str = "") -> None:
        super().hurt(play, who, amounts, cause)
        if amounts.get("BODY"):
            play.unmark(who, "stable")

    def heal(self, play: Play, who: int, amounts: dict[str, int] | None, cause: str = "") -> None:
        """Healing all the way also ends Drains and brings charges back."""
        if amounts is None:
            play.drop_effects(who, Drain)
            endurance.reload(play, who)
            endurance.end_lapse(play, who)
            hooks.call(Staple.healed, play, who)
        super().heal(play, who, amounts, cause)

    def react(self, play: Play, who: int, gained: set[str], cleared: set[str]) -> None:
        if "out" in gained or "dead" in gained:
            play.mark(who, "prone")
            if play.state.fighting(who):
                play.drop_effects(who, Stance, Aim, Cover)
                play.count(who, **{"fell at": pace_of(play).moment(play)})
                wounds.falter(play, who)
        elif "stunned" in gained:
            wounds.falter(play, who)
        if "out" in cleared or "dead" in gained:
            play.unmark(who, "stunned")
        if "dying" in cleared:
            play.unmark(who, "stable")
        hooks.call(Staple.switched, play, who)

    def powers_changed(self, play: Play, who: int, before: Sheet) -> None:
        """Ends a Cover whose power has gone, and tells of slots that have lost their room."""
        sheet = play.sheet(who)
        usable = sheet.powers.keys() - kit_of(sheet).away.keys()
        if (cover := sheet.effect(Cover)) and cover.power and cover.power not in usable:
            play.drop_effects(who, Cover)
        frameworks.tell_of_dropped(play, who, before)
        hooks.call(Staple.switched, play, who)

    def begin_go(self, play: Play, go: Go) -> bool:
        who = go.who
        if play.sheet(who).effects:
            if haymaker := play.sheet(who).effect(Haymaker):
                attack.land_haymaker(play, who, haymaker, self.edition)
            play.drop_effects(who, Stance, Recovering)
        play.unmark(who, "surprised", "unaware")
        play.count(who, presence=0)
        endurance.new_phase(play, who)
        hooks.call(Staple.go_begins, play, who)
        awed = presence.loses_go(play, who)
        if "stunned" in play.sheet(who).conditions:
            play.emit(Befell(play.who(who), "recovers from Stunned"))
            play.unmark(who, "stunned")
            return False
        if not awed:
            endurance.each_phase(play, who, self.edition)
            for staple, use in hooks.uses(play, who, self.edition):
                staple.each_phase(use)
        return not awed

    def end_go(self, play: Play, go: Go) -> None:
        expiry.go_ends(play, go, self.edition)

    def moved(self, play: Play, who: int) -> None:
        haymakers.spoil(play, who)

    def use_power(self, play: Play, who: int, name: str) -> str:
        return attack.use_power(play, who, name, self.edition)

    def upkeep(self, play: Play, who: int) -> None:
        if {"dead", "fled"}.isdisjoint(play.conditions(who)):
            endurance.upkeep(play, who)

    def recover(self, play: Play, who: int) -> None:
        afflictions.fade(play, who, self.edition)
        hooks.call(Staple.turn_ends, play, who)
        for staple, use in hooks.uses(play, who, self.edition):
            staple.end_of_turn(use)
        recovery.end_of_turn(play, who)

    def time_passes(self, play: Play, who: int, start: int, end: int) -> None:
        convalescence.time_passes(play, who, start, end, self.edition)

    def leave(self, play: Play, who: int) -> None:
        hooks.call(Staple.leaves, play, who)
        grabs.let_go(play, who)
        effects = play.sheet(who).effects
        kept_up = dict.fromkeys(effect.CONDITION for effect in effects if effect.CONDITION)
        play.unmark(who, *kept_up, "stunned", "surprised", "unaware")
        endurance.end_lapse(play, who)
