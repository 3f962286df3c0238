"""What the panels of all who watch a fight have in common, and how that changes."""

from dataclasses import dataclass
from typing import Any

from ....game.core.ruleset.perception import foggy
from ....game.core.sheet import Sheet
from ..live_map import tokens
from . import changes
from .panel import of_the_table, unbroken
from .sights import Sight, Tableau


@dataclass(frozen=True, eq=False)
class Gallery:
    """A fight as its onlookers' panels show it, at one moment.

    It is made for a viewer with no character and no rights, so it holds nobody's secrets. The rest
    of an onlooker's panel follows from their own sheet and the `cast`.
    """

    parts: dict[str, Any]  # each where a panel has it, but with `people` by their place in the list
    cast: tuple[object, ...]
    onlookers: dict[int, Sheet]

    @classmethod
    def at(cls, tableau: Tableau) -> "Gallery | None":
        """Gives None where the panels of those who are not fighting may differ in more."""
        state = tableau.state
        if not (state.schedule.running and tableau.is_plain) or foggy(state):
            return None
        sight, nobody = tableau.common, tableau.onlooker
        fighters = [who for who in sight.here if state.fighting(who)]
        standing = (sight.handles[who] for who in fighters if who in sight.standing)
        parts = of_the_table(nobody, sight) | {
            "people": dict(enumerate(sight.people.values())),
            "actor": {"targets": [*standing, *unbroken(state)]},
            "map": tokens.for_onlookers(nobody, sight.up) if state.board else None,
        }
        setting = (nobody.realm.key, state.scene.options, state.board is None)
        return cls(parts, (setting, list(sight.handles.items()), fighters), _onlookers(sight))

    def changes_since(self, earlier: "Gallery") -> list[changes.Change] | None:
        """Gives what brings an onlooker's panel up to date, or None if that differs for each."""
        if earlier.cast != self.cast:
            return None
        return list(changes.between(earlier.parts, self.parts))

    def laid_over(self, panel: dict[str, Any]) -> dict[str, Any]:
        """Gives what an onlooker's panel has become, by the changes that led to this gallery."""
        people = zip(panel["people"], self.parts["people"].values(), strict=True)
        return (panel | self.parts) | {
            "people": [own if own.get("you") else person for own, person in people],
            "actor": panel["actor"] | self.parts["actor"],
            "map": panel["map"] and panel["map"] | self.parts["map"],
        }


def _onlookers(sight: Sight) -> dict[int, Sheet]:
    """Those who have no part in the fight, and nothing of their own to see in the room."""
    state = sight.state
    makers = (thing.raised.maker for thing in state.scenery.values() if thing.raised)
    involved = {*state.schedule.combatants, *state.schedule.asked, *makers}
    if state.board:  # an effect may be a field, such as a Darkness
        involved.update(state.board.places, (w for w, sheet in sight.here.items() if sheet.effects))
    return {who: sheet for who, sheet in sight.here.items() if who not in involved}
