"""Turns messages into blocks for the browser play page to draw."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from ....world.output import layout, receipts, sending
from ....world.output.messages import Block, Message
from ....world.things import Session


def _block(block: Block) -> dict[str, Any]:
    if isinstance(block, str):
        return {"kind": "line", "text": block}
    return {"kind": type(block).__name__.lower()} | asdict(block)


def _blocks(message: Message, mode: str) -> list[dict[str, Any]]:
    if mode in ("spoken", "json"):
        return [_block(line) for line in layout.render(message, mode).splitlines()]
    return [_block(block) for block in message.blocks]


def frames(messages: Sequence[Message], mode: str) -> dict[str, Any]:
    """Gives the output that has each message's `+mode json` object, and the blocks of its text."""
    drawn = [{"event": layout.as_object(m), "blocks": _blocks(m, mode)} for m in messages]
    return {"hsr_messages": (({"messages": drawn} | receipts.stamp(),), {})}


def send_messages(session: Session, messages: Sequence[Message]) -> None:
    """Sends the page those frames alone, with no text."""
    sending.write([session], frames(messages, sending.mode_of(session)))
