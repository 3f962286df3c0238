"""`hsr realm export` and `hsr realm import`."""

from base64 import b64encode
from pathlib import Path
from typing import Annotated

import typer

from ..errors import LaunchError
from ..folder import GameFolder
from ..progress import steps
from ..sending import send_errand
from .hosting import Directory

File = Annotated[Path, typer.Argument(metavar="FILE", help="The realm as YAML.")]


def export(
    directory: Directory,
    realm_id: Annotated[str, typer.Argument(metavar="ID", help="The realm's ID.")],
    file: File,
) -> None:
    """Write a realm's rooms, exits, things, NPCs and options to a file."""
    folder = GameFolder.existing(directory)
    if file.is_dir() or not file.parent.is_dir():
        raise LaunchError(f"{file} cannot be written. Name a file in a folder that exists.")
    with steps() as show:
        show(f"Exporting {realm_id}")
        text = send_errand(folder, "realms.export", realm_id=realm_id)
    if file.exists() and not file.is_file():  # such as /dev/stdout
        file.write_bytes(text.encode())
        return
    # An earlier export outlives a full disk.
    draft = file.with_name(f".{file.name}.new")
    try:
        draft.write_bytes(text.encode())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
    print(f"Wrote {file}.")


def load(
    directory: Directory,
    file: File,
    realm_id: Annotated[
        str, typer.Option("--id", metavar="ID", help="Use this ID, and not the file's own.")
    ] = "",
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="List every change, and make none.")
    ] = False,
    exact: Annotated[
        bool, typer.Option("--exact", help="Also remove what the file does not name.")
    ] = False,
    renames: Annotated[
        list[str] | None,
        typer.Option("--rename", metavar="OLD=NEW", help="NEW in the file is OLD in the realm."),
    ] = None,
) -> None:
    """Make a realm from a file, or update the realm that has its ID. It asks nothing."""
    from ....game.files.reader import SIZE
    from ....game.files.text import check_size

    folder = GameFolder.existing(directory)
    if file.is_dir() or not file.exists():
        raise LaunchError(f"There is no file {file}. Check the path.")
    with file.open("rb") as source:
        data = source.read(SIZE + 1)
    check_size(len(data), SIZE)
    order = {
        "data": b64encode(data).decode(),
        "realm_id": realm_id,
        "exact": exact,
        "renames": renames or [],
    }
    with steps() as show:
        show(f"{'Comparing' if dry_run else 'Importing'} {file.name}")
        answer = send_errand(folder, "realms.preview" if dry_run else "realms.load", show, **order)
    if not dry_run:
        print(answer)
        return
    print(*answer["lines"], "This was a dry run: nothing has changed.", sep="\n")
    if answer["obstacles"]:
        raise LaunchError("\n".join(("The import would be refused.", *answer["obstacles"])))


def register(app: typer.Typer) -> None:
    realm = typer.Typer(help="Move a realm to or from a YAML file.", no_args_is_help=True)
    realm.command("export")(export)
    realm.command("import")(load)
    app.add_typer(realm, name="realm")
