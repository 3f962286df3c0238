"""The games on each realm's calendar, who is coming, and the addresses of private feeds."""

from typing import Any

from django.db import models

from ..base import ACCOUNT, Row
from ..realms import Realm


class CalendarEvent(Row):
    realm: Any = models.ForeignKey(Realm, models.CASCADE, related_name="+")
    number: Any = models.PositiveIntegerField()  # in its realm
    title: Any = models.TextField()
    host: Any = models.ForeignKey(ACCOUNT, models.SET_NULL, null=True, related_name="+")
    starts: Any = models.FloatField()  # the first time. Unix time, as are the other floats
    hours: Any = models.PositiveSmallIntegerField()
    zone: Any = models.CharField(max_length=64)  # whose clocks a weekly game keeps to
    weekly: Any = models.BooleanField(default=False)
    skipped: Any = models.JSONField(default=list)  # weeks, counted from 0
    cancelled: Any = models.FloatField(null=True)
    remind_at: Any = models.FloatField(null=True)
    made: Any = models.FloatField()
    changed: Any = models.FloatField()
    revision: Any = models.PositiveIntegerField(default=0)
    realm_id: Any
    host_id: Any

    class Meta:  # pyright: ignore[reportIncompatibleVariableOverride]
        constraints = [models.UniqueConstraint(fields=("realm", "number"), name="hsr_one_event")]


class Attendance(Row):
    """An account's answer for one date of a game."""

    event: Any = models.ForeignKey(CalendarEvent, models.CASCADE, related_name="+")
    account: Any = models.ForeignKey(ACCOUNT, models.CASCADE, related_name="+")
    starts: Any = models.BigIntegerField()  # so that a game that is moved asks afresh
    answer: Any = models.CharField(max_length=5)

    class Meta:  # pyright: ignore[reportIncompatibleVariableOverride]
        constraints = [
            models.UniqueConstraint(fields=("event", "account", "starts"), name="hsr_one_answer")
        ]


class CalendarFeed(Row):
    account: Any = models.OneToOneField(ACCOUNT, models.CASCADE, related_name="+")
    token: Any = models.CharField(max_length=64, unique=True)
