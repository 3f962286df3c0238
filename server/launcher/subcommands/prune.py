"""`hsr prune`."""

from typing import Annotated

import typer

from ..folder import DEFAULT, GameFolder
from ..progress import steps
from ..sending import send_errand
from .hosting import Directory

_KEPT = "Logs, sheets and each room's latest fight are kept."


def register(app: typer.Typer) -> None:
    app.command()(prune)


def prune(
    directory: Directory = DEFAULT,
    days: Annotated[
        int, typer.Option(min=0, max=36_500, metavar="N", help="Keep the last N days whole.")
    ] = 30,
    yes: Annotated[bool, typer.Option("--yes", help="Remove it. This cannot be undone.")] = False,
) -> None:
    """Say what old play could be removed, or with --yes remove it. The game may be running."""
    folder = GameFolder.existing(directory)
    with steps() as show:
        show("Pruning" if yes else "Looking")
        realms = send_errand(folder, "pruning.prune", days=days, remove=yes)
    old = f"older than {days:,} day{'s' * (days != 1)}"
    if not realms:
        print(f"There is nothing {old} to remove. {_KEPT}")
        return
    total = _amount(sum(realm[1] for realm in realms), sum(realm[2] for realm in realms))
    print(f"{'Removed' if yes else 'Would remove'} {total} of rolls and fights {old}:")
    for key, count, size in realms:
        print(f"  {key}: {_amount(count, size)}")
    print(_KEPT if yes else f"{_KEPT}\nNothing has changed. To remove them, add --yes.")


def _amount(count: int, size: int) -> str:
    space = f"{size / 1e6:,.1f} MB" if size >= 1e6 else f"{max(1, round(size / 1e3))} KB"
    return f"{count:,} step{'s' * (count != 1)} ({space})"
