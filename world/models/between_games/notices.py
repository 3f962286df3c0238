"""Where word goes outside the game, and how much has gone. The outbox itself is `Letter`."""

from typing import Any

from django.db import models

from ..base import ACCOUNT, Row
from ..realms import Realm


class Contact(Row):
    """What an account wants by email, and where."""

    account: Any = models.OneToOneField(ACCOUNT, models.CASCADE, related_name="+")
    confirmed: Any = models.TextField(blank=True)  # where notices go
    pending: Any = models.TextField(blank=True)  # where `code` was sent
    code: Any = models.CharField(max_length=20, blank=True)
    asked: Any = models.FloatField(default=0)  # Unix time
    guesses: Any = models.PositiveSmallIntegerField(default=0)
    off: Any = models.BooleanField(default=False)
    wishes: Any = models.JSONField(default=dict, blank=True)  # by kind; only those that were set
    problem: Any = models.TextField(blank=True)  # why the last email did not go
    account_id: Any


class Webhook(Row):
    realm: Any = models.OneToOneField(Realm, models.CASCADE, related_name="+")
    url: Any = models.TextField()  # a secret: whoever has it can post there
    account: Any = models.ForeignKey(ACCOUNT, models.CASCADE, related_name="+")  # who set it
    problem: Any = models.TextField(blank=True)  # why the last post did not go
    gone: Any = models.BooleanField(default=False)  # the far end knows it no more
    realm_id: Any


class Tally(Row):
    """One use of something that is rationed, such as an email to one mailbox."""

    key: Any = models.CharField(max_length=100, db_index=True)
    at: Any = models.FloatField(db_index=True)  # Unix time
