"""What a sheet has bought, laid out for the page that is printed."""

from typing import Any

from ....game.builder.outline import Row, after_name, outline
from ....game.campaign import experience
from ....game.core.ruleset.interfaces import RuleSet
from ....game.core.sheet import Sheet
from ....world.narration.sheet import STYLES


def _row(row: Row, sheet: Sheet, rules: RuleSet) -> dict[str, Any]:
    line, played = row.line, row.line.key in sheet.powers
    roll = sheet.skills.get(line.name) if line.section == "skills" else None
    typed = played and line.key not in sheet.purchases
    words = sheet.powers[line.key] if typed else after_name(line)
    return {
        "line": line,
        "inside": row.depth > 0,
        "part": row.part,
        "roll": roll,
        "words": words if roll is None or line.purchase.modifiers else "",
        "state": STYLES[rules.name].power_state(sheet, line.key) if played else "",
    }


def purchases(sheet: Sheet, rules: RuleSet) -> dict[str, Any]:
    """Gives each section that has anything in it, with its costs. Some rules have none."""
    if not (chapters := outline(sheet, rules.sheets)):
        return {}
    stats, *others = chapters
    bill, labels = rules.sheets.bill(sheet), rules.sheets.labels
    return {
        "stats": [
            _row(row, sheet, rules) | {"label": labels.get(row.line.name, row.line.name)}
            for row in stats.rows
            if row.line.points or row.line.purchase.modifiers
        ],
        "stat_points": stats.points,
        "chapters": [
            {
                "title": chapter.section,
                "points": chapter.points,
                "wide": chapter.section in ("martial arts", "powers", "equipment", "complications"),
                "powers": chapter.section in ("powers", "equipment"),
                "rows": [_row(row, sheet, rules) for row in chapter.rows],
            }
            for chapter in others
            if chapter.rows
        ],
        "bill": bill,
        "earned": experience.earned(sheet),
        "unspent": experience.unspent(sheet),
    }
