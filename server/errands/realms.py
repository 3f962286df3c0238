"""The errands behind `hsr realm`."""

from base64 import b64decode

from twisted.internet.defer import Deferred

from ...game import names
from ...world.callers import Caller
from ...world.models.realms import Realm
from ...world.realms import files, walls
from . import errand, show


@errand
def export(realm_id: str) -> Deferred[str]:
    if (realm := walls.by_key(realm_id)) is None:
        known = Realm.objects.filter(solo=False).order_by("key").values_list("key", flat=True)
        raise names.unknown(realm_id, list(known), "realm")
    return files.export(Caller.server(realm))


@errand
def load(data: str, realm_id: str) -> Deferred[str]:
    """`data` is the file's bytes in base 64."""
    return files.load(b64decode(data), realm_id, show.get())
