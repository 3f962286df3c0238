"""Fixtures for tests that need a real game. tests/play/harness/__init__.py is their manual."""

import gc
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.play.harness")

# A busy machine must fail no test.
settings.register_profile("untimed", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("untimed")

# Hypothesis mixes in constants from whichever of our modules are loaded, so a seeded test would
# draw other examples after other tests. It has no setting for that.
with suppress(ImportError, AttributeError):
    from hypothesis.internal.conjecture import providers

    _no_constants = providers._local_constants
    providers._get_local_constants = lambda: _no_constants


def pytest_configure():
    gc.set_threshold(50_000)  # The usual 700 spends a tenth of the time in looking for garbage.


def pytest_collection_finish():
    gc.freeze()


def pytest_sessionfinish():
    gc.collect()
    gc.freeze()  # Or pytest and Python go through all that is left several times more.


@pytest.fixture(scope="session")
def shared_game(tmp_path_factory):
    from tests.play.harness import Game

    game = Game.create(tmp_path_factory.mktemp("game"))
    yield game
    game.discard()


@pytest.fixture
def server(shared_game):
    if not shared_game.running:
        shared_game.start()
    yield shared_game
    shared_game.clear_the_table()


@pytest.fixture
def new_realm(server):
    return server.realm


@pytest.fixture
def realm(new_realm):
    return new_realm()


@pytest.fixture
def private_games():
    """Games in this list have their logs checked, and end with the test."""
    games = []
    yield games
    for game in games:
        game.discard()


@pytest.fixture
def new_game(private_games, tmp_path_factory):
    from tests.play.harness import Game

    def new_game(start=True, **options):
        private_games.append(Game.create(tmp_path_factory.mktemp("game"), **options))
        return private_games[-1].start() if start else private_games[-1]

    return new_game


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Fail a test under which a game logged a traceback, and show that beside any other failure."""
    fixtures = getattr(item, "funcargs", {})
    try:
        result = yield
    finally:
        games = filter(None, [fixtures.get("shared_game"), *fixtures.get("private_games", [])])
        if tracebacks := "".join(game.new_tracebacks() for game in games):
            item.add_report_section("call", "traceback in the game", tracebacks)
    if tracebacks:
        pytest.fail("The game logged a traceback.", pytrace=False)
    return result
