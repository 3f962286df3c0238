"""Writes, edits, removes and restores posts and replies."""

import time

import evennia
from django.db import transaction
from django.db.models import Max, Q, QuerySet

from ...game.refusal import Refusal
from ...game.text import prose
from ..access import blocks, membership, realm_entry
from ..access.callers import Caller
from ..models.between_games.boards import Post
from ..models.between_games.writing import RECOVERABLE
from ..notices import outbox
from . import boards, reading
from .boards import Board

POSTS = 1_000  # on a board
REPLIES = 500  # to a post
REPLY = 4_000  # characters
AT_MOST, IN_MINUTES = 20, 10  # posts and replies from one player


def reference(board: Board, post: Post, caller: Caller | None = None) -> str:
    """What to type to mean a post, as `news/3`, or a reply, as `news/3.1`."""
    label = board.label(caller.realm) if caller else str(board)
    parent = f"{post.parent.number}." if post.parent_id else ""
    return f"{label}/{parent}{post.number}"


def _write(caller: Caller, board: Board, siblings: QuerySet, **columns: object) -> Post:
    account, now = realm_entry.require_account(caller), time.time()
    membership.require_open(board.realm)
    if Post.objects.filter(author=account.id, at__gt=now - 60 * IN_MINUTES).count() >= AT_MOST:
        raise Refusal("limit", f"The limit is {AT_MOST} posts in {IN_MINUTES} minutes. Wait a bit.")
    last = siblings.aggregate(last=Max("number"))["last"] or 0
    siblings.filter(deleted__lt=now - RECOVERABLE).only("id").delete()
    return Post.objects.create(
        realm=board.realm,
        board=board.name,
        number=last + 1,
        author_id=account.id,
        author_name=account.username,
        at=now,
        **columns,
    )


@transaction.atomic
def post(caller: Caller, board: Board, subject: str, text: str) -> Post:
    """Starts a post, and tells the realm."""
    moderator = boards.moderates(caller, board)
    if board.locked and not moderator:
        who = "admins" if membership.is_commons(board.realm) else "referees"
        raise Refusal("denied", f"Only {who} start posts on {board.name}. You may reply to one.")
    subject, text = prose.subject(subject), prose.required(text, "a post")
    if board.posts().filter(deleted=None).count() >= POSTS:
        raise Refusal("limit", f"A board holds {POSTS:,} posts. Ask a referee for another board.")
    made = _write(caller, board, board.posts(), title=subject, text=text)
    reading.mark(caller.account, {made.id: 0})
    news = f"{made.author_name} posts {subject} (+bbread {reference(board, made)})"
    deaf = {made.author_id, *blocks.blocker_ids(caller.account)}
    for account in membership.audience(board.realm):
        if account.id not in deaf and (moderator or account.sessions.count()):
            page, topic = f"{board.page}{made.number}/", _topic(made)
            outbox.notify(account, news, realm=board.realm, topic=topic, page=page, keep=False)
    return made


def _topic(written: Post) -> str:
    return f"post:{written.id}"


@transaction.atomic
def reply(caller: Caller, board: Board, number: int, text: str) -> Post:
    """Replies to a post, and tells those in it who are connected."""
    parent, text = reading.find(caller, board, number), prose.required(text, "a reply", REPLY)
    if parent.author and blocks.has_blocked(parent.author, caller.account):
        raise Refusal("denied", f"{parent.author_name} takes no replies from you.")
    if parent.replies.count() >= REPLIES:
        raise Refusal("limit", f"A post takes {REPLIES} replies. Start a new one.")
    made = _write(caller, board, parent.replies.all(), parent=parent, title="", text=text)
    reading.spare_blockers(parent, made, caller.account)
    _recount(parent)
    told = {parent.author_id, *parent.replies.values_list("author", flat=True)}
    told -= {made.author_id, *blocks.blocker_ids(caller.account)}
    news = f"{made.author_name} replies to {parent.title} (+bbread {reference(board, parent)})"
    for session in evennia.SESSION_HANDLER.get_sessions():
        if session.uid in told and membership.belongs(session.account, board.realm):
            told.remove(session.uid)
            outbox.notify(session.account, news, realm=board.realm, keep=False)
    return made


def _recount(parent: Post) -> None:
    last = parent.replies.filter(deleted=None).aggregate(last=Max("number"))["last"] or 0
    Post.objects.filter(id=parent.id).update(last_reply=last)


def edit(caller: Caller, board: Board, written: Post, text: str | None) -> str:
    """Replaces the text of the caller's own post or reply. None swaps it with the one before."""
    membership.require_open(board.realm)
    label = reference(board, written, caller)
    if written.author_id != caller.account.id:
        raise Refusal("denied", f"{label} is not yours to change. You may reply to it.")
    if (text := written.earlier if text is None else text) is None:
        raise Refusal("rule", f"{label} has not been edited, so there is no earlier text.")
    written.rewrite(prose.required(text, "a post", REPLY if written.parent_id else prose.LONGEST))
    written.save(update_fields=["text", "earlier"])
    return f"You change {label}."


@transaction.atomic
def remove(caller: Caller, board: Board, written: Post) -> str:
    """Takes down the caller's own post or reply, or as a referee anyone's, whose author is told."""
    membership.require_open(board.realm)
    label, own = reference(board, written, caller), written.author_id == caller.account.id
    if not (own or boards.moderates(caller, board)):
        raise Refusal("denied", f"{label} is not yours. Ask a referee to remove it.")
    _set_removed(written, time.time(), moderated=not own)
    outbox.withdraw(_topic(written))
    if written.author and not own:
        news = f"{caller.account.username} has removed your post {reference(board, written)}."
        outbox.notify(written.author, news, realm=board.realm, topic=_topic(written))
    return f"You remove {label}."


def _set_removed(written: Post, at: float | None, moderated: bool) -> None:
    Post.objects.filter(id=written.id).update(deleted=at, moderated=moderated)
    if written.parent_id:
        _recount(written.parent)


def restorable(caller: Caller, board: Board) -> QuerySet:
    """What the caller took down from a board, and for a referee what any referee did."""
    rights = Q(author=caller.account.id, moderated=False)
    if boards.moderates(caller, board):
        rights |= Q(moderated=True)
    rows = Post.objects.filter(rights, realm=board.realm.id, board=board.name)
    rows = rows.filter(deleted__gt=time.time() - RECOVERABLE).select_related("parent")
    return rows.order_by("-deleted")


@transaction.atomic
def restore(caller: Caller, board: Board, number: int, reply_number: int = 0) -> str:
    membership.require_open(board.realm)
    which = Q(parent__number=number, number=reply_number) if reply_number else Q(number=number)
    rows = restorable(caller, board).filter(which, parent__isnull=not reply_number)
    if not (written := rows.first()):
        label = board.label(caller.realm)
        raise Refusal("unknown", f"You can restore no such post. See +bbrestore {label}.")
    _set_removed(written, None, moderated=False)
    outbox.withdraw(_topic(written))
    return f"{reference(board, written, caller)} is back."
