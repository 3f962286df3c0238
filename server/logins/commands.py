"""Evennia's `connect`, `create`, `password` and `userpassword`, each run after its hashing."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any

from django.conf import settings
from django.db import DatabaseError
from evennia.accounts.accounts import CREATION_THROTTLE, LOGIN_THROTTLE
from evennia.accounts.models import AccountDB
from evennia.commands.default.account import CmdPassword
from evennia.commands.default.admin import CmdNewPassword
from evennia.commands.default.unloggedin import CmdUnconnectedConnect, CmdUnconnectedCreate
from evennia.utils import logger
from evennia.utils.evmenu import get_input
from evennia.utils.utils import class_from_module
from twisted.internet import reactor
from twisted.internet.defer import Deferred, DeferredSemaphore
from twisted.internet.task import deferLater
from twisted.internet.threads import deferToThread

from ...commands.help import CmdHelpByTask
from ...commands.matching import QuickToMerge
from ...commands.talk.paging import Page
from ...world import pacing
from ...world.output import links, sending
from ...world.storage import registry
from ...world.storage.sheets import sheet_of
from ...world.things import room_of
from .. import link
from ..database.writable import try_a_write
from . import recovery, requirements, sign_out
from .advice import Forgot, Help
from .characters import BecomeOwn
from .hasher import Homework
from .session import Session

# Leave a core for the game itself.
_threads = DeferredSemaphore(min(4, max(1, (os.cpu_count() or 1) - 1)))


def after_hashing(
    session: Any,
    plan: Callable[[Homework], None],
    act: Callable[[], Any],
    fetch: Callable[[Homework], Iterable[object]] = lambda homework: (),
) -> None:
    """`plan` is asked only when a thread is free, by when a flood has met its throttle.

    Other players get a turn after each item of `fetch`, which loads what `act` will need.
    """

    async def take_a_turn() -> None:
        clock: Any = reactor
        await deferLater(clock, 0)  # A prompt that called us has to close first.
        homework, was_logged_in = Homework(), session.logged_in
        try:
            if session.is_open():
                plan(homework)
            if homework.sums:
                await deferToThread(homework.do)
            try_a_write()
            for _ in chain([None], fetch(homework)):
                await deferLater(clock, 0)
            if session.is_open():
                with homework.handed_in(), link.one_sync():  # Evennia commits each column
                    act()
        except DatabaseError as error:
            logger.log_err(f"A login met a database error: {error}")
            session.msg("The game's database cannot be written just now. Try again in a moment.")
            if session.account and not was_logged_in:  # Half logged in, which Evennia cannot mend.
                session.logged_in, session.account = False, None
                session.sessionhandler.disconnect(session)
        except Exception:
            logger.log_trace()
            session.msg("That failed, and the fault is in the server's log. Tell an admin.")

    if not isinstance(session, Session):  # The game has a session class of its own.
        act()
        return
    session.hold_input()
    turn = _threads.run(lambda: Deferred.fromCoroutine(take_a_turn()))
    turn.addCallback(lambda _: session.release_input())

    def keep_the_turn() -> None:
        """Lines that are waiting already, and a hang-up, are not held with the new input."""
        pacing.take(("session", session.sessid))
        pacing.wait_for(turn)

    if session.logged_in:
        pacing.start(keep_the_turn)


def _name_and_password(args: str) -> list[str]:
    """As Evennia reads them. If ever it differs, the hash is merely done on the reactor."""
    parts = [part.strip() for part in args.split('"') if part.strip()]
    parts = parts[0].split(None, 1) if len(parts) == 1 else parts
    return parts if len(parts) == 2 else ["", ""]


def _belongings(account: Any) -> Iterator[object]:
    """Much of a login is filling Evennia's caches, which can be done a little at a time."""
    yield account.db.FIRST_LOGIN, account.db._saved_protocol_flags, account.db._quell
    yield account.permissions.all(), account.cmdset, account.sessions.all()
    yield sending.chosen_mode(account.id), (character := account.db._last_puppet)
    if character:
        yield (
            character.cmdset,
            character.locks,
            character.permissions.all(),
            character.aliases.all(),
        )
        yield character.tags.all(), character.db.prelogout_location, character.nicks.all()
        yield sheet_of(registry.realm_of(room_of(character)), character.id)


class Connect(CmdUnconnectedConnect):
    __doc__ = CmdUnconnectedConnect.__doc__
    caller: Any

    def func(self) -> None:
        session = self.caller
        name, password = _name_and_password(self.args)

        named: Any = AccountDB.objects.filter(username__iexact=name)

        def plan(homework: Homework) -> None:
            if (account := named.first()) and not LOGIN_THROTTLE.check(session.address):
                homework.will_check(password, account.password)

        def fetch(homework: Homework) -> Iterator[object]:
            if (account := named.first()) and account.password in homework.sums.values():
                yield from _belongings(account)

        stock = super().func

        def log_in() -> None:
            stock()
            if password and not session.logged_in:
                session.msg("If you have lost your password, type forgot.")

        after_hashing(session, plan, log_in, fetch)


def _unfit(name: str, password: str) -> list[str]:
    """What Evennia would say only after asking whether the name and password were meant."""
    if not password:
        return ["Usage (without <>): create <name> <password>"]
    problems = requirements.name_problems(name) + requirements.password_problems(password, name)
    return [problem.replace("|", "||") for problem in problems]


class Create(CmdUnconnectedCreate):
    __doc__ = CmdUnconnectedCreate.__doc__
    caller: Any

    def func(self) -> Any:
        session = self.caller
        name, password = _name_and_password(self.args)
        name = requirements.account_class().normalize_username(name)
        if problems := _unfit(name, password):
            session.msg("\n".join([*problems, requirements.in_lines()]))
            return
        stock: Any = super().func()  # A generator that yields its one question.

        def finish(answer: str) -> None:
            with suppress(StopIteration):
                stock.send(answer)
            if recovery.email_is_on() and AccountDB.objects.filter(username=name).exists():
                where = links.page("account/")
                session.msg(f"In case you lose your password, give an email address at {where}")

        def answered(_caller: Any, _prompt: str, answer: str) -> None:
            def plan(homework: Homework) -> None:
                declined = answer.lower() in ("n", "no")
                if not (declined or CREATION_THROTTLE.check(session.address)):
                    homework.will_set(password)

            after_hashing(session, plan, lambda: finish(answer))

        if question := next(stock, None):
            get_input(session, question, answered)


class Password(CmdPassword):
    __doc__ = CmdPassword.__doc__
    account: Any

    def func(self) -> None:
        def plan(homework: Homework) -> None:
            if self.rhs:
                homework.will_check(self.lhslist[0], self.account.password)
                homework.will_set(self.rhslist[0])

        after_hashing(self.session, plan, partial(_change_password, self.session, super().func))


class UserPassword(CmdNewPassword):
    __doc__ = CmdNewPassword.__doc__

    def func(self) -> None:
        def plan(homework: Homework) -> None:
            if self.rhs:
                homework.will_set(self.rhs)

        after_hashing(self.session, plan, partial(_change_password, self.session, super().func))


def _change_password(session: Any, stock: Callable[[], None]) -> None:
    with sign_out.sparing(session):
        stock()


def _with_ours(host_cmdset: str, *ours: Any) -> Any:
    """The game's own command set, with ours in place of Evennia's. Its own are left alone."""
    host: Any = class_from_module(host_cmdset)

    class CmdSet(host):
        def at_cmdset_creation(self) -> None:
            super().at_cmdset_creation()
            present = {type(command) for command in self.commands}
            for command in ours:
                if command.__base__ in present:
                    self.add(command)

    return CmdSet


class UnloggedinCmdSet(_with_ours(settings.HSR_HOST_CMDSET_UNLOGGEDIN, Connect, Create, Help)):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        if not self.get(Forgot.key):
            self.add(Forgot)


class AccountCmdSet(
    QuickToMerge,
    _with_ours(
        settings.HSR_HOST_CMDSET_ACCOUNT, Password, UserPassword, BecomeOwn, Page, CmdHelpByTask
    ),
):
    pass
