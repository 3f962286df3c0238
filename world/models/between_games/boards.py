"""Boards, their posts, and how far each account has read. The game's are the default realm's."""

from typing import Any

from django.db import models

from ..base import ACCOUNT, Row
from ..realms import Realm
from .writing import Writing


class BoardRow(Row):
    """A board that a referee has added, or a standard one that they have locked or unlocked."""

    realm: Any = models.ForeignKey(Realm, models.CASCADE, related_name="+")
    name: Any = models.CharField(max_length=20)
    locked: Any = models.BooleanField(default=False)  # only referees start posts
    realm_id: Any

    class Meta:  # pyright: ignore[reportIncompatibleVariableOverride]
        verbose_name = "board"
        constraints = [models.UniqueConstraint(fields=("realm", "name"), name="hsr_one_board")]


class Post(Writing):
    """A post, or with a `parent` a reply to one."""

    realm: Any = models.ForeignKey(Realm, models.CASCADE, related_name="+", db_index=False)
    board: Any = models.CharField(max_length=20)
    parent: Any = models.ForeignKey("self", models.CASCADE, null=True, related_name="replies")
    number: Any = models.PositiveIntegerField()  # on its board, or under its parent
    author: Any = models.ForeignKey(ACCOUNT, models.SET_NULL, null=True, related_name="+")
    author_name: Any = models.TextField()
    at: Any = models.FloatField()  # Unix time
    last_reply: Any = models.PositiveIntegerField(default=0)  # the newest that is not removed
    moderated: Any = models.BooleanField(default=False)  # a referee removed it, not its author
    author_id: Any
    parent_id: Any
    replies: Any

    class Meta:  # pyright: ignore[reportIncompatibleVariableOverride]
        indexes = [
            models.Index(
                fields=("realm", "board", "number", "last_reply", "author", "deleted"),
                condition=models.Q(parent=None),
                name="hsr_post_unread",  # all that the count in each page's header reads
            )
        ]


class ReadMark(Row):
    """An account has read a post, and its replies up to a number."""

    account: Any = models.ForeignKey(ACCOUNT, models.CASCADE, related_name="+", db_index=False)
    post: Any = models.ForeignKey(Post, models.CASCADE, related_name="+")
    reply: Any = models.PositiveIntegerField(default=0)

    class Meta:  # pyright: ignore[reportIncompatibleVariableOverride]
        constraints = [models.UniqueConstraint(fields=("account", "post"), name="hsr_one_mark")]
