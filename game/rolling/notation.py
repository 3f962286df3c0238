"""Parses dice notation, such as `3d6+2`, `12-` or `2d6+1k`, into a tree."""

import re
from functools import cache, lru_cache

from lark import Lark, Token, Transformer, v_args
from lark.exceptions import UnexpectedInput, VisitError
from msgspec import Struct

from .. import limits
from ..refusal import Refusal
from ..text.parsing import halves, tidy
from .damage_dice import DamageDice

_GRAMMAR = r"""
?start: sum | under | damage
under: INT OR_LESS
sum: [SIGN] term (SIGN term)*
damage: sum KIND [SIGN INT]
?term: pool | INT
pool: [INT | HALF] "d" (INT | PERCENT) [KEEP INT]

OR_LESS.2: /-$/
HALF.2: /[0-9]+\.5/
KEEP.2: "kh" | "kl"
KIND: "normal" | "killing" | "n" | "k"
SIGN: "+" | "-"
PERCENT: "%"
INT: /[0-9]+/
%ignore " "
"""
_NAMED = re.compile(r"(?P<name>.*?[^\W\d_]{2}.*?)\s*(?P<modifier>[+-]\s*[0-9]+)?")
_HELP = "Try 3d6+2, d20, 4d6kh3, 12-, 8d6n or 2d6+1k."
_NO_DIE = f"A roll needs at least one die with one side. {_HELP}"


class Pool(Struct, frozen=True):
    """One group of like dice in a sum, such as the `4d6kh3` of `4d6kh3+2`."""

    count: int
    sides: int
    sign: int = 1
    keep: int | None = None
    highest: bool = True
    half: bool = False

    def __str__(self) -> str:
        keep = "" if self.keep is None else f"k{'h' if self.highest else 'l'}{self.keep}"
        return f"{self.count}d{self.sides}{keep}"


class Sum(Struct, frozen=True):
    """Pools of dice and a bonus, added up: `2d6+1d4+3`."""

    pools: tuple[Pool, ...]
    bonus: int = 0

    def __str__(self) -> str:
        pools = "".join(f"{'-' if pool.sign < 0 else '+'}{pool}" for pool in self.pools)
        return pools.removeprefix("+") + (f"{self.bonus:+}" if self.bonus else "")


class Under(Struct, frozen=True):
    """A success roll such as `12-`: 3d6, succeeding at this number or less."""

    number: int

    def __str__(self) -> str:
        return f"{self.number}-"


class Damage(Struct, frozen=True):
    """A roll of normal or killing damage: `8d6n`, `2d6+1k`."""

    dice: DamageDice
    killing: bool

    def __str__(self) -> str:
        return f"{self.dice}{'k' if self.killing else 'n'}"


class Named(Struct, frozen=True):
    """A roll by name, such as `Stealth-2`. Only a sheet can turn it into dice."""

    name: str
    modifier: int = 0


Tree = Sum | Under | Damage | Named


@v_args(inline=True)
class _Builder(Transformer[Token, Tree]):
    def INT(self, token: Token) -> int:
        return limits.whole_number(token)

    def under(self, number: int, _: Token) -> Under:
        return Under(number)

    def pool(
        self, count: int | Token | None, sides: int | Token, keep: Token | None, kept: int | None
    ) -> Pool:
        half = isinstance(count, Token)
        whole = 1 if count is None else limits.whole_number(str(count).removesuffix(".5"))
        faces = 100 if isinstance(sides, Token) else sides
        limits.at_most(faces, limits.SIDES, "sides on a die")
        if faces < 1:
            raise Refusal("usage", _NO_DIE)
        if kept is not None and not 1 <= kept <= whole:
            raise Refusal("usage", f"You can keep from 1 to {whole} of those dice, as in 4d6kh3.")
        return Pool(whole, faces, keep=kept, highest=keep != "kl", half=half)

    def sum(self, *parts: Token | Pool | int | None) -> Sum:
        pools, bonus = [], 0
        for mark, term in zip(parts[::2], parts[1::2], strict=True):
            sign = -1 if mark == "-" else 1
            if isinstance(term, Pool):
                pools.append(Pool(term.count, term.sides, sign, term.keep, term.highest, term.half))
            elif isinstance(term, int):
                bonus += sign * term
        if not pools:
            raise Refusal("usage", f"There are no dice in that. {_HELP}")
        limits.at_most(sum(p.count + p.half for p in pools), limits.DICE, "dice in a roll")
        return Sum(tuple(pools), bonus)

    def damage(self, dice: Sum, kind: Token, mark: Token | None, pips: int | None) -> Damage:
        more = (pips or 0) * (-1 if mark == "-" else 1)
        return Damage(_damage_dice(Sum(dice.pools, dice.bonus + more)), kind.startswith("k"))


def _damage_dice(dice: Sum) -> DamageDice:
    pool = dice.pools[0]
    if len(dice.pools) > 1 or pool.sides != 6 or pool.keep or pool.sign < 0:
        raise Refusal("usage", "Damage is one set of d6. Try 8d6n, 2.5d6n or 2d6+1k.")
    if not (pool.count or pool.half or dice.bonus > 0):  # 0d6+1 is one damage class of killing
        raise Refusal("usage", _NO_DIE)
    return DamageDice(pool.count, pool.half, dice.bonus)


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr")


def _tree(text: str) -> Tree:
    limits.at_most(len(text), 200, "characters of dice")
    try:
        return _Builder().transform(_parser().parse(halves(text).strip().lower()))
    except VisitError as error:
        raise error.orig_exc from None
    except UnexpectedInput:
        named = _NAMED.fullmatch(text)
        if named is None or re.match(r"[0-9.]|d[0-9%]", text, re.I):
            raise Refusal("usage", f'I cannot read "{text}" as dice. {_HELP}') from None
        return Named(named["name"], limits.whole_number(named["modifier"] or "0"))


def parse(text: str) -> Tree:
    """Parses what follows `+roll`. Text that is not dice is taken for a skill or characteristic."""
    tree = _tree(tidy(text))
    if isinstance(tree, Sum) and any(pool.half for pool in tree.pools):
        raise Refusal("usage", "Half dice are for damage. Add n or k, as in 2.5d6n.")
    if isinstance(tree, Sum) and not all(pool.count for pool in tree.pools):
        raise Refusal("usage", _NO_DIE)
    return tree


@lru_cache(maxsize=512)
def parse_damage(text: str) -> Damage:
    """Parses the dice of a power, which are normal damage unless marked `k`."""
    tree = _tree(tidy(text))
    if isinstance(tree, Sum):
        return Damage(_damage_dice(tree), killing=False)
    if isinstance(tree, Damage):
        return tree
    raise Refusal("usage", f'I cannot read "{text}" as damage. Try 8d6, 2.5d6 or 2d6+1k.')
