from random import Random

import msgspec
import pytest
from evennia_hsr.game.history.patches import Conflict, Patch, apply, diff, revert
from msgspec import Struct
from msgspec.structs import replace


class Token(Struct, frozen=True, omit_defaults=True):
    cell: tuple[int, int] | None = None
    marks: tuple[str, ...] = ()


class Board(Struct, frozen=True, omit_defaults=True):
    tokens: dict[int, Token] = {}
    doors: dict[str, int] = {}
    path: tuple[Token, ...] = ()


def any_board(chance):
    def some(things):
        return chance.sample(things, chance.randint(0, 4))

    def token():
        cell = chance.choice([None, (chance.randrange(4), chance.randrange(4))])
        return Token(cell, tuple(some("abcd")))

    pool = [Token(), token(), token(), token()]  # so that a path has some twice
    return Board(
        {key: chance.choice(pool) for key in some(range(4))},
        {key: chance.randrange(4) for key in some("abcd")},
        tuple(chance.choices(pool, k=chance.randint(0, 4))),
    )


def stored(patches):
    return msgspec.json.decode(msgspec.json.encode(patches), type=list[Patch])


def test_stored_patches_go_both_ways_and_keep_the_order_of_keys():
    for chance in map(Random, range(300)):
        before, other = any_board(chance), any_board(chance)
        alike = Board(
            {key: other.tokens.get(key, token) for key, token in before.tokens.items()},
            before.doors | other.doors,
            (*before.path[:1], *other.path[:2], *before.path[2:]),
        )
        for after in (other, alike):
            patches = stored(diff(before, after))
            assert repr(apply(before, patches)) == repr(after)
            assert repr(revert(after, patches)) == repr(before)


def test_a_patch_holds_only_what_changed():
    before = Board({1: Token(marks=tuple("abc")), 2: Token()}, {"a": 1, "b": 2})
    after = Board({1: Token(marks=tuple("bc")), 2: Token()}, {"a": 1, "b": 3})
    assert diff(before, after) == [
        Patch(("tokens", 1, "marks"), ("a",), (), 0),
        Patch(("doors", "b"), 2, 3),
    ]


def test_a_later_change_beside_it_survives():
    patches = diff(Board({1: Token(marks=("a",))}), Board({1: Token(marks=("a", "b"))}, {"a": 1}))
    later = Board({1: Token((1, 1), ("b", "c"))}, {"a": 1, "b": 2})
    assert revert(later, patches) == Board({1: Token((1, 1), ("c",))}, {"b": 2})


def test_every_later_change_in_the_way_is_named():
    after = Board({1: Token((0, 0))}, {"a": 1, "b": 1})
    with pytest.raises(Conflict) as conflict:
        revert(Board({}, {"a": 2, "b": 1}), diff(Board({1: Token()}), after))
    assert conflict.value.paths == [("doors", "a"), ("tokens", 1, "cell")]


def test_what_was_put_back_by_hand_stays_put():
    one, two, three = (Board(doors={"a": n}) for n in (1, 2, 3))
    assert revert(two, diff(two, three)) == two
    with pytest.raises(Conflict):
        revert(two, [*diff(one, two), *diff(two, three)])


def test_a_word_is_not_put_back_twice():
    marked = Token(marks=("a",))
    assert revert(marked, diff(marked, replace(marked, marks=()))) == marked
