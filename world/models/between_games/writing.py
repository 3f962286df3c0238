"""What notes, handouts and posts share: text whose last rewriting or deletion can be undone."""

from typing import Any

from django.db import models

from ..base import Row

RECOVERABLE = 30 * 86_400  # seconds for which something deleted is kept


class Writing(Row):
    title: Any = models.TextField()
    deleted: Any = models.FloatField(null=True)  # Unix time
    text: Any = models.TextField()
    earlier: Any = models.TextField(null=True)  # the text before it was last rewritten

    class Meta:  # pyright: ignore[reportIncompatibleVariableOverride]
        abstract = True

    @property
    def edited(self) -> bool:
        return self.earlier is not None

    def rewrite(self, text: str) -> None:
        """Sets the text, and keeps what it replaces. It does not save."""
        if self.pk and text != self.text:
            self.earlier = self.text
        self.text = text
