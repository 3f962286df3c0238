"""Realms, who belongs to them, and which rooms are theirs."""

from typing import Any

from django.db import models

from .base import ACCOUNT, OBJECT, Row


class Realm(Row):
    key: Any = models.CharField("ID", max_length=14, unique=True)
    title: Any = models.CharField(max_length=60)
    options: Any = models.JSONField(default=dict, blank=True)  # only those that were set
    tally: Any = models.JSONField(default=dict, blank=True)
    solo: Any = models.BooleanField(default=False)
    first_room: Any = models.ForeignKey(OBJECT, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return self.title


class Member(Row):
    realm: Any = models.ForeignKey(Realm, models.CASCADE, related_name="members")
    account: Any = models.ForeignKey(ACCOUNT, models.CASCADE, related_name="+")
    referee: Any = models.BooleanField(default=False)

    class Meta:  # pyright: ignore[reportIncompatibleVariableOverride]
        constraints = [
            models.UniqueConstraint(fields=("realm", "account"), name="hsr_one_membership")
        ]


class Place(Row):
    """A room with no Place is in the default realm."""

    room: Any = models.OneToOneField(OBJECT, models.CASCADE, related_name="+")
    realm: Any = models.ForeignKey(Realm, models.CASCADE, related_name="places")
