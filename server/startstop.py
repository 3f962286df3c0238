"""Evennia calls these as its server starts and stops."""

import gc
import sys
from typing import Any

from django.conf import settings
from evennia.utils import logger
from twisted.internet import reactor

from ..world import pacing
from ..world.notices import timers
from ..world.output import sending
from ..world.startup import signals
from . import collector, puppets
from .logins import sign_out
from .rpc import control, listener

_reactor: Any = reactor


def at_server_start() -> None:
    from ..commands.cmdset import families  # Evennia imports this module before it has commands
    from . import link

    if link.may_share_output():
        sending.share_writes_with(link.send_to_all)
    puppets.follow()
    sign_out.follow()
    try:
        families()  # a timer may bring on a go that has orders before anyone has typed
        signals.start()
    except Exception as error:
        # The rest of a host game still has to start. The launcher reports the fault.
        logger.log_trace()
        control.faults.append(f"{type(error).__name__}: {error}")
    listener.open_desk()
    timers.watch_the_clock()
    _reactor.addSystemEventTrigger("before", "shutdown", _last_call)
    # A full collection stops the game, and most of it would be spent on what is loaded by now.
    gc.freeze()
    if settings.HSR_STANDALONE:
        collector.start()
        # While a web thread works, the game waits this long after each query. Python's is 5 ms.
        sys.setswitchinterval(0.0005)


def at_server_stop() -> None:
    pacing.finish()
    listener.close_desk()


def _last_call() -> None:
    """Evennia takes lines for a second after `at_server_stop`, and some jobs wait for longer."""
    from . import link

    pacing.finish()
    link.say_last(pacing.busy_sessions(), link.CUT_SHORT)
