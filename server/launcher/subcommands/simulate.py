"""`hsr simulate`."""

import json
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Annotated

import typer

from ..reading import read_file, warn

MOST_RUNS = 1_000_000
_QUIET_SECONDS = 5  # between lines of progress in a log


def register(app: typer.Typer) -> None:
    app.command()(simulate)


def simulate(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An encounter, in YAML.")],
    runs: Annotated[
        int, typer.Option(min=1, max=MOST_RUNS, metavar="N", help="How many fights.")
    ] = 1_000,
    seed: Annotated[
        int | None,
        typer.Option(min=0, max=2**63 - 1, metavar="N", help="The same seed, the same report."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    fair: Annotated[
        str, typer.Option(metavar="NAME", help="Find how many of this one make a fair fight.")
    ] = "",
) -> None:
    """Fight an encounter many times, and say how it tends to go. It needs no server."""
    import msgspec

    from ....game.simulator.encounter_yaml import read_encounter
    from ....game.simulator.fair import find_foe, search
    from ....game.simulator.fights import Tally
    from ....game.simulator.matchup import Matchup
    from ....game.simulator.report import report
    from ....world.simulator import report as simulation_report
    from ....world.simulator import workers

    matchup = read_encounter(read_file(file), lambda name: read_file(file.parent / name), warn)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    began, played = time.monotonic(), 0

    def play(fought: Matchup, number: int = 0) -> Tally:
        nonlocal played
        with _progress(runs) as going_on:
            played += runs
            return workers.simulate(fought, runs, seed, forking=True, going_on=going_on)

    if fair and (searched := search(matchup, find_foe(matchup, fair), runs, seed, play)):
        found, lines = searched[0], simulation_report.fair_lines(searched[0])
    else:
        found = report(matchup, seed, play(matchup))
        lines = simulation_report.report_lines(found)
    print(json.dumps(msgspec.to_builtins(found)) if as_json else "\n".join(lines), flush=True)
    # Apart from the report, which a seed must repeat to the letter.
    print(simulation_report.speed_line(played, time.monotonic() - began), file=sys.stderr)


@contextmanager
def _progress(runs: int) -> Iterator[Callable[[int], bool]]:
    from rich.console import Console
    from rich.progress import Progress

    live, told = sys.stderr.isatty(), time.monotonic()
    bar = Progress(console=Console(stderr=True), transient=True, auto_refresh=False)  # no thread
    task = bar.add_task("Fighting", total=runs)

    def going_on(done: int) -> bool:
        nonlocal told
        bar.update(task, completed=done, refresh=live)
        if not live and time.monotonic() - told > _QUIET_SECONDS:
            print(f"{done:,} of {runs:,} fights ...", file=sys.stderr, flush=True)
            told = time.monotonic()
        return True

    with bar if live else nullcontext():
        yield going_on
