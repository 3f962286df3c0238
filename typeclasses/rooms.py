"""Rooms that know their realm. Any room works as a table; this adds easy access."""

from evennia.objects.objects import DefaultRoom

from ..world import places
from ..world.models.realms import Realm


class RealmMixin:
    @property
    def realm(self) -> Realm:
        return places.realm_of(self)


class HsrRoom(RealmMixin, DefaultRoom):
    """A room of a realm."""
