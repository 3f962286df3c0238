"""Writes and imports a realm's file with no pause."""

from evennia_hsr.game.files import realm_yaml
from evennia_hsr.game.files.merging.proposal import compare
from evennia_hsr.world.building import apply_plan, survey
from evennia_hsr.world.building.import_preview import Preview
from evennia_hsr.world.storage import registry


def finished(steps):
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


def exported(realm, reader=None):
    return realm_yaml.write_realm(finished(survey.survey(registry.realm_by_id(realm.id), reader)))


def imported(realm, text, reader=None, **how):
    plan = realm_yaml.read_realm(text.encode(), key=realm.key)
    found = compare(finished(survey.stock(realm, reader)), plan, **how)
    for _ in range(2):  # as after a crash
        finished(apply_plan.construct(realm, found.proposal))
    return Preview(found)
