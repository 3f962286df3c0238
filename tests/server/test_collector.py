"""Full collections leave old objects alone, and old garbage still goes."""

import gc
import weakref

import pytest
from evennia_hsr.server import collector


class Cycle:
    def __init__(self):
        self.me = self


@pytest.fixture
def freezing():
    gc.callbacks.append(collector.freeze_survivors)
    yield
    gc.callbacks.remove(collector.freeze_survivors)
    gc.unfreeze()


@pytest.mark.parametrize(("quiet", "looks"), [(float("inf"), 1), (0, 3)])
def test_a_frozen_cycle_goes_once_the_heap_has_grown(freezing, monkeypatch, quiet, looks):
    monkeypatch.setattr(collector, "_QUIET", quiet)
    monkeypatch.setattr(collector, "_PATIENCE", 2)
    cycle = Cycle()
    gc.collect()
    thaw, alive = collector.Thaw(), weakref.ref(cycle)
    del cycle
    gc.collect()
    thaw.if_due()
    monkeypatch.setattr(collector, "_GROWTH", 0)
    for _ in range(looks):
        assert alive()
        thaw.if_due()
    assert not alive()
