"""Mail between accounts, who blocks whom, and profiles."""

from typing import Any

from django.db import models

from ..base import ACCOUNT, Row


class Mail(Row):
    """A message as it was sent. It lasts while any mailbox has a copy."""

    sender: Any = models.ForeignKey(ACCOUNT, models.SET_NULL, null=True, related_name="+")
    sender_name: Any = models.TextField()
    to: Any = models.JSONField()  # each recipient's account id and name
    subject: Any = models.TextField()
    at: Any = models.FloatField()  # Unix time
    text: Any = models.TextField()
    sender_id: Any

    @property
    def to_names(self) -> list[str]:
        return [name for _, name in self.to]


class MailCopy(Row):
    """A message in one mailbox. Its number there never changes."""

    mail: Any = models.ForeignKey(Mail, models.CASCADE, related_name="copies")
    account: Any = models.ForeignKey(ACCOUNT, models.CASCADE, related_name="+")
    sent: Any = models.BooleanField(default=False)  # the sender's own, numbered apart
    number: Any = models.PositiveIntegerField()
    read: Any = models.BooleanField(default=False)
    deleted: Any = models.FloatField(null=True)  # Unix time
    mail_id: Any

    class Meta:  # pyright: ignore[reportIncompatibleVariableOverride]
        constraints = [
            models.UniqueConstraint(
                fields=("account", "sent", "number"), name="hsr_one_mail_number"
            )
        ]


class MailDraft(Row):
    """A message that is being written a line at a time."""

    account: Any = models.OneToOneField(ACCOUNT, models.CASCADE, related_name="+")
    to: Any = models.JSONField()  # as a Mail's
    subject: Any = models.TextField()
    text: Any = models.TextField(blank=True)


class Blocking(Row):
    account: Any = models.ForeignKey(ACCOUNT, models.CASCADE, related_name="+")
    blocked: Any = models.ForeignKey(ACCOUNT, models.CASCADE, related_name="+")

    class Meta:  # pyright: ignore[reportIncompatibleVariableOverride]
        constraints = [models.UniqueConstraint(fields=("account", "blocked"), name="hsr_one_block")]


class Profile(Row):
    account: Any = models.OneToOneField(ACCOUNT, models.CASCADE, related_name="+")
    lines: Any = models.JSONField(default=list)  # each a label and its text, in order
