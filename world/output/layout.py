"""Renders a message as text in each output mode: wide, narrow, spoken and json."""

import json
import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from .messages import Block, Detail, Drawing, Facts, Grid, Heading, Link, Message, Prose

WIDTHS = {"wide": 78, "narrow": 40}
MODES = ("wide", "narrow", "spoken", "json")
JSON_MARK = "@hsr"

_LONG_NAME = 28  # in a grid, a longer first cell gets a line to itself
_BREAKS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_SPOKEN = (
    (re.compile(r"(?<=\d)-(?=[\s.,;:)]|$)"), " or less"),
    (re.compile(r"(?<=\b1) m\b"), " metre"),
    (re.compile(r"(?<=\d) m\b"), " metres"),
    (re.compile(r"<(\d+)-(\d+)>"), r"\1 to \2"),
    (re.compile(r"<(\w+)>"), r"\1"),
)


def render(message: Message, mode: str) -> str:
    """Lays a message out as text for one output mode."""
    if mode == "json":
        return f"{JSON_MARK} {json.dumps(as_object(message))}"
    if not message.blocks:
        return ""
    lines: list[str] = []
    for block in message.blocks:
        lines += map(_speak, _sentences(block)) if mode == "spoken" else _lines(block, WIDTHS[mode])
    if JSON_MARK not in (text := "\n".join(lines)):
        return text
    # Only we may start a line with the mark that programs listen for.
    return "\n".join([f"_{line[1:]}" if line.startswith(JSON_MARK) else line for line in lines])


def as_object(message: Message) -> dict[str, Any]:
    """The message as a dict for JSON, GMCP and the browser. `text` holds it in sentences."""
    return {"type": message.type, "text": in_sentences(message.blocks)} | message.fields


def in_sentences(blocks: Sequence[Block]) -> str:
    """The blocks as unwrapped text, a line for each."""
    return "\n".join([line for block in blocks for line in _sentences(block)])


def _plain(text: object) -> str:
    text = str(text)
    return text if text.isprintable() else _BREAKS.sub(" ", text)


def _sentences(block: Block) -> Iterator[str]:
    match block:
        case str():
            yield _plain(block)
        case Prose(text):
            yield from (_plain(line) for line in text.splitlines() if line)
        case Heading(text) | Detail(text):
            yield _plain(text if text.endswith((".", "?", "!")) else f"{text}.")
        case Facts(pairs, title) if pairs:
            facts = ", ".join(
                f"{label} is {str(value).replace('/', ' of ')}" for label, value in pairs
            )
            yield _plain(f"{title}: {facts}." if title else f"{facts}.")
        case Link(url):
            yield _plain(url)
        case Grid(sentences=sentences) | Drawing(sentences=sentences):
            yield from map(_plain, sentences)
        case _:
            return


def _speak(sentence: str) -> str:
    for pattern, words in _SPOKEN:
        sentence = pattern.sub(words, sentence)
    return sentence


def _wrap(text: str, width: int, indent: str = "") -> list[str]:
    """Later lines are indented, so a player's words never start a line of their own."""
    text = indent + _plain(text)
    if len(text) <= width:
        return [text]
    return textwrap.wrap(text, width, subsequent_indent=indent + "  ", break_on_hyphens=False)


def _paragraph(text: str, width: int) -> list[str]:
    lines = textwrap.wrap(_plain(text), width - 2, break_on_hyphens=False)
    return [f"  {line}" for line in lines] or [""]


def _lines(block: Block, width: int) -> list[str]:
    match block:
        case str():
            return _wrap(block, width)
        case Prose(text):
            return [part for line in text.splitlines() for part in _paragraph(line, width)]
        case Detail(text):
            return _wrap(text, width, "  ")
        case Heading(text):
            return _wrap(f"== {text} ".ljust(width, "=").rstrip(), width)
        case Facts(pairs, title):
            cells = [_plain(f"{label} {value}") for label, value in pairs]
            return (_wrap(f"{title}:", width) if title and cells else []) + _columns(cells, width)
        case Link(url):
            return [_plain(url)]
        case Grid():
            return _grid(block, width)
        case Drawing(wide, narrow):
            picture = wide if width >= WIDTHS["wide"] else narrow
            return [*picture.lines, *(line for n in picture.notes for line in _wrap(n, width))]


def _columns(cells: Sequence[str], width: int) -> list[str]:
    size = max(map(len, cells), default=0) + 2
    across = max(1, width // size)
    rows = (cells[start : start + across] for start in range(0, len(cells), across))
    lines = ("".join(cell.ljust(size) for cell in row).rstrip() for row in rows)
    return [part for line in lines for part in _wrap(line, width, "  ")]


def _grid(grid: Grid, width: int) -> list[str]:
    used = [i for i in range(len(grid.columns)) if any(row[i] != "" for row in grid.rows)]
    if not used:
        return []
    heads, *rows = [[_plain(row[i]) for i in used] for row in (grid.columns, *grid.rows)]
    table = [heads, *([f"  {first}", *rest] for first, *rest in rows)]
    sizes = [max(map(len, column)) + 2 for column in zip(*table, strict=True)]
    sizes[0] = min(sizes[0], _LONG_NAME)
    lead = sum(sizes[:-1])
    if len(used) < 2 or lead + min(sizes[-1] - 2, 20) > width:
        return [line for sentence in grid.sentences for line in _wrap(sentence, width, "  ")]
    lines = []
    for *cells, last in table:
        if len(cells[0]) + 2 > sizes[0]:
            lines += _wrap(cells[0].strip(), width, "  ")
            cells[0] = ""
        first, *more = textwrap.wrap(last, width - lead, break_on_hyphens=False) or [""]
        start = "".join(cell.ljust(size) for cell, size in zip(cells, sizes, strict=False))
        lines += filter(None, [(start + first).rstrip(), *(" " * lead + line for line in more)])
    return lines
