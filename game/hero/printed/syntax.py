"""Parses a printed line into clauses of words and brackets. It knows no power by name."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from lark import Lark, Token, Transformer
from lark.exceptions import UnexpectedInput
from msgspec import Struct

from ... import limits
from ...refusal import Refusal
from ...text.parsing import tidy

LONGEST = 6_000  # characters in a line
WORDS = 800
RUN = 60  # words with no comma or bracket between them
DEPTH = 8  # brackets within brackets

_ENDS = r"(?![^\s,;:()\[\]])"
_QUOTED = rf'"(?:[^"]|"")*"{_ENDS}'
_AMOUNT = r"(?:(?:[0-9]+ )?[0-9]+\/[0-9]+|[0-9]*\.[0-9]+|[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)"
_GRAMMAR = rf"""
clauses: clause ((COMMA | SEMICOLON) clause)*
clause: (QUOTED | DICE | DISTANCE | ROLL | SIGNED | NUMBER | COLON | WORD | bracket)*
bracket: OPEN clauses CLOSE

QUOTED.7: /{_QUOTED}/
DICE.6: /\+?(?:(?:[0-9]+ )?1\/2 ?|[0-9]*\.5|[0-9]+ ?)d6(?: ?[+-] ?[0-9](?![0-9\/.]))?k?{_ENDS}/i
DISTANCE.5: /[+-]?{_AMOUNT}(?:"|''| ?(?:m|meters?|metres?|inch|inches)){_ENDS}/i
ROLL.4: /[0-9]+-{_ENDS}/
SIGNED.3: /[+-]{_AMOUNT}\*?{_ENDS}/
NUMBER.2: /{_AMOUNT}{_ENDS}/
WORD: /[^\s,;:()\[\]]+/
COLON: ":"
COMMA: ","
SEMICOLON: ";"
OPEN: "(" | "["
CLOSE: ")" | "]"
%ignore " "
"""
_FRACTIONS = {"\u00bc": "1/4", "\u00bd": "1/2", "\u00be": "3/4"}
_SPELLINGS = re.compile(
    rf"(?P<quoted>(?<![^\s,;:(\[]){_QUOTED})"
    r"|(?P<whole>[0-9] ?)?(?P<fraction>[\u00bc-\u00be])"
    r"|(?<![0-9/])(?P<run_on>[1-9])-?(?P<part>1/2|[13]/4)(?![0-9])"  # 2 1/2, copied from a PDF
    r"|(?<![^\s,;(])(?P<sign>--?|\+) ?(?=[0-9]+(?: ?[0-9]?/[24]|\.[0-9]+)?\))"
    r"|(?<![^\s,;(])(?P<lone>--?|\+) ?(?=[\u00bc-\u00be]|[0-9][\u00bc-\u00be])"
    r"|(?P<slash>\u2044)|(?P<times>\u00d7)"
)


class Word(Struct, frozen=True):
    """A word, a number or a quotation. `kind` is its terminal in the grammar."""

    kind: str
    text: str
    spaced: bool = True  # a space came before it


class Bracket(Struct, frozen=True):
    """What stands between round or square brackets."""

    clauses: "tuple[Clause, ...]"
    text: str  # as written, brackets and all
    spaced: bool = True


class Clause(Struct, frozen=True):
    """What stands between commas or semicolons."""

    atoms: tuple[Word | Bracket, ...]
    mark: str = ""  # the comma or semicolon before it


Atom = Word | Bracket


def written(atoms: Sequence[Atom]) -> str:
    """Gives atoms as they were written, or the content of a lone quotation."""
    if is_quotation(atoms):
        return atoms[0].text[1:-1].replace('""', '"')
    return "".join(" " * atom.spaced + atom.text for atom in atoms).strip()


def is_quotation(atoms: Sequence[Atom]) -> bool:
    """Whether they are one text in quotation marks, which is never read as a rule's name."""
    return len(atoms) == 1 and kind_of(atoms[0]) == "QUOTED"


def has_quotation(atoms: Sequence[Atom]) -> bool:
    """Whether there is one among them, or in their brackets."""
    return any(
        any(has_quotation(clause.atoms) for clause in atom.clauses)
        if isinstance(atom, Bracket)
        else atom.kind == "QUOTED"
        for atom in atoms
    )


def kind_of(atom: Atom) -> str:
    """Gives a word's terminal, or BRACKET."""
    return atom.kind if isinstance(atom, Word) else "BRACKET"


class _Builder(Transformer[Token, tuple[Clause, ...]]):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text

    def _spaced(self, token: Token) -> bool:
        return self.text[: token.start_pos].endswith(" ")

    def clause(self, atoms: list[Token | Bracket]) -> tuple[Atom, ...]:
        return tuple(
            Word(a.type, str(a), self._spaced(a)) if isinstance(a, Token) else a for a in atoms
        )

    def clauses(self, parts: list[Token | tuple[Atom, ...]]) -> tuple[Clause, ...]:
        pairs = zip(("", *parts[1::2]), parts[::2], strict=True)
        return tuple(Clause(a, str(mark)) for mark, a in pairs if a and isinstance(a, tuple))

    def bracket(self, parts: tuple[Token, tuple[Clause, ...], Token]) -> Bracket:
        start, clauses, end = parts
        return Bracket(clauses, self.text[start.start_pos : end.end_pos], self._spaced(start))


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="clauses", parser="lalr", lexer="basic")


def _respell(found: re.Match[str]) -> str:
    if found["fraction"]:
        return f"{(found['whole'] or '').strip()} {_FRACTIONS[found['fraction']]}".lstrip()
    if found["run_on"]:
        return f"{found['run_on']} {found['part']}"
    if sign := found["sign"] or found["lone"]:
        return sign[0]
    return found["quoted"] or ("/" if found["slash"] else "x")


def respelled(text: str) -> str:
    """Gives a line with its fractions, signs and quotation marks in ASCII."""
    return _SPELLINGS.sub(_respell, tidy(text))


@lru_cache(maxsize=512)  # a line that is written to a file is read back, to check it
def parse(text: str) -> tuple[Clause, ...]:
    """Parses a line that has been respelled."""
    limits.at_most(len(text), LONGEST, "characters in a printed line")
    depth, run, parsing = 0, 0, _parser().parse_interactive(text)
    for count, token in enumerate(parsing.iter_parse(), 1):
        limits.at_most(count, WORDS, "words and marks in a printed line")
        run = 0 if token.type in ("COMMA", "SEMICOLON", "OPEN", "CLOSE") else run + 1
        limits.at_most(run, RUN, "words in a row with no comma")
        depth += (token.type == "OPEN") - (token.type == "CLOSE")
        limits.at_most(depth, DEPTH, "brackets within brackets")
        if depth < 0:
            before = text[: token.end_pos][-30:]
            raise Refusal("usage", f'The bracket that ends "{before}" was never opened.')
    try:
        return _Builder(text).transform(parsing.feed_eof())
    except UnexpectedInput:
        raise Refusal("usage", f'A bracket is never closed in "{text[-60:]}". Add a ).') from None
