"""What `+finger` says of an account: what its owner wrote, and what the asker may know."""

import time
from collections.abc import Iterable
from dataclasses import dataclass

from ...game import limits
from ...game.files import realm_words
from ...game.refusal import Refusal
from ...game.text import names
from ..access import membership, realm_entry
from ..lfg.clock import Clock
from ..models.between_games.mail import Profile
from ..storage import registry
from ..things import Account

LINES = 12
LABEL = 20
TEXT = 400


@dataclass(frozen=True)
class Card:
    name: str
    connected: bool
    facts: list[tuple[str, str]]  # the game's own
    lines: list[tuple[str, str]]  # the owner's


def lines_of(account: Account) -> list[tuple[str, str]]:
    stored = Profile.objects.filter(account=account.id).values_list("lines", flat=True).first()
    return [(label, text) for label, text in stored or ()]


def card(asker: Account, account: Account) -> Card:
    """A profile. It names no character, and no realm that the asker may not know of."""
    connected, last = bool(account.sessions.count()), account.last_login
    status = f"last on {Clock.of(asker).day(last.timestamp())}" if last else "not yet seen"
    facts = [("Status", "connected" if connected else status)]
    if registry.is_admin(account):
        facts.append(("Role", "admin"))
    if (clock := Clock.of(account)).zone != "UTC":
        facts.append(("Their time", clock.show(time.time())))
    realms = [r for r in membership.realms_of(account)[1:] if realm_entry.knows(asker, r)]
    for label, runs in (("Referees", True), ("Plays in", False)):
        if titles := [
            r.title for r in realms if (account.id in registry.referee_ids(r.id)) == runs
        ]:
            facts.append((label, names.some_of(titles)))
    return Card(account.username, connected, facts, lines_of(account))


def save(account: Account, lines: Iterable[tuple[str, str]]) -> None:
    """Replaces a profile. A later line replaces one of its label, and an empty one removes it."""
    kept: dict[str, tuple[str, str]] = {}
    for typed, text in lines:
        label = realm_words.one_line(typed, "a label", LABEL)
        if not names.fold(label) or set(label) & set(":="):
            raise Refusal("usage", "A line needs a label, with no : or = in it, such as Pronouns.")
        kept[names.fold(label)] = label, realm_words.one_line(text, "a line of a profile", TEXT)
    filled = [line for line in kept.values() if line[1]]
    limits.at_most(len(filled), LINES, "lines in a profile")
    Profile.objects.update_or_create(account_id=account.id, defaults={"lines": filled})
