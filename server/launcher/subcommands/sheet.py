"""`hsr sheet`."""

import json
import sys
from base64 import b64encode
from pathlib import Path
from typing import Annotated

import typer

from ..errors import LaunchError
from ..folder import GameFolder
from ..reading import read_file, warn
from ..sending import send_errand


def register(app: typer.Typer) -> None:
    app.command()(sheet)


def sheet(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE", help="A Hero Designer .hdc or .hdp, a stat block, or a YAML sheet."
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the sheet as JSON.")] = False,
    as_yaml: Annotated[bool, typer.Option("--yaml", help="Print it as a YAML sheet.")] = False,
    into: Annotated[Path | None, typer.Option(metavar="DIR", help="Import it there.")] = None,
    source: Annotated[
        Path | None, typer.Option("--from", metavar="DIR", help="Print a game's sheet as YAML.")
    ] = None,
    realm: Annotated[str | None, typer.Option(metavar="ID", help="In which realm.")] = None,
    character: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose sheet. Without it, an NPC's.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="With --into: list every change, and make none.")
    ] = False,
) -> None:
    """Read a character's sheet, import it into a game, or export one."""
    if source:
        if file or into or as_json or not (realm and character):
            raise LaunchError("To export: hsr sheet --from DIR --realm ID --character NAME > FILE")
        game = GameFolder.existing(source)
        _print_file(send_errand(game, "sheets.export", realm_id=realm, character=character))
    elif file is None:
        raise LaunchError("Name a .hdc, .hdp, text or YAML file: hsr sheet FILE")
    elif into or realm or character is not None:
        if not (into and realm) or as_yaml:
            raise LaunchError("To import: hsr sheet FILE --into DIR --realm ID [--character NAME]")
        _import(file, GameFolder.existing(into), realm, character, as_json, dry_run)
    elif as_json and as_yaml:
        raise LaunchError("Choose one of --json and --yaml.")
    else:
        _show(file, as_json, as_yaml)


def _print_file(text: str) -> None:
    """In UTF-8 whatever the terminal's encoding, since it is bound for a file."""
    sys.stdout.buffer.write(text.encode())


def _show(file: Path, as_json: bool, as_yaml: bool) -> None:
    from msgspec.structs import replace

    from ....game.core.secrecy import sheet_object
    from ....game.files.sheet_yaml import write_sheet
    from ....game.files.sheets import read_any_sheet
    from ....world.narration.sheet import sheet_message
    from ....world.output import layout
    from ....world.output.messages import Heading, notice

    reading = read_any_sheet(read_file(file), filename=file.name)
    warn(reading.notes)
    if as_json:
        print(json.dumps(sheet_object(reading.sheet, reading.rules)))
    elif as_yaml:
        _print_file(write_sheet(reading.under(reading.rules), reading.rules))
    else:
        # In the game a sheet only counts its warnings. Here there is no other way to see them.
        shown = sheet_message(replace(reading.sheet, warnings=()), reading.rules)
        warnings = notice(Heading("Warnings"), *reading.sheet.warnings)
        for message in (shown, warnings) if reading.sheet.warnings else (shown,):
            _print_file(layout.render(message, "wide") + "\n")


def _import(
    file: Path, game: GameFolder, realm: str, character: str | None, as_json: bool, dry_run: bool
) -> None:
    done = send_errand(
        game,
        "sheets.bring_in",
        realm_id=realm,
        file=b64encode(read_file(file)).decode(),
        filename=file.name,
        character=character,
        dry_run=dry_run,
    )
    warn(done["notes"])
    if as_json:
        print(json.dumps(done["sheet"]))
        return
    make, replace = ("Would make", "Would replace") if dry_run else ("Made", "Replaced")
    if done.get("adds"):
        replace = "Would add to" if dry_run else "Added to"
    did = f"{make} the NPC" if done["new"] else f"{replace} the sheet of"
    details = (*(done["changes"] if dry_run else ()), *done["sheet"].get("warnings", ()))
    lines = (f"{did} {done['sheet']['name']} in {done['realm']}.", *(f"  {d}" for d in details))
    _print_file("\n".join((*lines, "")))
