"""The outbox's route to a realm's chat webhook, which gets what a spectator would see."""

import time
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Any

from django.conf import settings
from django.db import transaction
from django.dispatch import receiver
from evennia.accounts.models import AccountDB
from evennia.utils import logger

from ...game.refusal import Refusal
from ..access import realm_entry
from ..access.callers import Caller
from ..models.between_games.notices import Webhook
from ..models.realms import Letter, Realm
from ..storage import registry
from ..storage.transactions import rolled_back
from ..things import Account
from . import chat, courier, outbox, timers
from .courier import Outcome, Parcel
from .rations import HOUR, Ration

WHAT = "its fights, what is said aloud in them, and open rolls"
WAITING = 1000  # letters for one realm; at each try, older ones give way
GAP = 2  # seconds between posts. What happens meanwhile goes in one
SETTINGS = Ration("hooks", 10, HOUR)  # by one account, since each sends a post
_REJECTIONS = 8  # of one post, as by a chat's filter, before it stops holding up the rest
_PIECE = 900  # characters, which escaping cannot take past Discord's limit

_free_at: dict[int, float] = {}  # by realm: when its webhook may next be used


@cache
def _hooked() -> frozenset[int]:
    return frozenset(Webhook.objects.values_list("realm", flat=True))


@receiver(rolled_back)
def _forget(**_: object) -> None:
    _hooked.cache_clear()


def is_set(realm: Realm) -> bool:
    """Whether the realm posts to a webhook. It costs no query."""
    return bool(settings.HSR_WEBHOOK_HOSTS) and realm.id in _hooked()


def of(realm: Realm) -> Webhook | None:
    return Webhook.objects.filter(realm=realm.id).first() if is_set(realm) else None


def letters_of(realm_id: int) -> Any:
    return Letter.objects.filter(route=Letter.Route.HOOK, realm=realm_id)


def set_for(caller: Caller, url: str) -> chat.Address:
    """Has the caller's realm post to a webhook from now on, and tells its members so."""
    realm = realm_entry.run_by(caller, "+notify/hook")
    account, where = realm_entry.require_account(caller), chat.address(url)
    new = not Webhook.objects.filter(realm=realm.id, url=url).exists()
    with transaction.atomic():
        if not SETTINGS.take(account.id):
            raise Refusal("limit", f"A webhook can be set {SETTINGS.most} times an hour at most.")
        fields = {"url": url, "account_id": account.id, "problem": "", "gone": False}
        Webhook.objects.update_or_create(realm_id=realm.id, defaults=fields)
        if new:
            _free_at.pop(realm.id, None)
            news = f"{realm.title} now posts {WHAT} to a chat at {where.site}."
            others = registry.member_ids(realm.id) - {account.id}
            outbox.announce(realm, others, news, topic=f"chat:{realm.id}")
        letters_of(realm.id).update(due=_free_at.get(realm.id, 0), tries=0)
        _store(realm, f"{realm.title}, at {settings.SERVERNAME}, will post here.")
        courier.wake()
    _forget()
    return where


def clear_for(caller: Caller) -> None:
    """Stops the caller's realm posting, and drops what had yet to go."""
    caller.require_referee("+notify/hook")
    if not _remove(Webhook.objects.filter(realm=caller.realm.id)):
        raise Refusal("rule", f"{caller.realm.title} has no webhook.")


def take_from(account: Account, realm: Realm) -> None:
    """Stops a webhook that this account set, as the chat may be theirs."""
    if _remove(Webhook.objects.filter(realm=realm.id, account=account.id)):
        _tell_referees(realm, f"was set by {account.username}, who has left, so it is stopped")


def _remove(hooks: Any) -> bool:
    if hook := hooks.first():
        with transaction.atomic():
            letters_of(hook.realm_id).delete()
            hook.delete()
            transaction.on_commit(_forget)
    return hook is not None


def _tell_referees(realm: Realm, what: str) -> None:
    text = f"The webhook of {realm.title} {what}. Set one with +notify/hook <URL>."
    for referee in AccountDB.objects.filter(id__in=registry.referee_ids(realm.id)):
        outbox.notify(referee, text, realm=realm, topic=f"hook:{realm.id}")


def post(realm: Realm, text: str) -> None:
    """Puts text that any spectator may know in the outbox, if the realm has a webhook."""
    if is_set(realm):
        _store(realm, text)


def _pieces(text: str) -> Iterator[str]:
    while len(text) > _PIECE:
        breaks = (text.rfind(gap, _PIECE // 2, _PIECE) for gap in "\n ")
        cut = next((at for at in breaks if at > 0), _PIECE)
        yield text[:cut]
        text = text[cut:].lstrip()
    yield text


def _store(realm: Realm, text: str) -> None:
    now, waiting = time.time(), letters_of(realm.id)
    # Behind those that wait, so that a later post neither passes them nor ignores a Retry-After.
    ahead = waiting.order_by("-id").values_list("due", flat=True).first() or 0
    due = max(now, ahead, _free_at.get(realm.id, 0))
    Letter.objects.bulk_create(
        Letter(route=Letter.Route.HOOK, realm_id=realm.id, text=piece, written=now, due=due)
        for piece in _pieces(text)
        if piece.strip()
    )
    if not ahead:  # or else the courier is coming anyway
        courier.wake()


def _pack(letter: Letter) -> Parcel | None:
    waiting = letters_of(letter.realm_id)
    hook = Webhook.objects.filter(realm=letter.realm_id).first()
    if hook is None:
        waiting.delete()
        return None
    if last := waiting.order_by("-id").values_list("id", flat=True)[WAITING:].first():
        waiting.filter(id__lte=last).delete()
    if hook.gone:
        waiting.filter(due__isnull=False).update(due=None)  # until a referee sets another
        return None
    try:
        where = chat.address(hook.url)
    except Refusal:
        _settle(hook, [letter], Outcome("its host is no longer allowed", final=True))
        return None
    letters, lines = [], []
    for each in waiting.order_by("id")[:100]:
        line = chat.as_text(each.text, where.service)
        if lines and chat.length("\n".join([*lines, line])) > chat.LONGEST:
            break
        letters.append(each)
        lines.append(line)
    return Parcel(partial(chat.post, where, "\n".join(lines)), partial(_settle, hook, letters))


def _settle(hook: Webhook, letters: Sequence[Letter], outcome: Outcome) -> None:
    if not outcome.problem:
        courier.drop(letters)
    same = Webhook.objects.filter(id=hook.id, url=hook.url)
    if not same.update(problem=outcome.problem, gone=outcome.final):
        return  # a referee has changed it meanwhile
    wait = outcome.wait or GAP
    if outcome.problem:
        logger.log_warn(f"The webhook of realm {hook.realm_id} took no post: {outcome.problem}.")
        tries = letters[0].tries + 1
        Letter.objects.filter(id=letters[0].id).update(tries=tries)
        wait = outcome.wait or courier.backoff(tries)
        if outcome.rejected and tries >= _REJECTIONS:
            courier.drop(letters)
    if outcome.final:
        _tell_referees(registry.realm_by_id(hook.realm_id), f"is stopped, as {outcome.problem}")
    _free_at[hook.realm_id] = time.time() + max(wait, GAP)
    courier.put_off(letters_of(hook.realm_id), max(wait, GAP))


courier.packers[Letter.Route.HOOK] = _pack


@receiver(timers.set_back)
def _bring_forward(seconds: float, **_: object) -> None:
    _free_at.update({realm_id: at - seconds for realm_id, at in _free_at.items()})
