"""The changes to a realm's clock that can be taken back."""

from typing import Any

from django.db import models

from ..base import Row
from ..play import FORMAT
from ..realms import Realm


class ClockChange(Row):
    """One `+clock/set` or `+clock/advance`, with all that it did to sheets."""

    realm: Any = models.ForeignKey(Realm, models.CASCADE, related_name="+")
    room: Any = models.BigIntegerField()  # where it was typed, and so where +undo reaches it
    at: Any = models.DateTimeField(auto_now_add=True)
    before: Any = models.CharField(max_length=40, blank=True)
    after: Any = models.CharField(max_length=40)
    patches: Any = models.TextField()  # by character
    undone: Any = models.BooleanField(default=False)
    format: Any = models.PositiveSmallIntegerField(default=FORMAT)
