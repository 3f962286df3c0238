"""`+attack` and `+maneuver`: whether it may be done, what it costs, and what it leaves behind."""

from msgspec.structs import replace

from ... import limits
from ...core.intents import Attack
from ...core.play import Play
from ...core.ruleset.workings import by_build
from ...core.sheet import Sheet
from ...gear import hands
from ...moves import noticing
from ...refusal import Refusal
from ...rolling.dice import Misloaded
from ...text import names
from ..edition import Edition
from ..effects import grabs, haymakers, stances
from ..effects.kinds import Aim, Cover, Haymaker, Stance
from ..events import Befell, Maneuvered
from ..injury.impact import Impact
from ..intents import Perform
from ..mapped import ranges, run_up
from ..mapped.swings import MappedSwings
from ..powers import endurance, frameworks, movement
from ..powers.loadout import kit_of
from ..staples import hooks
from ..staples.body import desolidification
from ..staples.mental import mind_scan
from ..staples.staple import Lasts, Use
from ..turns.pace import pace_of, take_time
from . import declaration, maneuvers, reach, several_powers, teamwork
from .attack_roll import Swings
from .declaration import Orders
from .maneuvers import STRIKE, Maneuver
from .profile import MOST_PUSH, Blow, within_limits, work_out

MOST_SWINGS = 20
_SEVERAL = Maneuver("multiple attack", half_dcv=True)
_FOR_ONE_TARGET = frozenset({"haymaker", "set", "escape", "cover", "move through"})


def _blow(sheet: Sheet, words: tuple[str, ...], edition: Edition) -> Blow:
    blow = within_limits(work_out(declaration.read(words, sheet, edition), sheet, edition))
    kit_of(sheet).require_at_hand(blow.source)
    return blow


_usual_blow = by_build(_blow)


@by_build
def _usual_manners(sheet: Sheet, edition: Edition) -> frozenset[str]:
    named = (*maneuvers.standard(edition), *maneuvers.learned(sheet, edition))
    return frozenset((*named, f"push {MOST_PUSH}"))


def _are_usual(words: tuple[str, ...], sheet: Sheet, edition: Edition) -> bool:
    """Whether they are at most a power, a maneuver and a full push, each by its exact name.

    Such words are few enough to remember, and their meaning follows from the build alone.
    """
    rest = words[1:] if words and words[0] in sheet.powers else words
    return not rest or (len(rest) <= 2 and _usual_manners(sheet, edition).issuperset(rest))


def read_blow(play: Play, who: int, words: tuple[str, ...], edition: Edition) -> Blow:
    """Works out the attack that these words declare, or refuses it."""
    sheet = play.sheet(who)
    blow = (_usual_blow if _are_usual(words, sheet, edition) else _blow)(sheet, words, edition)
    if blow.orders.to and play.state.board is None:
        raise Refusal("usage", f"There is no map here. Leave out {blow.orders.to.name}.")
    if blow.orders.aim and play.option("locations") == "off":
        raise Refusal("rule", "Hit locations are off here. A referee can +realm/set locations=on.")
    return blow


def _swings(play: Play) -> type[Swings]:
    return MappedSwings if play.state.board else Swings


def _carried(play: Play, who: int, blow: Blow, edition: Edition) -> tuple[Blow, ...]:
    """What it carries, and what that carries in turn."""
    if not blow.power.carries:
        return ()
    sheet, chain = play.sheet(who), [blow]
    while wanted := chain[-1].power.carries:
        kit = kit_of(sheet)
        name = kit.named(wanted)
        if name is None or kit.powers[name].dice is None:
            raise Refusal(
                "rule",
                f"{chain[-1].source} carries {wanted}, which is no attack of {sheet.name}'s. "
                f"Define it: +power {sheet.name}/{wanted}=2d6, NND.",
            )
        if name in kit.away or any(name == link.source for link in chain):
            break
        limits.at_most(len(chain), MOST_SWINGS, "attacks carried by one")
        chain.append(within_limits(work_out(Orders(source=name), sheet, edition)))
    return tuple(chain[1:])


def _uses(blow: Blow, swings: int) -> int:
    return swings * (blow.shots + blow.orders.boost)


def with_shots_left(play: Play, who: int, blow: Blow, swings: int) -> Blow:
    """Cuts a burst of Autofire down to the charges that are left, unless its shots were given."""
    left = endurance.charges_left(play, who, blow.source)
    if left is None or blow.orders.shots or not play.schedule.running:
        return blow
    shots = max(1, min(blow.shots, left // swings - blow.orders.boost))
    return replace(blow, orders=replace(blow.orders, shots=shots))


def _in_earnest(play: Play, blow: Blow) -> bool:
    """Whether it is paid for. Outside an encounter, all but a Healing is practice."""
    return play.schedule.running or blow.power.kind == "healing"


def require_means(play: Play, who: int, blow: Blow, swings: int, edition: Edition) -> None:
    """Refuses a power that has no room in its framework, or too few charges."""
    if blow.source and _in_earnest(play, blow):
        frameworks.require_room(play, who, blow.source, edition)
        endurance.require_charges(play, who, blow.source, _uses(blow, swings))


def _require_usable(
    play: Play, who: int, targets: tuple[int, ...], blow: Blow, edition: Edition
) -> None:
    power = blow.power
    if power.helps or (power.mental and not power.area and power.subject != "Mind Scan"):
        for target in targets:
            if not (power.mental and mind_scan.locked_on(play, who, target)):
                noticing.require_perceived(play, who, target)
    if blow.orders.maneuver.does.isdisjoint({"set", "cover"}):
        desolidification.require_touch(play, who, targets, power, blow.source)
    for staple in blow.power.staples:
        staple.require_usable(Use(play, who, blow.source, blow.power, edition), targets, blow)


def _pay(play: Play, who: int, blow: Blow, swings: int = 1, free_of_charges: bool = False) -> None:
    threat = blow.source and "cover" in blow.orders.maneuver.does  # nothing is fired yet
    if _in_earnest(play, blow) and not threat:
        end = swings * (blow.end * blow.shots + blow.str_end + blow.orders.push)
        source = "" if free_of_charges else blow.source
        endurance.pay(play, who, blow.name, end, source, _uses(blow, swings))


def _check_targets(play: Play, attack: Attack, blow: Blow) -> None:
    who, maneuver = attack.who, blow.orders.maneuver
    if not (attack.targets or attack.cells):
        raise Refusal("usage", "Say whom to attack. Try +attack jerk.")
    if not blow.power.area:
        limits.at_most(len(attack.targets), MOST_SWINGS, "swings in a multiple attack")
    if len(attack.targets) > 1 and maneuver.does & _FOR_ONE_TARGET:
        raise Refusal("rule", f"{maneuver.name} is for one target. Name just one.")
    for target in attack.targets:
        name = play.sheet(target).name
        if target == who and not (blow.power.area or "escape" in maneuver.does):
            raise Refusal("rule", f"{name} cannot attack {name}. Name another target.")
        fled = play.schedule.running and "fled" in play.sheet(target).conditions
        if fled and play.state.perceives(who, target):  # else it costs an attack to find out
            raise Refusal("rule", f"{name} has fled. Name another target.")
        if "held" not in maneuver.does:
            continue
        if grabs.holder(play, target) != who:
            raise Refusal(
                "rule", f"{maneuver.name} needs a hold on {name}. Try +attack {name}=Grab."
            )
        remote = blow.source if blow.power.own_strength is not None else ""
        if (power := grabs.held_with(play, target)) != remote:
            words = ", ".join(filter(None, (power, maneuver.name)))
            raise Refusal("rule", f"Use what has hold of {name}: +attack {name}={words}.")


def needs_no_roll(attack: Attack, blow: Blow) -> bool:
    """Whether it is a guard, a help or the like, and no attack on anyone."""
    maneuver = blow.orders.maneuver
    if maneuver.does and (maneuver.guards or maneuver.does & {"release", "set", "escape"}):
        return True
    if blow.power.helps:
        return True
    if blow.power.staples and blow.power.unrolled(alone=attack.targets == (attack.who,)):
        return True
    return attack.targets == (attack.who,) and bool(blow.source) and blow.power.dice is None


def attack(play: Play, intent: Attack, edition: Edition, takes_time: bool = True) -> None:
    """`+attack`: takes the time, pays the costs, and rolls against each target."""
    who, live = intent.who, play.schedule.running
    blow = read_blow(play, who, intent.words, edition)
    if blow.orders.sources:
        each, blows = several_powers.swings_of(play, intent, blow, edition)
        if blows:
            _attack_with_each(play, each, blows, edition, takes_time)
            return
    if needs_no_roll(intent, blow):
        play.attack = None  # so +overrule reaches past it
        act(play, who, *ranges.unrolled(play, intent, blow, edition), edition)
        return
    _check_targets(play, intent, blow)
    if play.state.board:
        blow = run_up.made(play, intent, blow, edition)
        if play.move_failed:
            play.attack = None
            return
        ranges.require(play, intent, blow, edition)
    maneuver, swings = blow.orders.maneuver, 1 if blow.power.area else len(intent.targets)
    if not (intent.by_referee or intent.verdict):
        reach.require_possible(play, who, intent.targets, blow, edition)
    blow = with_shots_left(play, who, blow, swings)
    carried = () if "cover" in maneuver.does else _carried(play, who, blow, edition)
    require_means(play, who, blow, swings, edition)
    _require_usable(play, who, intent.targets, blow, edition)
    commit_to(play, who, blow, swings, edition, takes_time)
    if live and "haymaker" in maneuver.does:
        _wind_up(play, intent, blow)
    else:
        deliver(
            _swings(play)(play=play, edition=edition, attack=intent, blow=blow, carried=carried)
        )
    if live:  # last, so that any STUN burned for it is rolled after the attack's dice
        reach.move_in(play, who, blow, edition)


def _attack_with_each(
    play: Play, intent: Attack, blows: tuple[Blow, ...], edition: Edition, takes_time: bool
) -> None:
    """Makes a multiple attack in which each swing has its own power."""
    who, kit = intent.who, kit_of(play.sheet(intent.who))
    holders = [blow.source and (kit.charged(blow.source) or blow.source) for blow in blows]
    swings: list[Swings] = []
    for made, (blow, target) in enumerate(zip(blows, intent.targets, strict=True)):
        _check_targets(play, intent, blow)
        if play.state.board:
            ranges.require(play, replace(intent, targets=(target,)), blow, edition)
        if not (intent.by_referee or intent.verdict):
            reach.require_possible(play, who, (target,), blow, edition)
        uses = holders.count(holders[made])
        blow = with_shots_left(play, who, blow, uses)
        require_means(play, who, blow, uses, edition)
        _require_usable(play, who, (target,), blow, edition)
        carried = _carried(play, who, blow, edition)
        swing = _swings(play)(play=play, edition=edition, attack=intent, blow=blow, carried=carried)
        swings.append(replace(swing, made=made, single=True))
    slowest = max(blows, key=lambda blow: blow.power.length == "full")
    commit_to(play, who, slowest, 1 if slowest.orders.combined else len(blows), edition, takes_time)
    if play.schedule.running:
        several_powers.bring_up(play, who, blows, edition)
    over = False
    for swing in swings:
        if not over:
            if swing.blow.orders.combined:
                swing.throw = swings[0].throw
            deliver(swing)
            over = swing.over
        elif pace_of(play).by_the_book:
            _pay(play, who, swing.blow)


def commit_to(
    play: Play, who: int, blow: Blow, swings: int, edition: Edition, takes_time: bool = True
) -> None:
    """Takes the time for an attack, readies its power, and leaves its DCV on the attacker."""
    maneuver, several = blow.orders.maneuver, swings > 1 and pace_of(play).by_the_book
    slow = several or blow.power.length == "full"
    if takes_time:
        take_time(play, who, "full" if slow else maneuver.length)
    if not play.schedule.running:
        return
    for staple in blow.power.staples:
        staple.aimed(Use(play, who, blow.source, blow.power, edition))
    if blow.source:
        frameworks.bring_up(play, who, blow.source, edition)
        hands.wield(play, who, blow.source)
    if blow.orders.coordinate:
        teamwork.attempt(play, who)
    stances.take(play, who, maneuver)
    if blow.orders.brace:
        stances.take(play, who, maneuvers.standard(edition)["Brace"])
    if several and not maneuver.half_dcv:
        stances.take(play, who, _SEVERAL)


def deliver(swings: Swings) -> None:
    """Makes the swings, if their power activates, and pays for them."""
    play, blow, who = swings.play, swings.blow, swings.attack.who
    if swings.carried and play.schedule.running:
        loaded = (c for c in swings.carried if endurance.charges_left(play, who, c.source) != 0)
        swings.carried = tuple(loaded)
    elif swings.carried:  # practice changes no sheet, as a Healing would
        swings.carried = tuple(c for c in swings.carried if not _in_earnest(play, c))
    if swings.attack.verdict or endurance.activates(play, who, blow.power, swings.edition):
        swings.make()
    # By the book every swing is paid for, though those after a miss are not rolled.
    declared = pace_of(play).by_the_book and not blow.power.area
    paid_for = len(swings.attack.targets) if declared else swings.made
    _pay(play, who, blow, 1 if swings.single else max(1, paid_for))
    for carried in swings.carried if swings.carried_home else ():
        kit = kit_of(play.sheet(who))
        one_charge = kit.charged(carried.source) == (blow.source and kit.charged(blow.source))
        _pay(play, who, carried, swings.carried_home, free_of_charges=one_charge)
    if play.schedule.running and play.sheet(who).effects:
        for kind in (Aim, Cover):
            old = play.sheet(who).effect(kind)
            kept = kind is Aim or "cover" in blow.orders.maneuver.does
            if old and not (kept and old.target in swings.attack.targets):
                play.drop_effects(who, kind)


def _wind_up(play: Play, intent: Attack, blow: Blow) -> None:
    who, target = intent.who, intent.targets[0]
    lands = pace_of(play).until_segment_ends(play, later=1)
    play.put_effect(
        who, Haymaker(target=target, declared=intent.words, verdict=intent.verdict, duration=lands)
    )
    play.emit(Maneuvered(play.who(who), "Haymaker", play.who(target)))


def land_haymaker(play: Play, who: int, haymaker: Haymaker, edition: Edition) -> None:
    """Lands a Haymaker that has finished winding up.

    It is lost if the attacker is Stunned or down, or the target or the power is gone.
    """
    play.swap_effect(who, haymaker, None)
    target = haymaker.target
    intent = Attack(who=who, targets=(target,), words=haymaker.declared, verdict=haymaker.verdict)
    if play.ruled and play.ruled.who == who:
        intent = replace(intent, verdict=play.ruled.verdict)
    able = play.standing(who) and "stunned" not in play.sheet(who).conditions
    try:
        if able and play.state.fighting(target):
            blow = with_shots_left(play, who, read_blow(play, who, intent.words, edition), 1)
            _check_targets(play, intent, blow)
            if play.state.board:  # what was typed has been let by once
                intent = replace(intent, by_referee=True)
                ranges.require(play, intent, blow, edition)
            require_means(play, who, blow, 1, edition)
            carried = _carried(play, who, blow, edition)
            deliver(
                _swings(play)(play=play, edition=edition, attack=intent, blow=blow, carried=carried)
            )
            play.attack = intent
            return
    except Misloaded:
        raise
    except Refusal:
        pass  # whoever's command set this off must not be refused for it
    play.emit(Befell(play.who(who), "haymaker lost"))


def perform(play: Play, intent: Perform, edition: Edition) -> None:
    """`+maneuver`: makes a maneuver, or uses a power, that names no target."""
    if not intent.words:
        raise Refusal("usage", "Name a maneuver or a power. Try +maneuver Dodge.")
    blow = read_blow(play, intent.who, intent.words, edition)
    if not needs_no_roll(Attack(who=intent.who, targets=(intent.who,)), blow):
        words = ", ".join(intent.words)
        raise Refusal("usage", f"{blow.name} needs a target. Try +attack <name>={words}.")
    act(play, intent.who, (intent.who,), blow, edition)


def act(play: Play, who: int, targets: tuple[int, ...], blow: Blow, edition: Edition) -> None:
    """Carries out a maneuver or power that needs no roll to hit."""
    maneuver, power = blow.orders.maneuver, blow.power
    several_powers.require_one(blow)
    if not play.schedule.running and maneuver is not STRIKE and "escape" not in maneuver.does:
        raise Refusal("rule", f"{maneuver.name} means nothing outside an encounter. See +enc.")
    require_means(play, who, blow, 1, edition)
    _require_usable(play, who, targets, blow, edition)
    plain = maneuver is STRIKE and power.dice is None
    usual = "zero" if power.each_phase or power.upkeep else "half"  # switching on takes no time
    if own := power.unrolled(alone=targets == (who,)) if maneuver is STRIKE else "":
        plain, usual = True, own
    take_time(play, who, (power.length or usual) if plain else maneuver.length)
    if maneuver.guards:
        take_guard(play, who, blow)
    elif "set" in maneuver.does:
        _set(play, who, targets, blow)
    elif "release" in maneuver.does:
        if not grabs.held_by(play, who):
            raise Refusal("rule", f"{play.sheet(who).name} has nobody in a Grab to release.")
        grabs.let_go(play, who)
    elif "escape" in maneuver.does:
        _escape(play, who, targets, blow, edition)
    else:
        use_unrolled(play, who, targets, blow, edition)


def take_guard(play: Play, who: int, blow: Blow) -> None:
    """Takes up a defensive maneuver, such as Dodge or Block, and pays for it."""
    play.emit(Maneuvered(play.who(who), blow.name, power=bool(blow.source)))
    edition = hooks.edition_of(play)
    if blow.source:
        require_means(play, who, blow, 1, edition)
        frameworks.bring_up(play, who, blow.source, edition)
    if not blow.source or endurance.activates(play, who, blow.power, edition):
        stances.guard(play, who, blow)
    _pay(play, who, blow)


def _set(play: Play, who: int, targets: tuple[int, ...], blow: Blow) -> None:
    if len(targets) != 1 or who in targets:
        raise Refusal("usage", "Set takes aim at one target. Try +attack <name>=Set.")
    play.emit(Maneuvered(play.who(who), "Set", play.who(targets[0])))
    play.put_effect(who, Aim(target=targets[0]))
    if blow.orders.brace:
        play.put_effect(who, Stance(name="Brace", half_dcv=True, braced=True))


def _escape(play: Play, who: int, targets: tuple[int, ...], blow: Blow, edition: Edition) -> None:
    """Naming whoever has hold of you means the same as naming yourself."""
    if len(targets) != 1 or not play.schedule.running:
        raise Refusal("rule", "Escape frees one character, in an encounter. Try +maneuver Escape.")
    victim = who if targets[0] == grabs.holder(play, who) else targets[0]
    grabs.require_held(play, who, victim, blow)
    if blow.source:
        frameworks.bring_up(play, who, blow.source, edition)
    stances.take(play, who, blow.orders.maneuver)
    grabs.escape(play, who, victim, blow)
    _pay(play, who, blow)


def use_unrolled(
    play: Play, who: int, targets: tuple[int, ...], blow: Blow, edition: Edition
) -> None:
    """An Aid, a Healing, or a power that is the referee's to rule on."""
    own = blow.power.unrolled(alone=False)
    if len(targets) > 1 and not (blow.power.area or own):
        raise Refusal("rule", f"{blow.name} is for one target. Name just one.")
    dead = (play.sheet(target).name for target in targets if "dead" in play.conditions(target))
    if blow.power.kind == "healing" and (name := next(dead, None)):
        raise Refusal("rule", f"{name} is dead, and past Healing. A referee can +heal {name}.")
    was_on = blow.source in kit_of(play.sheet(who)).running
    if was_on and blow.power.each_phase and (own or blow.power.dice is None):
        raise Refusal("rule", f"{blow.name} is already on. To stop: +framework/off {blow.name}.")
    practice = not play.schedule.running and blow.power.unrolled(alone=True) == "attack"
    play.emit(Maneuvered(play.who(who), blow.name, power=True, practice=practice or None))
    if endurance.activates(play, who, blow.power, edition):
        # Turning invisible, or raising a Damage Shield, is no practice even outside an encounter.
        if _in_earnest(play, blow) or any(s.LASTS is Lasts.CONSTANT for s in blow.power.staples):
            frameworks.bring_up(play, who, blow.source, edition)
        if movement.is_movement(play.sheet(who), blow.source):
            haymakers.spoil(play, who)
        impact = Impact(play=play, edition=edition, who=who, blow=blow, purpose=str(who))
        use = Use(play, who, blow.source, blow.power, edition)
        if not any(staple.used(use, targets, blow) for staple in blow.power.staples):
            for target in dict.fromkeys(targets):
                impact.strike(target)
    _pay(play, who, blow)


def use_power(play: Play, who: int, name: str, edition: Edition) -> str:
    """Pays for a power that is used as movement, and gives its name. It takes no action."""
    sheet = play.sheet(who)
    usable = (n for n, p in kit_of(sheet).powers.items() if not (p.martial or p.framework))
    blow = work_out(Orders(source=names.find(name, usable, "power"), shots=1), sheet, edition)
    require_means(play, who, blow, 1, edition)
    frameworks.bring_up(play, who, blow.source, edition)
    endurance.pay(play, who, blow.source, blow.end, blow.source)
    if movement.is_movement(sheet, blow.source):
        haymakers.spoil(play, who)
    return blow.source
