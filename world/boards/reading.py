"""Finds posts, and keeps track of which each account has read."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import connection
from django.db.models import Count, Exists, OuterRef, QuerySet

from ...game.refusal import Refusal
from ..access import blocks, membership
from ..access.callers import Caller
from ..models.between_games.boards import Post, ReadMark
from ..models.between_games.mail import Blocking
from ..models.realms import Realm
from ..things import Account
from . import boards
from .boards import Board

POSTS_A_PAGE = 30
REPLIES_A_PAGE = 5


def _not_blocked(account: Account, posts: QuerySet) -> QuerySet:
    blocked = Blocking.objects.filter(account=account.id, blocked=OuterRef("author"))
    return posts.filter(~Exists(blocked))


def _read(account: Account) -> Exists:
    marks = ReadMark.objects.filter(account=account.id, post=OuterRef("id"))
    return Exists(marks.filter(reply__gte=OuterRef("last_reply")))


def _live(realms: Sequence[Realm]) -> QuerySet:
    return Post.objects.filter(realm__in=[realm.id for realm in realms], parent=None, deleted=None)


def unread(account: Account, realms: Sequence[Realm]) -> QuerySet:
    """The posts in these realms that are new to the account, or have new replies."""
    return _not_blocked(account, _live(realms)).filter(~_read(account))


def count_unread(account: Account) -> int:
    return unread(account, membership.realms_of(account)).count()


@dataclass(frozen=True)
class Summary:
    number: int
    board: Board
    posts: int
    unread: int


def summaries(caller: Caller) -> list[Summary]:
    """Each board that the caller may read, with its counts."""
    realms = membership.within_reach(caller)

    def counted(posts: QuerySet) -> Counter[tuple[int, str]]:
        rows = posts.values_list("realm", "board").annotate(Count("id"))
        return Counter({(realm, name): count for realm, name, count in rows})

    posts, new = counted(_live(realms)), counted(unread(caller.account, realms))
    return [
        Summary(number, board, posts[board.realm.id, board.name], new[board.realm.id, board.name])
        for number, board in enumerate(boards.of(realms), 1)
    ]


def _visible(caller: Caller, board: Board, posts: QuerySet) -> QuerySet:
    """A referee sees those that they have blocked too, or could not remove them."""
    return posts if boards.moderates(caller, board) else _not_blocked(caller.account, posts)


def listing(caller: Caller, board: Board, page: int = 1) -> tuple[list[Post], bool]:
    """A page of posts, newest first, each with `seen`; and whether there are older ones."""
    start = (min(max(page, 1), 1_000) - 1) * POSTS_A_PAGE
    rows = _visible(caller, board, board.posts().filter(deleted=None)).defer("text", "earlier")
    rows = rows.annotate(seen=_read(caller.account)).order_by("-number")
    found = list(rows[start : start + POSTS_A_PAGE + 1])
    return found[:POSTS_A_PAGE], len(found) > POSTS_A_PAGE


def find(caller: Caller, board: Board, number: int, reply: int = 0) -> Post:
    """Finds a post that has not been removed, or one of its replies."""
    post = _visible(caller, board, board.posts().filter(number=number, deleted=None)).first()
    if post and reply:
        post = _visible(caller, board, post.replies.filter(number=reply, deleted=None)).first()
    if post is None:
        label, which = board.label(caller.realm), f"{number}.{reply}" if reply else number
        raise Refusal("unknown", f"There is no post {label}/{which}. See +bbread {label}.")
    return post


@dataclass(frozen=True)
class Thread:
    """A post and one page of its replies."""

    board: Board
    post: Post
    replies: list[Post]
    page: int
    pages: int
    read_to: int | None  # the last reply that had been read before; None if the post is new


def open_thread(caller: Caller, board: Board, number: int, page: int = 0) -> Thread:
    """Reads a post, and marks it. With no `page`, the replies are from the first unread."""
    post = find(caller, board, number)
    marks = ReadMark.objects.filter(account=caller.account.id, post=post)
    read_to = marks.values_list("reply", flat=True).first()
    shown = _visible(caller, board, post.replies.filter(deleted=None)).order_by("number")
    numbers = list(shown.values_list("number", flat=True))
    pages = max(1, -(-len(numbers) // REPLIES_A_PAGE))
    page = min(
        max(page, 0) or sum(n <= (read_to or 0) for n in numbers) // REPLIES_A_PAGE + 1, pages
    )
    replies = list(shown[(page - 1) * REPLIES_A_PAGE : page * REPLIES_A_PAGE])
    reached = post.last_reply if page == pages else replies[-1].number
    if read_to is None or reached > read_to:
        mark(caller.account, {post.id: reached})
    return Thread(board, post, replies, page, pages, read_to)


def mark(account: Account, reached: dict[int, int]) -> None:
    """Notes how far the account has read each post, by the post's id."""
    ReadMark.objects.bulk_create(
        [ReadMark(account_id=account.id, post_id=post, reply=n) for post, n in reached.items()],
        update_conflicts=True,
        update_fields=["reply"],
        unique_fields=["account", "post"],
    )


def _unread_on(caller: Caller, board: Board | None) -> QuerySet:
    if board:
        return unread(caller.account, [board.realm]).filter(board=board.name)
    return unread(caller.account, membership.within_reach(caller))


def next_unread(caller: Caller, board: Board | None = None) -> tuple[Board, int] | None:
    """The oldest unread post on a board, or on any."""
    found = _unread_on(caller, board).order_by("id").values_list("realm", "board", "number").first()
    if found is None:
        return None
    for each in boards.of(membership.within_reach(caller)):
        if (each.realm.id, each.name) == found[:2]:
            return each, found[2]
    return None


def catch_up(caller: Caller, board: Board | None = None) -> str:
    """Marks the posts on a board as read, or on all of them.

    It is one statement, since making a model for each of thousands would hold up the game.
    """
    posts, values = _unread_on(caller, board).values("id", "last_reply").query.sql_with_params()
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {ReadMark._meta.db_table} (account_id, post_id, reply) "
            f"SELECT %s, id, last_reply FROM ({posts}) AS unread WHERE true "
            "ON CONFLICT (account_id, post_id) DO UPDATE SET reply = excluded.reply",
            [caller.account.id, *values],
        )
        count = cursor.rowcount
    return f"You mark {count} post{'s' * (count != 1)} as read."


def spare_blockers(post: Post, reply: Post, author: Account) -> None:
    """Keeps a post read for those who will not be shown this reply."""
    marks = ReadMark.objects.filter(post=post, reply__gte=post.last_reply)
    marks.filter(account__in=[author.id, *blocks.blocker_ids(author)]).update(reply=reply.number)
