"""The notice board: games that want players, and players who want games."""

from typing import Any

from django.db import models

from .base import ACCOUNT, Row
from .realms import Realm


class Notice(Row):
    account: Any = models.ForeignKey(ACCOUNT, models.CASCADE, related_name="+")
    # The realm that wants players. None for a player who wants a game.
    realm: Any = models.ForeignKey(Realm, models.CASCADE, null=True, related_name="notices")
    text: Any = models.TextField()
    starts: Any = models.FloatField(null=True)  # Unix time, as is `expires`
    expires: Any = models.FloatField(db_index=True)
    seats: Any = models.PositiveSmallIntegerField(null=True)
    account_id: Any
    realm_id: Any
    signups: Any


class Signup(Row):
    notice: Any = models.ForeignKey(Notice, models.CASCADE, related_name="signups")
    account: Any = models.ForeignKey(ACCOUNT, models.CASCADE, related_name="+")

    class Meta:  # pyright: ignore[reportIncompatibleVariableOverride]
        constraints = [models.UniqueConstraint(fields=("notice", "account"), name="hsr_one_signup")]
