"""`hsr map`."""

from pathlib import Path
from typing import Annotated

import typer

from ..errors import LaunchError
from ..folder import GameFolder
from ..reading import read_file, warn
from ..sending import send_errand


def register(app: typer.Typer) -> None:
    app.command("map")(bring_in)


def bring_in(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A .dd2vtt, .df2vtt or .uvtt file, or a picture.")
    ],
    into: Annotated[Path | None, typer.Option(metavar="DIR", help="The game's folder.")] = None,
    realm: Annotated[str | None, typer.Option(metavar="ID", help="In which realm.")] = None,
    room: Annotated[
        str | None, typer.Option(metavar="NAME", help="Without it, the realm's first room.")
    ] = None,
    size: Annotated[
        str, typer.Option(metavar="WxH", help="A plain picture's size in cells, such as 20x12.")
    ] = "",
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would change, and change nothing.")
    ] = False,
) -> None:
    """Give a room a battle map from a Universal VTT file or a picture."""
    import msgspec

    from ....world.maps import reading

    if not (into and realm):
        raise LaunchError("To import: hsr map FILE --into DIR --realm ID [--room NAME]")
    game = GameFolder.existing(into)
    read = reading.read_here(read_file(file, reading.LARGEST), size, file.name)
    order = {"realm_id": realm, "room": room, "dry_run": dry_run}
    done = send_errand(game, "maps.bring_in", file=msgspec.json.encode(read).decode(), **order)
    warn(done["notes"])
    print(*done["lines"], *["This was a dry run: nothing has changed."] * dry_run, sep="\n")
