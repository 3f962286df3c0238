"""Spotting a person's words that could pass for the game's own."""

import re
import unicodedata

from ..layout import JSON_MARK

MARK = "(not dice) "

_LOOKALIKES = {"l": "l1i|!", "i": "il1|!", "o": "o0", "s": "s5$"}
_NUMBER = r"(?:\d|[^\x00-\x7f])"


def _word(word: str) -> str:
    """Any letter may be swapped for one that looks like it, or for one of another alphabet."""
    letters = (rf"(?:[{_LOOKALIKES.get(letter, letter)}]|[^\x00-\x7f])" for letter in word)
    # One plain letter at least, or every word of Greek or Japanese would match.
    return rf"(?=\S{{0,{len(word) - 1}}}[a-z])" + "".join(letters)


def _any(words: str) -> str:
    return rf"(?<!\w)(?:{'|'.join(map(_word, words.split()))})(?![a-z])"


_DICE_TALK = re.compile(
    "|".join(
        (
            rf"{_any('rolls')}.{{0,200}}\d",
            rf"{_any('gets')} \d+ (?:\d|{_any('for')})",
            rf"{_any('result')} {_any('of')} -?{_NUMBER}",
            rf"{_any('attacks swings strikes')}.{{0,200}}\d.{{0,200}}{_any('hit hits miss misses')}",
            rf"{_any('hits')} {_any('dcv')}",
            rf"\d {_any('stun body hp')}",
        )
    )
)


def _as_seen(line: str) -> str:
    """Without what the eye skips: case, accents, invisible marks and spare spaces."""
    if not line.isascii():
        letters = unicodedata.normalize("NFKD", line)
        line = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(line.lower().split())


def passes_for_ours(line: str) -> bool:
    """Whether a reader could take it for dice, or a program for a JSON message."""
    seen = _as_seen(line)
    return f"{JSON_MARK} " in f"{seen} " or bool(_DICE_TALK.search(seen))


def marked(line: str) -> str:
    return MARK + line if passes_for_ours(line) else line
