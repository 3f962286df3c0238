"""Evennia calls these as its server starts and stops."""

from importlib import import_module
from importlib.util import find_spec

from evennia.utils import logger

from . import puppets
from .errands import control, desk


def at_server_start() -> None:
    puppets.follow()
    try:
        if find_spec("evennia_hsr.world.lifecycle"):
            import_module("evennia_hsr.world.lifecycle").start()
    except Exception as error:
        # The rest of a host game still has to start. The launcher reports the fault.
        logger.log_trace()
        control.faults.append(f"{type(error).__name__}: {error}")
    desk.open_desk()


def at_server_stop() -> None:
    desk.close_desk()
