"""Patches: the difference between two values, in a form that can be stored and taken back.

They work on any tree of frozen structs, dicts and tuples, and name no field of it, so a new part
of the state is covered as soon as it exists. A dict must not hold None, which stands for no key.
A struct with the class attribute WHOLE is patched as one value.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import compress
from operator import is_not
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, fields, replace

from .. import pauses

T = TypeVar("T")
Path = tuple[str | int, ...]


class Patch(Struct, frozen=True, array_like=True, omit_defaults=True):
    """One change. `path` is made of field names and dict keys.

    In a list-like tuple, `before` and `after` are the run that starts `at` an index. For a key
    that a dict gains or loses, `at` is its place, since joining order is the order of a dict.
    Once stored, `before` and `after` are plain JSON.
    """

    path: Path
    before: Any
    after: Any
    at: int | None = None

    def inverse(self) -> "Patch":
        """Gives the patch that takes this one back."""
        return Patch(self.path, self.after, self.before, self.at)


Strictness = Callable[[Patch], bool]


class Conflict(Exception):
    """Patches would overwrite later changes, at these paths."""

    def __init__(self, paths: Sequence[Path]) -> None:
        super().__init__(paths)
        self.paths = paths


def diff(before: Any, after: Any, path: Path = ()) -> list[Patch]:
    """Lists the patches that turn one value into another."""
    found: list[Patch] = []
    _compare(before, after, path, found)
    return found


def _compare(before: Any, after: Any, path: Path, found: list[Patch]) -> None:
    alike = type(before) is type(after)
    if alike and (parts := _fields(type(before))):
        changed = map(is_not, astuple(before), astuple(after))
        for name, is_list in filter(None, compress(parts, changed)):
            old, new = getattr(before, name), getattr(after, name)
            if not is_list:
                _compare(old, new, (*path, name), found)
            elif old != new:
                found.append(_splice(old, new, (*path, name)))
    elif alike and isinstance(before, dict):
        _compare_dicts(before, after, path, found)
    elif before != after:
        found.append(Patch(path, before, after))


def _compare_dicts(before: dict, after: dict, path: Path, found: list[Patch]) -> None:
    if list(before) == list(after):
        changed = compress(before, map(is_not, before.values(), after.values()))
    else:
        kept = list(filter(after.__contains__, before))
        if kept != list(filter(before.__contains__, after)):
            found.append(Patch(path, before, after))  # only the whole dict holds a new order
            return
        lost = []
        for at, key in enumerate(before):
            if key not in after:
                lost.append(Patch((*path, key), before[key], None, at))
        found += reversed(lost)  # last first, so that each place is true when its patch comes
        for at, key in enumerate(after):
            if key not in before:
                found.append(Patch((*path, key), None, after[key], at))
        changed = [key for key in kept if before[key] is not after[key]]
    for key in changed:
        _compare(before[key], after[key], (*path, key), found)


def _splice(before: tuple, after: tuple, path: Path) -> Patch:
    """Leaves out what the two tuples start and end with."""
    shorter, tail = min(len(before), len(after)), 0
    if shorter and before[-shorter:] == after[-shorter:]:  # as when a queue moves on
        tail = shorter
    while tail < shorter and before[-1 - tail] == after[-1 - tail]:
        tail += 1
    head = 0
    while head < shorter - tail and before[head] == after[head]:
        head += 1
    return Patch(path, before[head : len(before) - tail], after[head : len(after) - tail], head)


def revert(value: T, patches: Sequence[Patch], strict: Strictness | None = None) -> T:
    """Takes patches back, last first. Raises Conflict if that would overwrite a later change."""
    return apply(value, (patch.inverse() for patch in reversed(patches)), strict)


def apply(value: T, patches: Iterable[Patch], strict: Strictness | None = None) -> T:
    """Makes these changes in order. Raises Conflict where the value is not what a patch expects.

    A change that someone has since made by hand is no conflict, unless another patch builds on it
    or its patch is a `strict` one.
    """
    clashes: list[Path] = []
    by_hand: set[Path] = set()
    for patch in pauses.between(patches):
        try:
            patched = _patched(value, type(value), patch, 0)
        except _Clash:
            clashes.append(patch.path)
            continue
        if patch.path in by_hand or (patched is value and strict and strict(patch)):
            clashes.append(patch.path)
        if patched is value:
            by_hand.add(patch.path)
        value = patched
    if clashes:
        raise Conflict(list(dict.fromkeys(clashes)))
    return value


class _Clash(Exception):
    pass


def _patched(value: Any, annotation: Any, patch: Patch, depth: int) -> Any:
    """Gives back the very same object if the change is already there."""
    if depth == len(patch.path):
        return _replaced(value, annotation, patch)
    key: Any = patch.path[depth]
    if isinstance(value, Struct) and key in value.__struct_fields__:
        old = getattr(value, key)
        new = _patched(old, _field_types(type(value))[key], patch, depth + 1)
        return value if new is old else replace(value, **{key: new})
    if not isinstance(value, dict):
        raise _Clash
    old = value.get(key)
    new = _patched(old, _member_type(annotation), patch, depth + 1)
    if new is old:
        return value
    if new is None:
        return {k: v for k, v in value.items() if k != key}
    if old is not None:
        return value | {key: new}
    items = list(value.items())
    items.insert(len(items) if patch.at is None else patch.at, (key, new))
    return dict(items)


def _replaced(value: Any, annotation: Any, patch: Patch) -> Any:
    before, after = (_typed(side, annotation) for side in (patch.before, patch.after))
    if patch.at is not None and type(before) is type(after) is tuple:
        return _spliced(value, before, after, patch.at)
    if value == before:
        return after
    if value == after:
        return value
    raise _Clash


def _spliced(value: Any, before: tuple, after: tuple, at: int) -> tuple:
    """Later changes may have moved the run, as when a condition in front of it was cleared."""
    if not isinstance(value, tuple):
        raise _Clash
    for start in (at, *range(len(value))):
        if value[start : start + len(before)] == before:
            head, tail = value[:start], value[start + len(before) :]
            # A word, such as a condition, is never listed twice.
            run = tuple(m for m in after if not (isinstance(m, str) and m in head + tail))
            return head + run + tail if run or before else value
    if all(m in value for m in after) and not any(m in value for m in before if m not in after):
        return value
    raise _Clash


@cache
def _field_types(kind: type[Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in fields(kind)}


@cache
def _fields(kind: type) -> list[tuple[str, bool] | None]:
    """Gives each field's name, and whether it is a tuple of any length.

    A field that is read through a property only shows what other fields hold, and gives None.
    What is patched as one value has no fields.
    """
    if not issubclass(kind, Struct) or hasattr(kind, "WHOLE"):
        return []
    return [
        None if isinstance(getattr(kind, name), property) else (name, ... in get_args(type))
        for name, type in _field_types(kind).items()
    ]


@cache
def _member_type(annotation: Any) -> Any:
    choices = get_args(annotation) if isinstance(annotation, UnionType) else (annotation,)
    return next((get_args(choice)[1] for choice in choices if get_origin(choice) is dict), Any)


@cache
def _decoder(annotation: Any) -> msgspec.json.Decoder:
    return msgspec.json.Decoder(annotation)


def _typed(side: Any, annotation: Any) -> Any:
    if side is None or type(side) is annotation:
        return side
    return _decoder(annotation).decode(msgspec.json.encode(side))
