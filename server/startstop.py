"""Evennia calls these as its server starts and stops."""

from evennia.utils import logger

from ..world import lifecycle
from . import puppets
from .errands import control, desk


def at_server_start() -> None:
    puppets.follow()
    try:
        lifecycle.start()
    except Exception as error:
        # The rest of a host game still has to start. The launcher reports the fault.
        logger.log_trace()
        control.faults.append(f"{type(error).__name__}: {error}")
    desk.open_desk()


def at_server_stop() -> None:
    desk.close_desk()
