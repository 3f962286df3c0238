"""Which boards there are, finding one by name or number, and a referee's changes to them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction
from django.db.models import QuerySet

from ...game import limits
from ...game.refusal import Refusal
from ...game.text import names
from ..access import membership, realm_entry
from ..access.callers import Caller
from ..models.between_games.boards import BoardRow, Post
from ..models.realms import Realm
from ..storage import registry

MOST = 10  # for a realm, or for the game

# Each with whether it starts locked. They need no row until that changes.
_OF_THE_GAME = {"announcements": True, "general": False}
_OF_A_REALM = {"news": False, "recaps": False}


@dataclass(frozen=True)
class Board:
    realm: Realm
    name: str
    locked: bool  # only referees start posts. Anyone may reply

    def __str__(self) -> str:
        return self.name if membership.is_commons(self.realm) else f"{self.realm.key}:{self.name}"

    def label(self, here: Realm) -> str:
        """What someone in the realm `here` types to mean it."""
        return self.name if self.realm == here else str(self)

    @property
    def owner(self) -> str:
        return "The game" if membership.is_commons(self.realm) else self.realm.title

    @property
    def page(self) -> str:
        return f"realms/{self.realm.key}/boards/{self.name}/"

    @property
    def standard(self) -> bool:
        return self.name in _standard(self.realm)

    def posts(self) -> QuerySet:
        """Its posts, removed or not, without their replies."""
        return Post.objects.filter(realm=self.realm.id, board=self.name, parent=None)


def _standard(realm: Realm) -> dict[str, bool]:
    return _OF_THE_GAME if membership.is_commons(realm) else _OF_A_REALM


def of(realms: Sequence[Realm]) -> list[Board]:
    """The boards of these realms, in the order by which they are numbered."""
    locks = {realm.id: dict(_standard(realm)) for realm in realms}
    for row in BoardRow.objects.filter(realm__in=list(locks)).order_by("id"):
        locks[row.realm_id][row.name] = row.locked
    return [Board(realm, *each) for realm in realms for each in locks[realm.id].items()]


def named(caller: Caller, name: str) -> Board:
    """Finds a board of the caller's realm by its exact name."""
    membership.reader(caller)
    if not (found := [board for board in of([caller.realm]) if board.name == name]):
        raise Refusal("unknown", "There is no such board. See +bbread.")
    return found[0]


def find(caller: Caller, typed: str) -> Board:
    """Finds a board by number, `realm:name` or name. Those of the caller's realm come first."""
    realms, name = membership.split_realm(caller, typed)
    among = of(realms)
    if name == typed and re.fullmatch(r"[0-9]{1,4}", name) and 1 <= int(name) <= len(among):
        return among[int(name) - 1]
    fits = names.matches(name, among, lambda board: board.name)
    fits = [board for board in fits if board.realm == caller.realm] or fits
    if len(fits) > 1:
        labels = [board.label(caller.realm) for board in fits]
        raise Refusal("ambiguous", f'That could be {names.some_of(labels)}. Try "{labels[-1]}".')
    if not fits:
        raise names.unknown(typed, [board.label(caller.realm) for board in among], "board")
    return fits[0]


def moderates(caller: Caller, board: Board) -> bool:
    """Whether the caller referees the board's realm. The game's boards are the admins'."""
    return registry.is_referee(caller.account, board.realm)


def _require_moderator(caller: Caller, board: Board) -> None:
    if not moderates(caller, board):
        raise Refusal(
            "denied", f"Only a referee of its realm may change the board {board}. Ask one."
        )
    membership.require_open(board.realm)


def create(caller: Caller, typed: str) -> Board:
    realm, name = realm_entry.run_by(caller, "+bbadmin/create"), typed.strip().lower()
    if not re.fullmatch(r"[a-z][a-z0-9-]{0,19}", name):
        raise Refusal("usage", "A board's name is one word of up to 20 letters, such as rumours.")
    there = of([realm])
    if name in (*_OF_THE_GAME, *_OF_A_REALM, *(board.name for board in there)):
        raise Refusal("rule", f"The name {name} is taken. Pick another.")
    limits.at_most(len(there) + 1, MOST, "boards in a realm")
    BoardRow.objects.create(realm=realm, name=name)
    return Board(realm, name, False)


def lock(caller: Caller, board: Board, locked: bool) -> str:
    _require_moderator(caller, board)
    BoardRow.objects.update_or_create(
        realm=board.realm, name=board.name, defaults={"locked": locked}
    )
    return f"{'Only referees' if locked else 'Everyone'} may start a post on {board.name}."


@transaction.atomic
def delete(caller: Caller, board: Board) -> str:
    """Takes away an empty board. Making it again brings back the posts that can be restored."""
    _require_moderator(caller, board)
    if board.standard:
        raise Refusal("rule", f"The board {board.name} always stays. You can lock it.")
    if board.posts().filter(deleted=None).exists():
        raise Refusal("rule", f"The board {board.name} has posts. Remove them first.")
    BoardRow.objects.filter(realm=board.realm.id, name=board.name).delete()
    return f"The board {board.name} is gone."
