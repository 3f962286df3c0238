"""OpenHero encounters: initiative, TURNs and TICKs."""

from .scheduler import OpenHero

__all__ = ["OpenHero"]
