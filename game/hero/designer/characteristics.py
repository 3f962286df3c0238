"""A file stores what was bought above the base. These are the totals."""

from ... import limits
from ...names import listing
from ..rounding import share
from .document import Document
from .wording import described

_PRIMARY = dict.fromkeys(("STR", "DEX", "CON", "BODY", "INT", "EGO", "PRE"), 10)
_SIXTH = {"OCV": 3, "DCV": 3, "OMCV": 3, "DMCV": 3, "SPD": 2, "PD": 2, "ED": 2, "REC": 4}
_SIXTH |= {"END": 20, "STUN": 20, "RUNNING": 12, "SWIMMING": 4, "LEAPING": 4}
_MACHINES = ("vehicle", "base")
_BOUNDS = dict.fromkeys(("END", "RUNNING", "SWIMMING", "LEAPING"), (0, limits.NUMBER))
_BOUNDS |= {"SPD": (0, 12), "BODY": (1, limits.NUMBER)}
ROLLED = ("STR", "DEX", "CON", "INT", "EGO", "PRE", "PER")


def stats(document: Document, warnings: list[str]) -> dict[str, int]:
    """Without what powers add, which the rules do as those are turned on."""
    wanted = _totals(document)
    for key, item in document.characteristics.items():
        if key not in wanted:
            warnings.append(f"{item.alias} {item.levels:+} is not a characteristic here.")
        if left := [*item.modifiers, *item.adders]:
            warnings.append(f"{key}: the referee rules on {listing([*map(described, left)])}.")
    for key, (least, most) in _BOUNDS.items():
        if not least <= (value := wanted[key]) <= most:
            wanted[key] = max(least, min(value, most))
            warnings.append(
                f"{key} {value} is more or less than the rules take: it is {wanted[key]}."
            )
    return wanted


def _totals(document: Document) -> dict[str, int]:
    bought = {key: item.levels for key, item in document.characteristics.items()}
    size = bought.get("SIZE", 0)

    def plus_bought(bases: dict[str, int]) -> dict[str, int]:
        return {key: base + bought.get(key, 0) for key, base in bases.items()}

    bases = _PRIMARY | {"STR": 10 + 5 * size, "BODY": 2 if document.body == "base" else 10 + size}
    stats = plus_bought(bases)
    bases = _SIXTH if document.edition == 6 else _figured(stats)
    if document.body in _MACHINES:
        bases = bases | {"LEAPING": 0}
    if document.body == "base":
        bases = bases | {"RUNNING": 0, "SWIMMING": 0}
    stats |= plus_bought(bases)
    stats |= {key: bought[key] for key in ("SIZE", "BASESIZE") if key in bought}
    if document.body in _MACHINES:
        if document.edition == 5:
            stats |= dict.fromkeys(("DEF", "PD", "ED"), 2 + bought.get("DEF", 0))
            stats["DCV"] -= 2 * size // 3
        stats |= {"RPD": max(0, stats["PD"]), "RED": max(0, stats["ED"])}
    return stats


def _figured(stats: dict[str, int]) -> dict[str, int]:
    """5th edition's bases. A negative characteristic gives nothing."""
    strength, dex, con, body, ego = (
        max(0, stats[key]) for key in ("STR", "DEX", "CON", "BODY", "EGO")
    )
    return {
        "COM": 10,
        "PD": share(strength, 5),
        "ED": share(con, 5),
        "SPD": 1 + dex // 10,
        "REC": share(strength, 5) + share(con, 5),
        "END": 2 * con,
        "STUN": body + share(strength, 2) + share(con, 2),
        **dict.fromkeys(("OCV", "DCV"), share(dex, 3)),
        **dict.fromkeys(("OMCV", "DMCV"), share(ego, 3)),
        "RUNNING": 6,
        "SWIMMING": 2,
        "LEAPING": share(strength, 5),
    }
