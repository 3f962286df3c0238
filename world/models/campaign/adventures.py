"""A realm's prepared encounters and script, and each party's copy of an adventure."""

from typing import Any

from django.db import models

from ..base import Row
from ..play import FORMAT
from ..realms import Realm


class PreparedRow(Row):
    """A name has at most two: the one in use, and the last that was removed or replaced."""

    realm: Any = models.ForeignKey(Realm, models.CASCADE, related_name="+")
    name: Any = models.TextField()
    removed: Any = models.BooleanField(default=False)
    summary: Any = models.TextField()  # what a list shows, which costs no reading of its sheets
    data: Any = models.TextField()
    format: Any = models.PositiveSmallIntegerField(default=FORMAT)

    class Meta:  # pyright: ignore[reportIncompatibleVariableOverride]
        verbose_name = "prepared encounter"


class ScriptRow(Row):
    realm: Any = models.OneToOneField(Realm, models.CASCADE, related_name="+")
    data: Any = models.TextField()

    class Meta:  # pyright: ignore[reportIncompatibleVariableOverride]
        verbose_name = "adventure script"


class OfferRow(Row):
    """A realm as it was when a referee offered it as an adventure."""

    realm: Any = models.OneToOneField(Realm, models.CASCADE, related_name="+")
    card: Any = models.TextField()
    file: Any = models.TextField()  # a realm file
    realm_id: Any

    class Meta:  # pyright: ignore[reportIncompatibleVariableOverride]
        verbose_name = "offered adventure"


class Playthrough(Row):
    """One party's copy. Its realm's members are the party."""

    realm: Any = models.OneToOneField(Realm, models.CASCADE, related_name="+")
    adventure: Any = models.CharField(max_length=20)  # the name of its card
    progress: Any = models.TextField()
    expires: Any = models.FloatField()  # Unix time. A visit puts it off
    realm_id: Any
