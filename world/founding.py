"""What a new standalone game starts with: a hub, and a realm to look round."""

from . import places
from .realms import charter, fabric, files, walls

HUB = "The Crossroads"
_HUB_TEXT = (
    "Doors stand all round this square, and a different world waits behind each. "
    "Players meet here between games."
)


def found_game() -> None:
    """Does only what has not been done, and so undoes no admin's changes."""
    commons = places.realm_of(None)
    if commons.first_room_id is None:
        hub = fabric.hub()  # Evennia's Limbo, where new characters start
        hub.key = HUB
        fabric.describe(hub, _HUB_TEXT)
        fabric.place(hub, commons)
        places.change(commons, first_room=hub.id)
    plan = files.bundled("demo")
    if walls.by_key(plan.key) is None:
        files.build_now(charter.establish(plan.key, plan.title), plan)
