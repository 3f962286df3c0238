"""Secret notes, and the handouts that referees show."""

from typing import Any

from django.db import models

from ..base import ACCOUNT, Row
from ..pictures import Picture
from ..realms import Realm
from .writing import Writing


class Note(Writing):
    realm: Any = models.ForeignKey(Realm, models.CASCADE, related_name="+")
    # Whose it is. None: it is for all the realm's referees.
    account: Any = models.ForeignKey(ACCOUNT, models.CASCADE, null=True, related_name="+")
    about_kind: Any = models.CharField(max_length=4, blank=True)  # "room", "npc", or the realm
    # The id that the room or NPC first had. It is no foreign key, as +build/undo may rebuild it.
    about: Any = models.BigIntegerField(null=True)
    about_name: Any = models.TextField(blank=True)  # as the writer knew it
    account_id: Any

    @property
    def label(self) -> str:
        """What to type to mean it."""
        return f"{self.about_name}/{self.title}" if self.about_kind else self.title


class Handout(Writing):
    realm: Any = models.ForeignKey(Realm, models.CASCADE, related_name="+")
    picture: Any = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="+")
    earlier_picture: Any = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="+")
    everyone: Any = models.BooleanField(default=False)  # those who join later too
    picture_id: Any
    earlier_picture_id: Any
    realm_id: Any


class Showing(Row):
    """A handout that an account has been given."""

    handout: Any = models.ForeignKey(Handout, models.CASCADE, related_name="showings")
    account: Any = models.ForeignKey(ACCOUNT, models.CASCADE, related_name="+")
    read: Any = models.BooleanField(default=False)

    class Meta:  # pyright: ignore[reportIncompatibleVariableOverride]
        constraints = [
            models.UniqueConstraint(fields=("handout", "account"), name="hsr_one_showing")
        ]
