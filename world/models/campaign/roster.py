"""The heroes, foes and gear that a realm's referees have added to its roster."""

from typing import Any

from django.db import models

from ..base import Row
from ..play import FORMAT
from ..realms import Realm


class RosterRow(Row):
    """A name has at most two: the one on the roster, and the last that was taken off it."""

    realm: Any = models.ForeignKey(Realm, models.CASCADE, related_name="+")
    removed: Any = models.BooleanField(default=False)
    card: Any = models.TextField()
    data: Any = models.TextField()  # its sheet
    format: Any = models.PositiveSmallIntegerField(default=FORMAT)

    class Meta:  # pyright: ignore[reportIncompatibleVariableOverride]
        verbose_name = "roster entry"
        verbose_name_plural = "roster entries"
