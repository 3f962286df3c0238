"""Keep the portal told of who plays whom, so that a crash leaves players in character.

The portal outlives the server and hands its sessions to the next one, but Evennia brings them up
to date only as a server stops in good order.
"""

from typing import Any

from evennia.server import signals


def follow() -> None:
    signals.SIGNAL_ACCOUNT_POST_LOGIN.connect(_tell_portal)
    signals.SIGNAL_OBJECT_POST_PUPPET.connect(_tell_portal)
    signals.SIGNAL_OBJECT_POST_UNPUPPET.connect(_left_character)


def _tell_portal(session: Any, **_: Any) -> None:
    _sync(session, session.puid)


def _left_character(session: Any, **_: Any) -> None:
    _sync(session, None)  # The session still names its puppet when this signal is sent.


def _sync(session: Any, puppet_id: int | None) -> None:
    state = {
        "puid": puppet_id,
        "uname": session.uname,
        "cmdset_storage_string": session.cmdset_storage_string,
    }
    session.sessionhandler.session_portal_partial_sync({session.sessid: state})
