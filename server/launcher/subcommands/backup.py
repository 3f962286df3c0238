"""`hsr backup` and `hsr restore`."""

from pathlib import Path
from typing import Annotated

import typer

from ...database import archive
from .. import control, scaffold
from ..advice import hsr_start, hsr_stop
from ..errors import LaunchError
from ..folder import GameFolder
from ..progress import steps
from .hosting import Database, Directory, Port

File = Annotated[Path, typer.Argument(metavar="FILE", help="The backup, a zip file.")]


def register(app: typer.Typer) -> None:
    app.command()(backup)
    app.command()(restore)


def backup(directory: Directory, file: File) -> None:
    """Copy a game into one file: database, settings and code. It may be running."""
    folder, target = GameFolder.existing(directory), file.expanduser().resolve()
    if not target.parent.is_dir():
        raise LaunchError(f"There is no folder {file.parent} to put the backup in.")
    empty = target.is_file() and not target.stat().st_size
    if target.exists() and not (empty or archive.is_backup(target)):
        raise LaunchError(f"{file} exists and is not a backup. Name a new file.")
    with folder.locked(), steps() as show:
        show("Backing up")
        control.run_chore(folder, show, "backup", file=str(target))
    print(f"Backed up to {file} ({target.stat().st_size / 1e6:.1f} MB).")


def restore(file: File, directory: Directory, port: Port = None, database: Database = None) -> None:
    """Bring a backup back: the whole game into a new DIR, or its database into a stopped one."""
    source, folder = file.expanduser().resolve(), GameFolder.at(directory)
    backup = {"file": str(source), "vendor": archive.check(source)}
    with steps() as show:
        show("Restoring")
        if folder.is_new:
            with scaffold.undone_on_failure(folder):
                archive.unpack_files(source, folder.path)
                (folder.path / "server" / "logs").mkdir(parents=True)
                (folder.path / "server").chmod(0o700)
                if database:
                    scaffold.add_database(folder, database)
                scaffold.apply_options(folder, port, False, database)
                control.run_chore(folder, show, "restore", new_game=True, **backup)
        else:
            with GameFolder.existing(directory).locked():
                if folder.pid("server") or folder.pid("portal"):
                    raise LaunchError(f"The game is running. Stop it first: {hsr_stop(directory)}")
                scaffold.apply_options(folder, port, False, database)
                control.run_chore(folder, show, "restore", new_game=False, **backup)
    print(f"Restored. Start the game: {hsr_start(directory)}")
