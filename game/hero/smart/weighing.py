"""What a deed is worth, in shares of one ordinary foe: 1 is taking them from unhurt to out."""

from math import sqrt

from msgspec import Struct

from ...board.attacks.reach import Reach
from ...core.intents import Attack
from ...tactics.briefing import Briefing, Opponent
from ...tactics.ground import Access, Ground
from ...tactics.memory import STRANGER
from ...tactics.tempers import Temper
from ..attacks.combat_values import AREA_DCV, GRABBED_OCV
from ..attacks.tohit import ToHit
from ..edition import Edition
from ..mapped import ranges
from ..staples.body.desolidification import DESOLID
from ..staples.mental.mind_control import MindControl
from ..staples.senses import penalties
from ..turns.pace import pace_of
from .chances import aim_under, over, past
from .guesses import Guess, guess, stance_of
from .repertoire import Technique, repertoire_of

_ANYWHERE = Access()
_GOES_AHEAD = 3  # the most of a foe's goes that are worth counting on denying
_GOES_IN_A_LIFE = 5  # a fighter values itself at no more than this many of its own goes
_OF_A_CROWD = 6  # enough to fill an area, though one or two are grappling
_STALE = 0.6  # what is left of a trick's worth, each time that it is used on the same foe
_A_HIT = 0.3  # the worth of a friend's ordinary hit
_CARE = {Temper.CAUTIOUS: 2.0, Temper.BERSERK: 0.0}
# In STUN, for a point of END: that is spare, that the next goes need, and that is not there.
_SPARE, _NEEDED, _BURNED = 0.12, 0.5, 1.75
# The share of a foe that each drained point takes away. In 5th edition DEX gives OCV and DCV.
_DRAINED = {"OCV": 0.02, "DCV": 0.01, "SPD": 0.015, "STR": 0.008, "CON": 0.005, "END": 0.008}
_DRAINED |= {"PD": 0.008, "ED": 0.008, "BODY": 0.015, "STUN": 0.02}


class Mark(Struct, kw_only=True):
    """A foe, as this fighter rates them now."""

    foe: Opponent
    count: int  # of foes whom this one stands for, itself included
    guess: Guess
    dcv: float
    steady: bool  # their DCV is not halved
    opening: float  # the worth of halving it for one attack
    active: float  # the share of their next go that they can use
    blow: float  # the share of this fighter that one hit of theirs would take
    stuns: float  # the chance that it would also cost this fighter a go
    go: float  # the worth of one of their goes
    attention: float  # how many attacks on this fighter to expect before its next go
    weight: float = 1  # their worth beside an ordinary foe's


def felt(left: float, full: float) -> float:
    """Gives the STUN against which a loss is measured. It matters more when little is left."""
    return max(1, 0.75 * left + 0.25 * full)


def _worth_rating(briefing: Briefing, attacker: int | None) -> list[tuple[Opponent, int]]:
    """Gives the foes to rate, each with how many it stands for.

    Off a map, strangers who look alike are all worth the same, and the first would be chosen. So
    a crowd of them is rated by its first few.
    """
    if len(briefing.foes) <= _OF_A_CROWD or briefing.play.state.board or briefing.sheet.conditions:
        return [(foe, 1) for foe in briefing.foes]
    crowds: dict[object, list[Opponent]] = {}
    for foe in briefing.foes:
        alike = foe.dossier is STRANGER and not foe.walled_off and foe.id != attacker
        crowds.setdefault(foe.look if alike else foe.id, []).append(foe)
    counts = {foe.id: 1 for crowd in crowds.values() for foe in crowd[:_OF_A_CROWD]}
    for crowd in crowds.values():
        counts[crowd[0].id] += len(crowd[_OF_A_CROWD:])
    return [(foe, counts[foe.id]) for foe in briefing.foes if foe.id in counts]


class Scales:
    """One fighter's view of the fight at one moment."""

    def __init__(self, briefing: Briefing, edition: Edition, attacker: int | None = None) -> None:
        play, who, sheet = briefing.play, briefing.who, briefing.sheet
        self.briefing, self.edition, self.temper = briefing, edition, briefing.temper
        self.repertoire = repertoire_of(play, who, edition)
        self.aim = aim_under(ToHit.of(play.state.scene))
        self.stats, self.conditions = play.stats(who), sheet.conditions
        pool = "BODY" if self.repertoire.numb else "STUN"  # the loss of which would fell it
        self.full, self.stun = max(1, self.stats[pool]), self.stats[pool] - sheet.lost.get(pool, 0)
        self.end = max(0, self.stats["END"] - sheet.lost.get("END", 0))
        self.felt = felt(self.stun, self.full)
        self.by_the_book = pace_of(play).by_the_book
        self.standing = [friend for friend in briefing.friends if play.standing(friend)]
        self.marks = [self._mark(*each) for each in _worth_rating(briefing, attacker)]
        self._weigh_foes()
        self.care, self.reserve, self.go = 1.0, 0, 0.25
        self.ground = Ground.of(briefing) if briefing.play.schedule.begun else None
        self._dangers: dict[int, float] = {}
        self._reaches: dict[str, Reach] = {}
        self._accesses: dict[tuple[str, int], Access | None] = {}

    def _mark(self, foe: Opponent, count: int) -> Mark:
        dossier, conditions = foe.dossier, foe.look.conditions
        known = guess(dossier, self.repertoire.size, self.briefing.play.schedule.turn)
        added, times = stance_of(foe.look, self.edition)
        bound = "entangled" in conditions or (
            known.overborne and MindControl.NAME in foe.look.signs
        )
        active = 0.25 if bound or "blind" in conditions or "stunned" in conditions else 1
        if dossier.target == self.briefing.who:
            attention = 0.85
        else:
            attention = 0.1 if dossier.target in self.standing else 1 / (1 + len(self.standing))
        taken, stuns = self.hit_by(known.force, dossier.bypasses)
        chance = self.aim(known.ocv - self.stats["DCV"])
        ocv, dcv, steady = self.stats["OCV"], (known.dcv + added) * times, times == 1
        return Mark(
            foe=foe,
            count=count,
            guess=known,
            dcv=dcv,
            steady=steady,
            opening=_A_HIT * (self.aim(ocv - dcv / 2) - self.aim(ocv - dcv)) * steady,
            active=active,
            blow=min(1, taken / self.felt),
            stuns=stuns,
            go=min(0.6, 0.005 + chance * (taken / self.full + stuns / 4)),
            attention=attention * active * count,
        )

    def hit_by(self, force: float, bypasses: bool) -> tuple[float, float]:
        """Gives the STUN that such a hit would take off this fighter, and the chance of a stun."""
        armor = 0 if bypasses else (self.stats["PD"] + self.stats["ED"]) / 2
        if self.repertoire.numb:
            return past(force / 3, 2, armor), 0
        spread = 2 + 1.1 * sqrt(force)
        reels = armor + min(self.stats["CON"], self.stun)
        return past(force, spread, armor), over(force, spread, reels) * self.repertoire.reels

    def _weigh_foes(self) -> None:
        usual = sum(mark.go * mark.count for mark in self.marks) / len(self.briefing.foes)
        ward = self.briefing.ward
        self.at_large = sum(mark.count for mark in self.marks if mark.active == 1)
        for mark in self.marks:
            mark.weight = min(1.8, max(0.3, mark.go / usual))
            if mark.active < 1 and self.at_large and "stunned" not in mark.foe.look.conditions:
                mark.weight *= 0.6  # they can wait
            if self.menaces(mark, ward) or self.has_grudge(mark):
                mark.weight *= 3

    def menaces(self, mark: Mark, ward: int | None) -> bool:
        """Whether they last attacked the one whom this fighter guards."""
        return ward is not None and mark.foe.dossier.target == ward

    def has_grudge(self, mark: Mark) -> bool:
        """Whether this fighter is berserk, and they last attacked it."""
        return self.temper is Temper.BERSERK and mark.foe.dossier.target == self.briefing.who

    def settle_care(self, go: float, usual_end: int) -> None:
        """Sets what it would give to stay up, from the worth and the END of its best plain go."""
        odds = min(1.3, max(0.6, len(self.briefing.foes) / (1 + len(self.standing))))
        self.care = min(1, _GOES_IN_A_LIFE * go) * odds * _CARE.get(self.temper, 1)
        self.reserve, self.go = 2 * usual_end, min(0.7, max(0.25, go))

    def reach(self, technique: Technique) -> Reach:
        """Gives how far a technique goes on the map."""
        if (source := technique.blow.source) not in self._reaches:
            attack = Attack(who=self.briefing.who, targets=())
            reach = ranges.reach_of(self.briefing.play, attack, technique.blow, self.edition)
            self._reaches[source] = reach or Reach(name=source)
        return self._reaches[source]

    def access(self, technique: Technique, mark: Mark) -> Access | None:
        """Gives how a technique gets to a foe in this go, if it does."""
        if self.ground is None:
            return _ANYWHERE
        if (key := (technique.blow.source, mark.foe.id)) not in self._accesses:
            self._accesses[key] = self.ground.access(self.reach(technique), mark.foe.id)
        return self._accesses[key]

    def ocv(self, technique: Technique, mark: Mark) -> float:
        """Gives its OCV with a technique."""
        if technique.kind == "mental":
            return self.stats["OMCV"] + technique.ocv
        ocv = self.stats["OCV"] + technique.ocv
        if self.ground and (access := self.access(technique, mark)):
            ocv += access.modifier
        if not (conditions := self.conditions):
            return ocv
        ocv += GRABBED_OCV * ("grabbed" in conditions)
        half = "entangled" in conditions
        if "blind" in conditions:
            state, who = self.briefing.play.state, self.briefing.who
            unseen = penalties.to_ocv(state, who, mark.foe.id, technique.kind == "ranged")
            ocv, half = ocv * (not unseen.zero), half or unseen.half
        return ocv / 2 if half else ocv

    def lead(self, technique: Technique, mark: Mark) -> float:
        """Gives its OCV less the DCV that it has to hit."""
        if technique.blow.power.area:
            return self.ocv(technique, mark) - AREA_DCV * (technique.kind != "hth")
        dcv = mark.guess.dmcv if technique.kind == "mental" else mark.dcv
        return self.ocv(technique, mark) - dcv

    def taken(self, technique: Technique, mark: Mark) -> tuple[float, float]:
        """Gives the STUN that one hit is thought to do, and the chance that it Stuns."""
        power, known = technique.blow.power, mark.guess
        armor = known.defenses.get(technique.meets, 0) * (0.6 if power.piercing else 1)
        if "entangled" in mark.foe.look.conditions and technique.meets in ("physical", "energy"):
            armor += 2 * known.web
        mean, spread = technique.mean, technique.spread
        wasted = past(mean, spread, armor + known.left + known.stun / 4)  # on one already down
        return past(mean, spread, armor) - wasted, over(mean, spread, armor + known.con)

    def gain(self, technique: Technique, mark: Mark, swings: int = 1) -> float:
        """Gives the worth of attacking one foe, before what it costs."""
        power, foe, aim = technique.blow.power, mark.foe, self.aim
        scale = technique.works * mark.weight
        if self.ground and not power.area:
            if (access := self.access(technique, mark)) is None or (access.move and technique.slow):
                return 0
            scale *= 0.95 if access.move else 1
        if technique.kind != "mental":
            if DESOLID in foe.look.conditions and not power.affects_desolid:
                return 0
            scale *= 0.3 if foe.walled_off else 1
        elif "blind" in self.conditions:
            return 0
        lead = self.lead(technique, mark) - 2 * (swings - 1)
        chance = aim(lead)
        if technique.effect != "damage":
            stale = _STALE ** mark.guess.tried[technique.meets]
            return scale * chance * stale * self._hindrance(technique, mark)
        known, (taken, stuns) = mark.guess, self.taken(technique, mark)
        share = taken / felt(known.left, known.stun)
        if technique.body:  # which kills, and is all that some foes feel
            armor = known.armor / 2 if power.killing else known.armor
            share += 0.5 * max(0, technique.body - armor) / known.body
        if self.repertoire.numb and not known.feels:  # it expects them to be like itself
            armor = self.stats["RPD" if power.killing else "PD"]
            share, stuns = share / 10 + max(0, technique.body - armor) / known.body, 0
        hits = first = min(1, share) * chance
        if swings > 1 or technique.shots > 1:
            for hit in range(1, swings * technique.shots):
                swing, shot = divmod(hit, technique.shots)
                lands = chance**swing * aim(lead - 2 * shot)
                hits += lands * max(0, min(share, 1 - hit * share))
        opening = mark.opening * len(self.standing) / 2 if self.standing else 0
        extra = stuns * (mark.go * mark.active + opening) * max(0.3, 1 - share)
        if "target falls" in technique.blow.orders.maneuver.does:
            extra += opening * (1 - stuns)
        if mark.active < 1 and self.at_large and "entangled" in foe.look.conditions:
            extra -= mark.go * bool(technique.body)  # it would free them
        return scale * (hits + extra * chance * (hits / first if first else 1))

    def _hindrance(self, technique: Technique, mark: Mark) -> float:
        """The worth of a hit that does no damage."""
        power, known, conditions = technique.blow.power, mark.guess, mark.foe.look.conditions
        defense = known.defenses.get(technique.meets, 0)
        if self.temper is Temper.BERSERK:
            return 0
        if technique.effect == "drain":
            stat = power.subject.upper()
            rate = 0.02 if stat == "DEX" and self.edition.fifth else _DRAINED.get(stat, 0.002)
            return rate * past(technique.mean, technique.spread, defense)
        go = mark.go * (mark.active if "stunned" not in conditions else 0.7)
        if technique.effect == "flash":
            if "blind" in conditions or power.subject.lower() not in ("", "sight"):
                return 0
            pace = self.stats["SPD"] if self.by_the_book else 2
            goes = min(_GOES_AHEAD, past(technique.mean, technique.spread, defense) * pace / 12)
            return goes * (0.7 * go + mark.opening * (1 + len(self.standing)) * 0.7)
        if mark.active < 1 and "stunned" not in conditions:
            return 0
        if technique.effect == "entangle":
            toughness = technique.mean if power.toughness is None else power.toughness
            goes = technique.mean / max(0.5, known.breakout - toughness)
            return min(_GOES_AHEAD, max(1, goes)) * go * (0.9 if self.at_large > 1 else 0.5)
        return over(technique.mean, technique.spread, defense) * go * _GOES_AHEAD * 0.4

    def dcv(self, added: float = 0, halved: bool = False) -> float:
        """Gives its own DCV, once a maneuver and levels have added to it."""
        dcv = self.stats["DCV"] + added
        if "entangled" in self.conditions:
            return 0
        hindered = self.conditions and not {"prone", "grabbed", "blind"}.isdisjoint(self.conditions)
        return dcv / 2 if halved or hindered else dcv

    def danger(self, dcv: float) -> float:
        """Gives what it expects to lose before its next go, at that DCV."""
        if (key := round(dcv)) not in self._dangers:
            self._dangers[key] = sum(
                mark.attention * self.aim(mark.guess.ocv - key) * (mark.blow + mark.stuns * self.go)
                for mark in self.marks
            )
        return self.care * self._dangers[key]

    def effort(self, end: int) -> float:
        """Gives the cost of spending that much END, or the worth of gaining it if below 0."""
        if self.repertoire.numb:  # it has no STUN to burn
            return 0
        high, low = max(self.end, self.end - end), min(self.end, self.end - end)
        burned = max(0, -low)
        if burned * _BURNED > self.stun * (0.2 if self.temper is Temper.CAUTIOUS else 0.6):
            return 10
        needed = max(0, min(high, self.reserve) - max(0, low))
        stun = _BURNED * burned + _NEEDED * needed + _SPARE * (high - low - burned - needed)
        return stun / max(self.felt, self.full / 2) * min(1, max(0.3, self.care))

    @property
    def patience(self) -> float:
        """What defense and rest still count for. It dwindles, so that a fight comes to an end."""
        rate = 0.7 if self.standing or self.temper is Temper.CAUTIOUS else 0.35
        return rate ** (self.briefing.dossier.idle + (not self.standing) / 2)
