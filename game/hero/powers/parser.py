"""Reading the words of a power. docs/reference/power-words.md lists them."""

import re
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import Any

from ... import limits
from ...moves.edits import SPELLED_OUT
from ...refusal import Refusal
from ...rolling import notation
from ...text import names, parsing, spans
from ..staples import reading
from . import book_words, coverage
from .power import Power

Fields = dict[str, Any]
Reader = Callable[[re.Match[str]], Fields]

_DICE = r"(?:[0-9]+(?:\.5)?)?d6(?: ?[+-] ?[0-9]+)?(?: ?[nk]\b|[nk])?(?:[+-][0-9]+)?"
_N = r"[ :=]*([0-9]+)"
_SIGNED = r"[ :=]*([+-]? ?[0-9]+)"
_OPTIONAL_N = r"(?: ?x? ?([0-9]{1,2})\b(?!\.5| ?(?:end|charges?)(?![ :=]*[0-9])))?"
_AGAINST = "(physical|energy|mental)"
_STATS = (
    "str|dex|con|int|ego|pre|com|body|ocv|dcv|omcv|dmcv|spd|pd|ed|rpd|red|rec|stun"
    "|running|swimming|leaping|agility|move|detect"
)
_ADJUSTED = (
    f"(?:{_STATS}|end|{'|'.join(SPELLED_OUT)})(?= (?:{_DICE}|ranged|no range|end [0-9]|fades))"
)
_ELEMENTS = "block|dodge|grab|disarm|escape|shove|target falls|you fall"
_TRAITS = "cannot be stunned|takes no stun|automaton|heroic str|clinging|no hit locations"
_COMMON = (
    *("physical", "energy", "mental", "killing", "ranged", "+STR", "END 4", "armor piercing"),
    *("penetrating", "NND", "area 8", "autofire 5", "charges 6", "activation 11-", "entangle"),
    *("flash", "drain STR", "aid STR", "rPD 8", "hardened", "levels 2", "multipower 60"),
    *("carrier Venom", "upkeep 2", "martial", "note <text>"),
    *("equipment", "OAF", "clips 4", "never recover", "locations 3-5"),
)


def _int(digits: str) -> int:
    return limits.whole_number(digits)


def _flag(**fields: Any) -> Reader:
    return lambda _: fields


def _number(field: str, default: int = 1, **fields: Any) -> Reader:
    return lambda found: {field: _int(found[1]) if found[1] else default, **fields}


def _text(field: str, **fields: Any) -> Reader:
    return lambda found: {field: (found[1] or "").strip("() "), **fields}


def _dice(text: str | None) -> Fields:
    if not text:
        return {}
    damage = notation.parse_damage(text)
    return {"dice": damage.dice} | ({"killing": True} if damage.killing else {})


def _fraction(text: str) -> Fraction:
    try:
        return sum(map(Fraction, text.split()), Fraction())
    except (ValueError, ZeroDivisionError):
        raise Refusal("usage", f'I cannot read "{text}" as a value. Try 1/2 or 1.25.') from None


def _adjustment(found: re.Match[str]) -> Fields:
    kind = found[1].lower().replace("heals", "healing")
    return {
        "kind": kind,
        "subject": SPELLED_OUT.get(found[3].lower(), found[3]),
        **_dice(found[2] or found[4]),
    }


def _command(found: re.Match[str]) -> Fields:
    return {"kind": "command", "subject": found[1].title(), "against": "mental"}


def _requires(found: re.Match[str]) -> Fields:
    return {"skill": found[1], "skill_modifier": _int(found[2]) if found[2] else None}


def _knockback_resistance(found: re.Match[str]) -> Fields:
    return {"defenses": {"knockback": _int(found[1]) * (2 if found[2] in ('"', "in") else 1)}}


_VALUE = r"([0-9]{1,2} [0-9]/[0-9]|[0-9]{1,2}(?:[./][0-9]{1,2})?)"
_PHRASES: tuple[tuple[str, Reader], ...] = (
    (f"({_DICE})", lambda m: _dice(m[1])),
    # These take a name, which runs to the next comma.
    (r"carri(?:er|es) (.+)", _text("carries")),
    (r"(?:slot )?in (.+)", _text("slot_of")),
    (r"uses (?:end(?:urance)? )?reserve(?: (.+))?", _text("draws_on")),
    (r"part of (.+)", _text("part_of")),
    (r"with (.+)", lambda m: {"covers": (m[1],)}),
    (r"(?:sfx|special effect) (.+)", _text("special_effect")),
    (r"effect (.+)", _text("subject", kind="effect")),
    (r"requires (?:an? )?(?:activation )?roll \(?([0-9]+)-?", _number("activation")),
    (r"requires (?:an? )?(.+?)(?: roll)?(?: ?([+-][0-9]+))?$", _requires),
    (rf"(drain|aid|healing|heals)(?: ({_DICE}))? ({_ADJUSTED})(?: ({_DICE}))?", _adjustment),
    (rf"(drain|aid|healing|heals)(?: ({_DICE}))? (.+?)(?: ({_DICE}))?$", _adjustment),
    (r"nnd(?: (?:vs\.?|against) (.+)| ?(\(.+\)))?", lambda m: {
        "nnd": True, "only_defense": (m[1] or m[2] or "").strip("() ")
    }),
    (r"(?:avad|avld)(?: vs\.?| against)? (.+)", _text("only_defense")),
    (rf"vulnerab(?:le|ility) x{_VALUE} (?:to )?(.+)", lambda m: {
        "vulnerable": {names.fold(m[2]): _fraction(m[1])}
    }),
    # Defenses come before the bare words that they begin with.
    (f"(mental|flash|power) defen[sc]e{_N}", lambda m: {"defenses": {m[1].lower(): _int(m[2])}}),
    (rf'(?:knockback resistance|kbr){_N} ?(m|"|in$)?', _knockback_resistance),
    (f"(?:damage )?reduction (25|50|75) ?%? {_AGAINST}", lambda m: {
        "reduction": {m[2].lower(): int(m[1])}
    }),
    (f"(?:damage )?negation{_N} {_AGAINST}", lambda m: {"negation": {m[2].lower(): _int(m[1])}}),
    (coverage.PHRASE, lambda m: {"locations": coverage.read(m[1])}),
    ("damage resistance", _flag(converts=True)),
    ("resistant", _flag(resistant=True)),
    (f"hardened{_OPTIONAL_N}", _number("hardened")),
    (f"impenetrable{_OPTIONAL_N}", _number("impenetrable")),
    (f"({_TRAITS})", lambda m: {"traits": frozenset({m[1].lower()})}),
    (f"lightning reflexes{_SIGNED}", _number("reflexes")),
    (f"tireless str{_N}", _number("tireless")),
    ("no figured(?: characteristics)?", _flag(no_figured=True)),
    # Kinds of attack.
    ("(mind control|mental illusions|telepathy|mind scan)", _command),
    (_AGAINST, lambda m: {"against": m[1].lower()}),
    ("normal", _flag()),
    ("blast", _flag(blast=True)),
    ("killing", _flag(killing=True)),
    ("hka", _flag(killing=True, adds_str=True)),
    ("rka", _flag(killing=True, ranged=True)),
    (r"\+ ?str|adds str|ha|hand-to-hand attack", _flag(adds_str=True)),
    (f"str min(?:imum)?{_N}", _number("str_minimum", adds_str=True)),
    ("no str(?: bonus)?(?! min)", _flag(no_str=True)),
    ("entangle", _flag(kind="entangle")),
    ("takes no damage(?: from attacks)?", _flag(transparent=True)),
    (f"def{_N}", _number("toughness")),
    ("flash(?: (sight|hearing|smell|touch|radio|mental|unusual))?", _text("subject", kind="flash")),
    (f"fades? (?:every )?{_N} turns?", _number("fade_turns")),
    ("fades? (?:every |each |per )?([0-9]*) ?(minute|hour|day|week|month)s?", lambda m: {
        "fade_turns": spans.read(f"{m[1] or 1} {m[2]}") // spans.TURN
    }),
    ("no range mod(?:ifier)?|line of sight|los", _flag(ranged=True, no_range_modifier=True)),
    ("no range|melee|hth", _flag(ranged=False, no_range=True)),
    ("ranged", _flag(ranged=True)),
    # Modifiers.
    (f"(?:armou?r[ -]piercing|ap(?! ?[0-9]{{2}})){_OPTIONAL_N}", _number("piercing")),
    (f"penetrating{_OPTIONAL_N}", _number("penetrating")),
    ("does body", _flag(does_body=True)),
    ("affects desolid(?:ified)?", _flag(affects_desolid=True)),
    ("affects (?:the )?physical world", _flag(affects_physical=True)),
    ("stun only", _flag(stun_only=True)),
    (f"(?:stunx|stun multiplier){_SIGNED}", _number("stun_multiplier")),
    ("no knockback", _flag(knockback=0)),
    ("double knockback", _flag(knockback=2)),
    (
        r'(?:area(?: of effect)?|aoe)((?: [0-9]{1,6}\b ?(?:m\b|")?| [0-9]{1,6}m)?'
        r"(?: ?(?:radius|cone|line|hex|surface|any))?)",
        lambda m: {"area": f"area {m[1].strip().lower()}".strip()},
    ),
    ("explosion", _flag(area="explosion")),
    ("selective", _flag(other_modifiers=(("Selective", Fraction(1, 4)),))),
    ("non-? ?selective", _flag(other_modifiers=(("Nonselective", Fraction(-1, 4)),))),
    ("half range mod(?:ifier)?", _flag(other_modifiers=(("Half Range Modifier", Fraction(1, 4)),))),
    (f"autofire{_OPTIONAL_N}", _number("autofire", 5)),
    (rf"advantages? \+?{_VALUE}", lambda m: {"advantages": _fraction(m[1])}),
    # Costs.
    (r"(?:half|1/2|reduced) end(?:urance)?", _flag(end_factor=Fraction(1, 2))),
    ("(?:no|zero) end", _flag(end=0)),
    ("x([0-9]{1,2}) end", lambda m: {"end_factor": Fraction(int(m[1]))}),
    (r"end ?([+-][0-9]+)", lambda m: {"stats": {"END": _int(m[1])}}),
    (f"end{_N}", _number("end")),
    ("([0-9]+) end", _number("end")),
    (f"upkeep{_N}", _number("upkeep")),
    ("constant", _flag(constant=True)),
    (r"([0-9]+) clips?(?: of)?", _number("clips")),
    (f"clips?{_N}", _number("clips")),
    ("(?:charges )?(?:which |that )?never recover(?:s|ed)?", _flag(never_recovers=True)),
    (f"charges{_N}", _number("charges")),
    ("([0-9]+) charges?", _number("charges")),
    ("boostable", _flag(boostable=True)),
    (f"act(?:ivation)?(?: roll)?{_N}-?", _number("activation")),
    ("(zero|half|full)[ -]phase", lambda m: {"length": m[1].lower()}),
    # Training.
    (f"(range|location) levels?{_SIGNED}", lambda m: {
        "levels": _int(m[2]), "levels_for": m[1].lower()
    }),
    (f"(?:combat )?(?:levels?|csls?){_SIGNED}", _number("levels")),
    (r"\+?([0-9]+) (?:combat )?(?:levels?|csls?)", _number("levels")),
    ("(ocv|dcv) only", lambda m: {"levels_for": m[1].upper()}),
    (f"extra dcs?{_SIGNED}", _number("extra_dc")),
    ("martial(?: maneuver)?|maneuver", _flag(martial=True)),
    (f"dcs?{_SIGNED}", _number("dc")),
    (r"(?:velocity|v) ?/ ?([0-9]+)", _number("velocity")),
    (f"({_ELEMENTS})", lambda m: {"elements": frozenset({m[1].lower()})}),
    (f"({_STATS}){_SIGNED}", lambda m: {"stats": {m[1].upper(): _int(m[2])}}),
    (f"([+-]?[0-9]+) ({_STATS})", lambda m: {"stats": {m[2].upper(): _int(m[1])}}),
    # Frameworks and points.
    (f"multipower{_N}", _number("reserve", framework="multipower")),
    (f"(?:elemental control|ec){_N}", _number("reserve", framework="elemental control")),
    (f"(?:(?:variable )?(?:power )?pool|vpp){_N}", _number("reserve", framework="pool")),
    (f"control{_N}", _number("control")),
    ("fixed|ultra", _flag(variable=False)),
    ("variable", _flag(variable=True)),
    (f"active(?: points)?{_N}", _number("active")),
    (f"real(?: cost)?{_N}", _number("real")),
    ("equipment", _flag(equipment=True)),
    (r"(?:focus ?\(?)?([oi][ai]f)\)?", lambda m: {"focus": m[1].upper()}),
    ("focus", _flag(focus="OAF")),
    ("off", _flag(starts_off=True)),
    (f"step{_N}", _flag()),  # One Hero's, which a sheet may keep through a change of rules
)  # fmt: skip
_READERS = [(re.compile(f"(?:{p})(?![a-z0-9]) *", re.I), read) for p, read in _PHRASES]
_NOTE = re.compile(r"(?:^|,) *note\b[ :]*", re.I)
_VALUED = re.compile(rf"(?!.*d6)([^\W\d][^();]*?) ?\(([+-]) ?{_VALUE}\)")
_VULGAR = str.maketrans({"\u00bc": " 1/4", "\u00bd": " 1/2", "\u00be": " 3/4"})


def _read_item(item: str, fields: Fields) -> None:
    """Commas may be left out between phrases, as in `8d6 energy ranged`."""
    while item:
        if staple := reading.first_phrase(item, fields):
            _merge(fields, staple[0])
            item = item[staple[1] :]
            continue
        for pattern, read in _READERS:
            if found := pattern.match(item):
                _merge(fields, read(found))
                item = item[found.end() :]
                break
        else:
            if (plainer := book_words.reworded(item)) is None:
                word = names.unknown(item, _COMMON, "power word")
                raise Refusal(
                    "usage", f"{word.message} For a remark, put note before it. See help powers."
                )
            item = plainer


def _merge(fields: Fields, more: Fields) -> None:
    for field, value in more.items():
        if field == "dice" and field in fields:
            raise Refusal("usage", "A power has one set of dice. Join two with: carrier <name>.")
        if field in fields and isinstance(value, dict | frozenset):
            value = fields[field] | value
        elif field in fields and isinstance(value, tuple):
            value = fields[field] + value
        fields[field] = value


def _from_an_old_import(note: str) -> Fields:
    """Reads the Focus and the like that imports used to leave in a note."""
    fields: Fields = {}
    if focus := re.search(r"\bFocus \(([OI][AI]F)\)", note):
        fields["focus"] = focus[1]
    if sectional := re.search(r"\bSectional Defenses \(.*", note):
        fields["locations"] = coverage.found_in(sectional[0])
    return fields | ({"never_recovers": True} if "Charges Never Recover" in note else {})


def _other_modifier(item: str) -> Fields:
    """Reads a modifier that has only a name and a value, such as `Only At Night (-1/2)`."""
    if not (found := _VALUED.fullmatch(item.translate(_VULGAR))):
        return {}
    value = _fraction(found[3])
    return {"other_modifiers": ((found[1][: limits.NAME], -value if found[2] == "-" else value),)}


def without_note(words: str) -> str:
    """Gives a power's words up to its note."""
    return _NOTE.split(parsing.tidy(words), maxsplit=1)[0]


def _read(words: str, strict: bool) -> Power:
    words, *note = _NOTE.split(parsing.tidy(words), maxsplit=1)
    fields: Fields = {"note": "".join(note)}
    for item in parsing.items(coverage.without_commas(words)):
        so_far = dict(fields)
        try:
            _read_item(parsing.halves(item), fields)
        except Refusal:
            with suppress(Refusal):
                if other := _other_modifier(item):
                    fields = so_far
                    _merge(fields, other)
                    continue
            if strict:
                raise
    if fields.get("against") == "mental" and "dice" in fields:
        fields = {"ranged": True, "no_range_modifier": True} | fields
    thrown = fields.get("kind") in ("entangle", "flash") and not fields.get("martial")
    if fields.pop("blast", False) or thrown:
        fields = {"ranged": True} | fields
    fields = _from_an_old_import(fields["note"]) | fields
    if fields.pop("no_str", False):
        fields["adds_str"] = False
    return Power(**reading.finished(fields))


@lru_cache(maxsize=8192)
def power_of(words: str) -> Power:
    """Parses a stored power, passing over words that belong to another rule set."""
    return _read(words, strict=False)


@lru_cache(maxsize=1024)
def read(words: str) -> Power:
    """Parses a power that was just typed or imported, and refuses anything unclear."""
    limits.at_most(len(words), limits.TEXT, "characters in a power")
    if not parsing.items(words):
        raise Refusal("usage", "Say what the power does. Try 8d6, energy, ranged, END 4.")
    power = _read(words, strict=True)
    if len(power.other_modifiers) == len(parsing.items(without_note(words))) > 0:
        raise Refusal("usage", "A modifier needs a power. Try 8d6, energy, Only At Night (-1/2).")
    if fault := _fault(power):
        raise Refusal("usage", fault)
    return power


def _fault(power: Power) -> str:
    if fault := next(filter(None, (staple.fault(power) for staple in power.staples)), ""):
        return fault
    if power.framework and power.slot_of:
        return "No framework goes inside another. Leave out the word in."
    if power.part_of and (power.slot_of or power.framework):
        return "A part goes wherever its whole does. Put the whole power in the framework."
    if not power.aimed and (power.kind != "damage" or power.killing or power.carries):
        return "An attack needs its dice. Put them first, as in 4d6, entangle."
    if power.killing and power.kind != "damage":
        return "Only damage can be killing. Leave out the k."
    if power.autofire < 1 or power.fade_turns < 1 or power.levels < 0:
        return "Autofire, fading and levels count from 1. Try autofire 5."
    if (power.clips or power.never_recovers) and not power.charges:
        return "Say how many charges it has, or each clip holds. Try charges 8, clips 4."
    if power.locations and not power.passive:
        return "Locations are what a defense covers. Try rPD 6, rED 6, locations 3-5."
    if not power.martial and (power.elements or power.dc or power.velocity):
        return "DC, velocity, block and the like belong to a maneuver. Add the word martial."
    return ""
