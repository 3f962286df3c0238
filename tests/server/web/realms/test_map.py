"""A realm's map is legible and steady."""

import re
from itertools import combinations, pairwise

import pytest
from evennia_hsr.server.web.realms import room_map
from hypothesis import example, given, settings
from hypothesis import strategies as st

pytestmark = pytest.mark.once

ROOMS = {room: f"Room {room}" for room in range(9)}
NAMES = st.sampled_from(["north", "e", "southwest", "up", "down", "door", "the long corridor"])
EXITS = st.lists(st.tuples(st.integers(0, 8), NAMES, st.integers(0, 8)), max_size=24)
FOUR = [
    *[(0, "south", 1), (1, "north", 0), (0, "down", 2), (2, "up", 0)],
    *[(0, "southeast", 3), (3, "northwest", 0)],
]


def points_of(way):
    corners = [tuple(map(int, pair)) for pair in re.findall(r"(-?\d+) (-?\d+)", way.path)]
    for (x, y), (to_x, to_y) in pairwise(corners):
        yield from ((x + (to_x - x) * n / 60, y + (to_y - y) * n / 60) for n in range(61))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(EXITS)
@example(FOUR)
def test_no_line_passes_behind_a_room_and_no_words_cover_others(exits):
    drawing = room_map.draw(ROOMS, exits)
    for x, y in (point for way in drawing.ways for point in points_of(way)):
        assert 0 <= x <= drawing.width and 0 <= y <= drawing.height
        assert not any(abs(x - box.x) < 67 and abs(y - box.y) < 25 for box in drawing.boxes)
    # Middle, width and height. A letter of 12-pixel type is about 6 wide.
    areas = [(way.x, way.y, 6 * len(way.label), 13) for way in drawing.ways if way.label]
    areas += [(box.x, box.y, 136, 52) for box in drawing.boxes]
    for (x, y, w, h), (x2, y2, w2, h2) in combinations(areas, 2):
        assert abs(x - x2) * 2 >= w + w2 or abs(y - y2) * 2 >= h + h2


def test_a_small_realm_has_every_name_in_full():
    ways = room_map.draw(ROOMS, FOUR).ways
    labels = ["south ↓", "north ↑", "down ↙", "up ↗", "southeast ↘", "northwest ↖"]
    assert [way.label for way in ways] == labels
    assert not any(way.one_way for way in ways)
    assert room_map.draw(ROOMS, FOUR[:1]).ways[0].one_way


@settings(derandomize=True, max_examples=60, deadline=None)
@given(EXITS)
def test_a_new_exit_moves_no_room_that_was_joined_to_the_first(exits):
    joined = {0}
    for _ in ROOMS:
        joined |= {end for a, _, b in exits[:-1] if {a, b} & joined for end in (a, b)}
    before, after = (room_map.cells(list(ROOMS), each) for each in (exits[:-1], exits))
    assert all(before[room] == after[room] for room in joined)


def test_every_page_draws_the_same_map(new_realm, people):
    realm = new_realm()
    people.referee.post(realm.room_url, {"do": "room", "name": "Cellar", "there": "down"})
    pages = [f"{realm.url}rooms/{way.destination.id}/" for way in realm.room.exits]

    def drawn(url):
        svg = re.search(r'class="map".*?</svg>', people.referee.get(url).content.decode(), re.S)[0]
        return svg.replace(' aria-current="page"', "")

    [only] = {drawn(url) for url in (realm.url, realm.room_url, *pages)}
    people.referee.post(pages[0], {"do": "start"})
    assert 'aria-label="Vault" class="first"' in drawn(realm.url)
    assert drawn(realm.url).replace(' class="first"', "") == only.replace(' class="first"', "")
