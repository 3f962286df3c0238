"""Where the marks of a chart go. The templates draw them as SVG."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

WIDTH, HEIGHT = 440, 250
LEFT, RIGHT, TOP, BOTTOM = 44, 432, 10, 206
_MOST_LABELS = 12


@dataclass(frozen=True)
class Mark:
    value: int
    chance: float  # per cent
    x: str  # as text, which no locale turns into 1,5
    y: str
    height: str
    left: str


@dataclass(frozen=True)
class Chart:
    series: list[tuple[str, list[Mark]]]
    across: list[tuple[str, int]]  # each label's x, and its value
    up: list[tuple[str, int]]  # each grid line's y, and its percentage
    bar: str  # width


def chart(series: Mapping[str, Mapping[int, Fraction]]) -> Chart:
    """Chances of whole numbers, on axes that fit them all."""
    values = [value for chances in series.values() for value in chances]
    low, high = min(values), max(values)
    peak = float(max(chance for chances in series.values() for chance in chances.values())) * 100
    rung = next(step for step in (1, 2, 5, 10, 25) if peak <= 5 * step)
    ceiling, slot = ceil(peak / rung) * rung, (RIGHT - LEFT) / (high - low + 1)
    every = next(n for n in (1, 2, 5, 10, 20, 50, 100, 10**6) if high - low < n * _MOST_LABELS)
    bar = min(slot * 0.82, 44)

    def x(value: int) -> float:
        return LEFT + (value - low + 0.5) * slot

    def y(percent: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * percent / ceiling

    def mark(value: int, chance: Fraction) -> Mark:
        top = y(percent := float(chance) * 100)
        places = (x(value), top, BOTTOM - top, x(value) - bar / 2)
        return Mark(value, percent, *(f"{place:.1f}" for place in places))

    return Chart(
        [(name, [mark(*each) for each in sorted(found.items())]) for name, found in series.items()],
        [(f"{x(value):.1f}", value) for value in range(low, high + 1) if value % every == 0],
        [(f"{y(percent):.1f}", percent) for percent in range(0, ceiling + 1, rung)],
        f"{bar:.1f}",
    )
