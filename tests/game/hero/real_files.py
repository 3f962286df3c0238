"""Reads each real character file once, for all the tests that look at it."""

from functools import cache

from evennia_hsr.game.files.sheets import read_any_sheet


@cache
def reading_of(path):
    return read_any_sheet(path.read_bytes(), None, path.name)
