"""What a player is told on logging in."""

from functools import partial
from typing import Any

from django.conf import settings
from evennia.server import signals

from .. import home, pacing, solo
from ..access.callers import Caller
from ..adventures import hooks as adventures
from ..calendar import screens as calendar
from ..lfg import screens as board
from ..models.realms import RealmRequest
from ..notices import outbox, unread
from ..output import sending
from ..output.messages import Message, notice
from ..play_by_post import goes
from ..realms import evennia_hooks
from ..roster import screens as roster
from ..storage import registry
from ..things import Account, Session, Thing


def start() -> None:
    """Connects to the signals of logging in."""
    evennia_hooks.start()
    solo.start()
    adventures.start()
    home.start()
    signals.SIGNAL_ACCOUNT_POST_LOGIN.connect(_logged_in)
    signals.SIGNAL_OBJECT_POST_PUPPET.connect(_arrived)


def _logged_in(sender: Account, session: Session, **_: Any) -> None:
    outbox.deliver(sender)
    pacing.start(partial(_tell_the_news, sender, session))


def _tell_the_news(account: Account, session: Session) -> None:
    """Evennia's login has kept others waiting, so this lets them in. The player's lines wait."""
    pacing.take(("session", session.sessid))
    news: list[Message] = []
    with pacing.unhurried():
        for reminders in (goes.reminders, board.reminders, calendar.coming_up):
            pacing.give_way()
            news += reminders(account)
        pacing.give_way()
    news.append(unread.message(account))
    if registry.is_admin(account) and (
        count := RealmRequest.objects.filter(status="waiting").count()
    ):
        waiting = "A request for a realm is" if count == 1 else f"{count} requests for realms are"
        news.append(notice(f"{waiting} waiting. Type +realm/requests.", type="news"))
    sending.send(session, news)


def _arrived(sender: Thing, session: Session, **_: Any) -> None:
    if settings.HSR_STANDALONE and registry.realm_of(sender.location).key == registry.DEFAULT_REALM:
        offer = notice(
            "Type +adventure for a story that teaches the game, alone or with friends.",
            "Type +solo for a fight of your own, right now.",
            "Type help hsr to learn the rest, or +lfg to find other players.",
            type="greeting",
        )
        sending.send(session, [offer])
    elif registry.realm_of(sender.location).is_adventure:
        return  # it says for itself what comes next
    elif invitation := roster.invitation(Caller.playing(sender, session)):
        sending.send(session, [notice(*invitation, type="greeting")])
