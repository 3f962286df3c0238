"""One Hero Engine v0.12: a d20, Damage Steps, Fray and the Oracle."""

from .combat import OneHeroCombat
from .scheduler import HeroesThenEnemies
from .sheets import OneHeroSheets

__all__ = ["HeroesThenEnemies", "OneHeroCombat", "OneHeroSheets"]
