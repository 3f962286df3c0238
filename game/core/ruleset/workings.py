"""Remembers what the rules work out from a sheet, as they ask the same things in every go."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from ..sheet import Sheet

Work = TypeVar("Work", bound=Callable[..., Any])


def by_build(work: Work) -> Work:
    """Keeps the results of `work(sheet, ...)`, which are shared and so must not be changed.

    It may read only the fields that `Sheet.build_workings` is shared by, and takes no keywords.
    """

    @wraps(work)
    def recall(sheet: Sheet, *more: object) -> Any:
        try:
            return sheet.build_workings[work, more]
        except KeyError:
            pass
        found = sheet.build_workings[work, more] = work(sheet, *more)
        return found

    return cast(Work, recall)
