"""Sends messages to sessions, each in its player's output mode."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from django.dispatch import Signal

from ...game import pauses
from ..models.play import Preference
from ..things import Account, Session, Thing
from . import layout
from .messages import Message

# Sent with `session` and `messages`, which are already filtered for that player.
sent = Signal()

# Raw, so that nothing a player wrote is read as colour, a link or a line break. Evennia's
# screen-reader filter would cut the signs out of dice; `spoken` mode does its job here.
RAW = {"raw": True, "screenreader": False}


@lru_cache(maxsize=10_000)
def chosen_mode(account_id: int) -> str:
    """The output mode that the account chose with `+mode`, or "" if none."""
    return (
        Preference.objects.filter(account=account_id).values_list("mode", flat=True).first() or ""
    )


def choose_mode(account: Account, mode: str) -> None:
    """Saves the account's output mode. An empty mode follows the client again."""
    Preference.objects.update_or_create(account_id=account.id, defaults={"mode": mode})
    chosen_mode.cache_clear()


@lru_cache(maxsize=10_000)
def wants_sums(account_id: int) -> bool:
    """Whether the account chose, with `+why/on`, to get the sums with every roll."""
    return Preference.objects.filter(account=account_id, sums=True).exists()


def choose_sums(account: Account, always: bool) -> None:
    Preference.objects.update_or_create(account_id=account.id, defaults={"sums": always})
    wants_sums.cache_clear()


def is_page(session: Session) -> bool:
    """Whether the session is our browser play page.

    Evennia puts the last word of the websocket's address in the client's name.
    """
    return "(websocket:hsr" in str(session.protocol_flags.get("CLIENTNAME"))


def mode_of(session: Session) -> str:
    """The session's output mode: the one chosen, or else the one that suits its client."""
    if chosen := session.uid and chosen_mode(session.uid):
        return chosen
    flags = session.protocol_flags
    if flags.get("SCREENREADER"):
        return "spoken"
    width = flags.get("SCREENWIDTH", {}).get(0) or layout.WIDTHS["wide"]
    cramped = width < layout.WIDTHS["wide"] and not is_page(session)  # a page wraps its own text
    return "narrow" if cramped else "wide"


PageDrawer = Callable[[Sequence[Message], str], dict[str, Any]]
_draw_page: PageDrawer | None = None


def draw_pages_with(drawer: PageDrawer) -> None:
    """Sets what gives a play page more output, in the same write as the text."""
    global _draw_page
    _draw_page = drawer


SharedWriter = Callable[[Sequence[Session], dict[str, Any]], None]
_write_shared: SharedWriter | None = None


def share_writes_with(writer: SharedWriter) -> None:
    """Sets what sends the same output to several sessions, for the cost of sending it to one."""
    global _write_shared
    _write_shared = writer


def write(sessions: Sequence[Session], output: dict[str, Any]) -> None:
    """Sends each session the same raw output, given as the keywords of Evennia's `data_out`."""
    if _write_shared and sessions:
        _write_shared(sessions, output | {"options": RAW})
    else:
        for session in sessions:
            session.data_out(**output, options=dict(RAW))


def _send_alike(
    sessions: Sequence[Session], messages: Sequence[Message], mode: str, page: bool
) -> None:
    output = _draw_page(messages, mode) if _draw_page and page else {}
    if text := "\n".join(filter(None, [layout.render(message, mode) for message in messages])):
        output = {"text": (text, {"type": "hsr"})} | output
    if output:
        write(sessions, output)


def send(session: Session, messages: Sequence[Message]) -> None:
    """Renders messages and sends them in one write. One with no blocks is for programs only."""
    if session.uid and wants_sums(session.uid):
        messages = [message.with_sums() for message in messages]
    _send_alike([session], messages, mode_of(session), is_page(session))
    sent.send(sender=None, session=session, messages=messages)


def send_all(sessions: Sequence[Session], messages: Sequence[Message]) -> None:
    """Does as `send` for each session. Those who read alike share a rendering and a write."""
    if len(sessions) == 1:
        pauses.point()
        send(sessions[0], messages)
        return
    has_sums = any(message.sums for message in messages)
    alike: dict[tuple[str, bool, bool], list[Session]] = {}
    for session in sessions:
        sums = bool(has_sums and session.uid and wants_sums(session.uid))
        alike.setdefault((mode_of(session), is_page(session), sums), []).append(session)
    for (mode, page, sums), group in alike.items():
        told = [message.with_sums() for message in messages] if sums else messages
        _send_alike(group, told, mode, page)
        for session in group:
            pauses.point()
            sent.send(sender=None, session=session, messages=told)


def send_to(listener: Thing | Account, messages: Sequence[Message]) -> None:
    """Sends messages to every session of a character or an account."""
    for session in listener.sessions.all():
        send(session, messages)
