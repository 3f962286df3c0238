"""`hsr init`, `start`, `stop`, `reload` and `status`."""

from pathlib import Path
from typing import Annotated

import typer

from .. import control, foreground, scaffold
from ..advice import hsr_start, hsr_stop
from ..errors import LaunchError
from ..folder import DEFAULT, GameFolder
from ..progress import Show, steps

DEFAULT_PORT = 4000

Directory = Annotated[Path, typer.Argument(metavar="DIR", help="The game's folder.")]
Port = Annotated[
    int | None,
    typer.Option(
        min=1,
        max=65526,
        metavar="N",
        help="Telnet on N (4000), web on N+1, websocket on N+2; the game keeps up to N+9.",
    ),
]
Public = Annotated[bool, typer.Option("--public", help="Let other machines connect.")]
Database = Annotated[
    str | None, typer.Option(metavar="URL", help="A postgresql:// URL, in place of SQLite.")
]
Foreground = Annotated[
    bool,
    typer.Option("--foreground", help="Stay, show the logs, and exit when the game stops or dies."),
]


def register(app: typer.Typer) -> None:
    for command in (start, stop, reload, status, init):
        app.command()(command)


def init(
    directory: Directory, port: Port = None, public: Public = False, database: Database = None
) -> None:
    """Make a new game, with the account admin and the demo realm.

    The password is HSR_ADMIN_PASSWORD if that is set, else generated and shown once.
    """
    folder = GameFolder.at(directory)
    if folder.is_game:
        raise LaunchError(f"{directory} is already a game. Start it: {hsr_start(directory)}")
    if not folder.is_new:
        raise LaunchError(f"{directory} is not a game and is not empty. Name a new folder.")
    with steps() as show:
        _create(folder, port, public, database, show)
    print(f"Made a game in {directory}. Start it: {hsr_start(directory)}")


def start(
    directory: Directory = DEFAULT,
    port: Port = None,
    public: Public = False,
    database: Database = None,
    stay: Foreground = False,
) -> None:
    """Start a game, making it first if DIR is new. It keeps the options that you give."""
    foreground.stop_on_sigterm()
    folder = GameFolder.at(directory)
    with steps() as show:
        addresses = None
        if folder.is_new:
            _require_ports(port or DEFAULT_PORT, public)
            addresses = _create(folder, port, public, database, show)
        with GameFolder.existing(directory).locked():
            if port and not (addresses or folder.pid("server") or folder.pid("portal")):
                _require_ports(port, public)  # before it replaces one that works
            scaffold.apply_options(folder, port, public, database)
            if folder.pid("server") and folder.pid("portal"):
                state, answer = "was already running", control.await_server(folder)
            else:
                if folder.pid("server"):
                    control.stop(folder)
                addresses = addresses or control.prepare(folder, show)
                state, answer = "is running", control.launch(folder, addresses, show)
    _announce(answer, state)
    print(f"Stop it with: {hsr_stop(directory)}", flush=True)
    if stay:
        foreground.attend(folder)


def stop(directory: Directory = DEFAULT) -> None:
    """Stop a game. Fights carry on from where they were at the next start."""
    folder = GameFolder.existing(directory)
    with folder.locked(), steps() as show:
        running = folder.pid("server") or folder.pid("portal")
        if running:
            show("Stopping")
        control.stop(folder)
    print("The game has stopped." if running else "The game was not running.")


def reload(directory: Directory = DEFAULT) -> None:
    """Load new code and settings. Players stay connected."""
    folder = GameFolder.existing(directory)
    with folder.locked(), steps() as show:
        if not folder.pid("portal"):
            raise LaunchError(f"The game is not running. Start it: {hsr_start(directory)}")
        # A mistake in the settings is found while the old server still runs.
        addresses = control.prepare(folder, show, running=True)
        if folder.crashed:
            control.launch(folder, addresses, show)
        else:
            show("Reloading")
            control.reload(folder)
    print("The game has reloaded.")


def status(directory: Directory = DEFAULT) -> None:
    """Say whether a game is running, and where. The exit status is 3 if it is not."""
    folder = GameFolder.existing(directory)
    portal, server = folder.pid("portal"), folder.pid("server")
    if portal and server:
        answer = control.await_server(folder)
        _announce(answer, "is running")
        print(
            f"Accounts connected: {answer['accounts']}. Portal pid {portal}, server pid {server}."
        )
        return
    if portal or server:
        print(f"The game's {'server' if portal else 'portal'} is down. Run {hsr_start(directory)}")
    else:
        print(f"The game is stopped. Start it: {hsr_start(directory)}")
    raise typer.Exit(3)


def _create(
    folder: GameFolder, port: int | None, public: bool, database: str | None, show: Show
) -> control.Status:
    with scaffold.undone_on_failure(folder):
        show(f"Making a game in {folder.path}")
        scaffold.write_game(folder, port or DEFAULT_PORT, public, database)
        with folder.locked():
            return control.prepare(folder, show)


def _require_ports(port: int, public: bool) -> None:
    """Refuse before the slow work of making a game, while --port can still mend it."""
    interface = "0.0.0.0" if public else "127.0.0.1"
    outer = [("telnet", interface, port), ("web", interface, port + 1)]
    outer.append(("the websocket", interface, port + 2))
    inner = [("the game's own use", "127.0.0.1", port + step) for step in (5, 6, 7)]
    control.require_free(outer + inner, f"Stop what has it, or add --port {port + 10}")


def _announce(answer: control.Status, state: str) -> None:
    print(f"{answer['name']} {state}.")
    host, web_url = answer["host"], answer.get("web_url")  # An older server may still be running.
    ways = []
    for _role, purpose, _interface, port in answer["listeners"]:
        if purpose == "telnet":
            ways.append(f"  MUSH client: telnet {host} {port}")
        elif purpose == "web":
            site = web_url or f"http://{host}:{port}"
            ways.append(f"  Browser:     {site.rstrip('/')}/")
    for way in dict.fromkeys(ways):  # A port may be open on several interfaces.
        print(way)
