"""OpenHero's own commands, for the state machine."""

from evennia_hsr.game.openhero.movement import MoveByPower

RULES = ("hsr",)


def fields(rules):
    return {}


def intents(rules, who, foe):
    return [MoveByPower(who=who, power="Blast")]
