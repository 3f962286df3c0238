"""Deleting a note or a handout, and taking that or a rewriting back."""

import time

from django.db.models import QuerySet

from ...game.refusal import Refusal
from ..models.between_games.writing import RECOVERABLE, Writing

KEPT = 100  # deleted notes for each owner, or handouts for each realm


def delete(row: Writing) -> None:
    row.deleted = row.deleted or time.time()
    row.save(update_fields=["deleted"])


def past_recovery(rows: QuerySet) -> QuerySet:
    """Those of the rows that were deleted too long ago, or before too many others."""
    deleted = rows.exclude(deleted=None).order_by("-deleted").values_list("id", "deleted")
    oldest = time.time() - RECOVERABLE
    return rows.filter(id__in=[i for n, (i, at) in enumerate(deleted) if n >= KEPT or at < oldest])


def earlier_text(row: Writing) -> str:
    """The text before the last rewriting, or refuses."""
    if row.earlier is None:
        raise Refusal("rule", f"{row.title} has not been rewritten, so there is no earlier text.")
    return row.earlier
