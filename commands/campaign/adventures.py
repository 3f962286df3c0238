"""`+adventure`: a story for one to four players, with no referee."""

from typing import Any

from django.db import DatabaseError
from evennia.utils import logger
from twisted.internet.defer import Deferred

from ...game.refusal import Refusal
from ...game.text.names import listing
from ...world import pacing
from ...world.access.callers import Caller
from ...world.adventures import catalogue, copies, playing, screens
from ...world.adventures.party import Party
from ...world.output.messages import error, notice
from ..family import Family, switch
from ..line import Line


def _report_failure(caller: Caller, work: Deferred[Any] | None) -> None:
    def tell(failure: Any) -> None:
        refusal = failure.value
        if not isinstance(refusal, Refusal):
            saving = isinstance(refusal, DatabaseError)
            logger.log_err(str(refusal) if saving else failure.getTraceback())
            refusal = Refusal("limit", "The game could not do that. Try again, or tell an admin.")
        caller.tell(error(refusal))

    if work:
        work.addErrback(tell)


class CmdAdventure(Family):
    """
    Play a story with no referee, alone or with up to three friends. Your
    party gets its own copy, which waits for you between visits.

    Usage:
      +adventure                    what there is; in one, also what comes next
      +adventure/start <name>       begin it, or go back to it
      +adventure/invite <names>, +adventure/uninvite <name>
      +adventure/join [friend]      take up an invitation
      +adventure/go                 do what the story is waiting for
      +adventure/choose <number>    take one option of a choice
      +adventure/retry              give up this fight, for another try
      +adventure/leave              go to the hub, and keep your place
      +adventure/quit [name]        give up your place, or an invitation

    Referees:
      +adventure/offer, +adventure/withdraw

    A realm can be offered once its realm file has an "adventure:" section,
    which says what happens in each room. The manual's page on adventures
    has the format.

    Example:
      +adventure/start ledger
    """

    key = "+adventure"
    aliases = ["+adventures"]
    in_character = False

    @switch("", "+adventure")
    def show(self, caller: Caller, line: Line) -> None:
        line.nothing()
        self._list(caller)
        if (party := Party.of(caller.realm)) and party.includes(caller.character):
            caller.tell(screens.status_message(party, caller.character))

    @switch("list", "+adventure/list")
    def list_all(self, caller: Caller, line: Line) -> None:
        line.nothing()
        self._list(caller)

    def _list(self, caller: Caller) -> None:
        account = caller.account
        caller.tell(screens.list_message(catalogue.cards(account), copies.places(account)))

    @switch("start", "+adventure/start ledger")
    def start(self, caller: Caller, line: Line) -> None:
        if starting := copies.start(caller, line.required()):
            _report_failure(caller, starting)
            pacing.wait_for(starting)

    @switch("invite", "+adventure/invite Bo")
    def invite(self, caller: Caller, line: Line) -> None:
        friends = [each.username for each in copies.invite(caller, line.required())]
        text = f"You invite {listing(friends)}. A friend can join at any point, in a fight too."
        caller.tell(notice(text, type="adventure_invited", names=friends))

    @switch("uninvite", "+adventure/uninvite Bo")
    def uninvite(self, caller: Caller, line: Line) -> None:
        friend = copies.uninvite(caller, line.required())
        caller.tell(notice(f"{friend.username} no longer has a place in the party."))

    @switch("join", "+adventure/join Ada")
    def join(self, caller: Caller, line: Line) -> None:
        copies.join(caller, line.text)

    @switch("go", "+adventure/go")
    def go(self, caller: Caller, line: Line) -> None:
        line.nothing()
        playing.go(caller)

    @switch("choose", "+adventure/choose 1")
    def choose(self, caller: Caller, line: Line) -> None:
        playing.choose(caller, line.required())

    @switch("retry", "+adventure/retry")
    def retry(self, caller: Caller, line: Line) -> None:
        line.nothing()
        playing.give_up(caller)

    @switch("leave", "+adventure/leave")
    def leave(self, caller: Caller, line: Line) -> None:
        line.nothing()
        realm = copies.leave(caller)
        text = f"{realm.title} will wait for you. Type +adventure to go back to it."
        caller.tell(notice(text, type="left", id=realm.key))

    @switch("quit", "+adventure/quit")
    def quit(self, caller: Caller, line: Line) -> None:
        realm, kept = copies.quit_copy(caller, line.text)
        regret = " If that was a mistake, +adventure/join takes it back for 10 minutes." * kept
        caller.tell(notice(f"You quit {realm.title}.{regret}", type="left", id=realm.key))

    @switch("offer", "+adventure/offer", referee=True)
    def offer(self, caller: Caller, line: Line) -> None:
        line.nothing()
        offering = catalogue.offer(caller)
        offering.addCallback(lambda card: caller.tell(notice(screens.offered(caller, card))))
        _report_failure(caller, offering)

    @switch("withdraw", "+adventure/withdraw", referee=True)
    def withdraw(self, caller: Caller, line: Line) -> None:
        line.nothing()
        catalogue.withdraw(caller)
        caller.tell(notice(f"{caller.realm.title} is no longer on offer. Parties in it play on."))
