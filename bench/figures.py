"""What a row of the benchmark gives, and how big a run is."""

from collections.abc import AsyncIterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    measure: str
    value: float
    unit: str
    against: float | None = None
    at_most: float | None = None  # the target for value / against
    at_least: float | None = None
    limit: float | None = None  # a target for the value itself


@dataclass(frozen=True)
class Size:
    clients: int = 200
    laps: int = 5
    samples: int = 200
    long_fight: int = 5_000
    realms: int = 5
    actions: int = 50_000
    logins: int = 50
    crowd: int = 1_000
    seconds: int = 30
    simulations: int = 2_000
    teams: int = 40
    limits: float = 1  # how much of each stated limit is used
    cases: tuple[str, ...] = ()  # of the row of waits, if not all


FULL = Size()
QUICK = Size(20, 2, 40, 300, 1, 2_000, 8, 40, 10, 100, 6, limits=0.1)
Figures = AsyncIterator[Figure]
