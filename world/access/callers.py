"""Who is giving a command, and with what rights."""

from dataclasses import dataclass, replace

from ...game.core.event import Viewer
from ...game.refusal import Refusal
from ..models.realms import Realm
from ..output import sending
from ..output.messages import Message
from ..storage import registry
from ..storage.sheets import keepers
from ..storage.tables import Table, table_in
from ..things import Account, Session, Thing


def viewer_of(realm: Realm, account: Account | None, character: Thing | None) -> Viewer:
    """Makes the Viewer of an account and its character: whom they play, and if they referee."""
    plays = {character.id} if character else set()
    if account is not None and (lent := keepers(realm.id)):
        plays.update(who for who, keeper in lent.items() if keeper == account.id)
    return Viewer(frozenset(plays), registry.is_referee(account, realm))


@dataclass(frozen=True)
class Caller:
    """Who asks for something, in which realm and room, and with what rights."""

    realm: Realm
    room: Thing | None
    viewer: Viewer
    character: Thing = None
    account: Account = None  # None under `+as`, which lends no account's rights
    session: Session = None  # where replies go
    driver: "Caller | None" = None  # who typed `+as`
    remark: str = ""  # what followed a # on this command
    rehearsing: bool = False  # the command is only being read, so nothing is done or told

    @classmethod
    def playing(cls, character: Thing, session: Session = None) -> "Caller":
        """The caller for a character in the game, with its account's rights."""
        account, realm = character.account, registry.realm_of(character.location)
        viewer = viewer_of(realm, account, character)
        return cls(realm, character.location, viewer, character, account, session)

    @classmethod
    def visiting(cls, account: Account, realm: Realm, room: Thing = None) -> "Caller":
        """The caller for an account with no character, as on a web page."""
        return cls(realm, room or realm.first_room, viewer_of(realm, account, None), None, account)

    @classmethod
    def server(cls, realm: Realm, room: Thing = None) -> "Caller":
        """The caller for the game itself, such as a timer or the launcher. It is a referee."""
        return cls(realm, room or realm.first_room, Viewer(referee=True))

    def driving(self, character: Thing) -> "Caller":
        """The caller for `+as`: that character's rights only, with replies sent to this one."""
        viewer = Viewer(frozenset({character.id}))
        room = character.location or self.room
        return replace(
            self, room=room, viewer=viewer, character=character, account=None, driver=self
        )

    @property
    def referee(self) -> bool:
        return self.viewer.referee

    @property
    def table(self) -> Table:
        if self.room is None:
            raise Refusal("rule", "You are in no room. Type home, or +realm/list to find a realm.")
        return table_in(self.room.id)

    def require_referee(self, what: str) -> None:
        if not self.referee:
            raise Refusal("denied", f"Only a referee of this realm may use {what}. Ask one.")

    def tell(self, *messages: Message) -> None:
        """Sends messages to whoever typed the command."""
        if self.rehearsing:
            return
        if self.driver:
            self.driver.tell(*messages)
        elif self.session:
            sending.send(self.session, messages)
        elif self.character:
            sending.send_to(self.character, messages)
