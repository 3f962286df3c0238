"""Cambots: things that record a room, and only while they are visibly switched on."""

from .fleet import dismiss, roster, summon, switch_off, switch_on
from .recording import close, log_in, overhear, record
from .watch import start

__all__ = [
    "close",
    "dismiss",
    "log_in",
    "overhear",
    "record",
    "roster",
    "start",
    "summon",
    "switch_off",
    "switch_on",
]
