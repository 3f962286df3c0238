"""Boards and posts as messages."""

from typing import Any

from ...game.text import prose
from ..access.callers import Caller
from ..lfg.clock import Clock
from ..models.between_games.boards import Post
from ..output.messages import Block, Grid, Heading, Message
from ..output.quoting import quoted
from . import posting, reading
from .boards import Board
from .reading import Thread


def _counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


def boards_message(caller: Caller, *, only_unread: bool = False) -> Message:
    """Lists the boards that the caller may read."""
    rows, sentences, entries = [], [], []
    for each in reading.summaries(caller):
        if each.unread or not only_unread:
            board, label = each.board, each.board.label(caller.realm)
            owner = board.owner + ", locked" * board.locked
            rows.append((each.number, label, each.posts, each.unread or "", owner))
            counts = _counted(each.posts, "post", "posts") + f", {each.unread} unread" * bool(
                each.unread
            )
            sentences.append(f"{each.number}. {label} ({owner}): {counts}.")
            entries.append(
                {"number": each.number, "name": board.name, "realm": board.realm.key}
                | {"posts": each.posts, "unread": each.unread, "locked": board.locked}
            )
    blocks: list[Block] = [
        Heading("Boards"),
        Grid(("No.", "Board", "Posts", "Unread", "Of"), rows, sentences),
        "Open one with +bbread <board>, or read what is new with +bbnew.",
    ]
    return Message("boards", blocks if rows else ["You have no unread posts."], {"boards": entries})


def _object(post: Post, clock: Clock) -> dict[str, Any]:
    head = {} if post.parent_id else {"subject": post.title}
    return {"number": post.number, **head, "author": post.author_name, "posted": clock.iso(post.at)}


def board_message(caller: Caller, board: Board, page: int = 1) -> Message:
    """Lists a page of a board's posts, with the newest last."""
    (found, more), clock = reading.listing(caller, board, page), Clock.of(caller.account)
    label, rows, sentences, entries = board.label(caller.realm), [], [], []
    for post in reversed(found):
        mark, day = "" if vars(post)["seen"] else "unread", clock.day(post.at)
        rows.append((post.number, mark, post.author_name, day, post.title))
        head = f"{post.number}. {'Unread. ' * bool(mark)}By {post.author_name}, {day}"
        sentences.append(f"{head}: {post.title}")
        entries.append(_object(post, clock) | {"unread": bool(mark)})
    older = f" For older ones, +bbread/page {label}={page + 1}." * more
    blocks: list[Block] = [
        Heading(f"{board.owner}: {board.name}"),
        Grid(("No.", "", "By", "Date", "Subject"), rows, sentences),
        f"Read one with +bbread {label}/<number>.{older}"
        if found
        else f"There are no posts here. To write one: +bbpost {label}/Subject=Text",
    ]
    fields = {"board": board.name, "realm": board.realm.key, "posts": entries}
    return Message("board", blocks, fields)


def thread_message(caller: Caller, thread: Thread) -> Message:
    """Shows a post and a page of its replies."""
    post, clock = thread.post, Clock.of(caller.account)
    label = posting.reference(thread.board, post, caller)

    def byline(each: Post) -> str:
        return f"{each.author_name}, {clock.show(each.at)}{', edited' * each.edited}"

    blocks: list[Block] = [Heading(f"{label}: {post.title}"), f"By {byline(post)}."]
    if thread.page == 1:
        blocks += quoted(post.text)
    else:
        blocks.append(f"For the post and earlier replies: +bbread/page {label}={thread.page - 1}")
    for reply in thread.replies:
        new = thread.read_to is not None and reply.number > thread.read_to
        blocks += [f"{'New reply' if new else 'Reply'} {reply.number}, by {byline(reply)}:"]
        blocks += quoted(reply.text)
    if thread.page < thread.pages:
        blocks.append(f"More replies: +bbread/page {label}={thread.page + 1}")
    left = reading.count_unread(caller.account)
    more = f" Unread: {left} more (+bbnew)." * bool(left)
    blocks.append(f"To answer: +bbreply {label}=<text>.{more}")
    replies = [_object(reply, clock) | {"body": reply.text} for reply in thread.replies]
    fields = {"board": thread.board.name, "realm": thread.board.realm.key, "body": post.text}
    return Message("post", blocks, _object(post, clock) | fields | {"replies": replies})


def removed_message(caller: Caller, board: Board) -> Message:
    """Lists what the caller could restore."""
    found = posting.restorable(caller, board)[: reading.POSTS_A_PAGE]
    labels = {posting.reference(board, each, caller): each for each in found}
    lines = [
        f"{n}, by {p.author_name}: {p.title or prose.opening(p.text)}" for n, p in labels.items()
    ]
    blocks = [Heading("Removed posts"), *lines] if lines else ["You have nothing to restore there."]
    return Message("removed_posts", blocks, {"posts": list(labels)})
