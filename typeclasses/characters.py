"""Characters that have a sheet. The commands work on any character; these add easy access."""

from typing import Any

from evennia.objects.objects import DefaultCharacter

from ..game.sheet import Sheet
from ..world import places
from ..world.sheets import sheet_of
from ..world.things import room_of


class SheetMixin:
    """Read-only: a sheet changes by `world.actions.perform`, so that undo and logs see it."""

    id: Any

    @property
    def sheet(self) -> Sheet:
        """In the realm where the character is."""
        return sheet_of(places.realm_of(room_of(self)), self.id)

    @property
    def stats(self) -> dict[str, int]:
        """Full values under the realm's rules, with temporary changes, by upper-case name."""
        return places.rules_of(places.realm_of(room_of(self))).sheets.full(self.sheet)

    # Each is None under rules that have no such stat.
    @property
    def ocv(self) -> int | None:
        return self.stats.get("OCV")

    @property
    def dcv(self) -> int | None:
        return self.stats.get("DCV")

    @property
    def agility(self) -> int | None:
        return self.stats.get("AGILITY")

    @property
    def level(self) -> int | None:
        return self.stats.get("LEVEL")


class HsrCharacter(SheetMixin, DefaultCharacter):
    """A player's character."""


class HsrNPC(SheetMixin, DefaultCharacter):
    """A referee's character."""

    def basetype_setup(self) -> None:
        super().basetype_setup()
        self.locks.add("puppet:false();get:false();delete:perm(Admin);edit:perm(Admin)")
