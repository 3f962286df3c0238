"""Mindlinks."""

from typing import Any

from django.db import models

from .base import OBJECT, Row
from .realms import Realm


class MindlinkOffer(Row):
    """One character's consent. Two are linked when each has made an offer to the other."""

    realm: Any = models.ForeignKey(Realm, models.CASCADE, related_name="+")
    giver: Any = models.ForeignKey(OBJECT, models.CASCADE, related_name="+")
    taker: Any = models.ForeignKey(OBJECT, models.CASCADE, related_name="+")

    class Meta:  # pyright: ignore[reportIncompatibleVariableOverride]
        constraints = [
            models.UniqueConstraint(fields=("realm", "giver", "taker"), name="hsr_one_offer")
        ]
