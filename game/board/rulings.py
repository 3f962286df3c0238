"""The map's rulings, which `+rules` lists in a room that has one."""

from ..core.ruleset.options import Ruling

RULINGS = tuple(
    Ruling(topic, text, house=True)
    for topic, text in {
        "The map": "Cells are 2 m squares. A distance is the straight line between two centres, "
        "with height, to the nearest metre. Reach is the same cell or the next, with a clear line.",
        "Walls and doors": "A line is clear if it crosses no wall or shut door. It may graze a "
        "corner, but not slip between two that touch. Walls go up to the ceiling. Working a door "
        "in reach takes no time, on your own go.",
        "Moving on the map": "A move costs its distance if the line is clear, and otherwise the "
        "shortest way round. Rough ground costs double. One may pass a friend or someone who is "
        "down, but not stop on them, nor pass a standing foe whom one perceives.",
        "Attacks on the map": "One needs a clear line, and a target whose place is known. So do a "
        "spell and a presence attack; a gift or first aid needs reach. Only a referee may give a "
        "range or a velocity. A wall or a door that is broken leaves its cell bare.",
        "Automatic NPCs on the map": "One goes for the nearest foe that it perceives, and opens "
        "doors on the way. If it perceives none, it searches.",
    }.items()
) + (
    Ruling(
        "Fog",
        "With it on, nobody perceives anyone to whom they have no clear line. A log holds only "
        "what every player's character sees. The floor plan is never secret. A player may put "
        "themselves only where they could walk: from their cell, or else from a hero in sight.",
        "fog",
        house=True,
    ),
)
