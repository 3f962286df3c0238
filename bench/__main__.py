"""`python -m bench [ROW ...] [--quick] [--case NAME]`. It exits with 1 if a target is missed."""

import argparse
import asyncio
import os
import platform
import resource
import signal
import sys
from dataclasses import replace
from importlib.metadata import version

from . import burdens
from .figures import FULL, QUICK, Figure, Size
from .rows import ROWS


def _amount(value: float | None, unit: str) -> str:
    if value is None:
        return ""
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}".replace(" /", "/")


def _report(figure: Figure) -> bool:
    """Prints a row of the manual's table. False if it misses its target."""
    cells = [figure.measure, *(_amount(v, figure.unit) for v in (figure.value, figure.against))]
    met = True
    if figure.against:
        ratio = figure.value / figure.against
        met = (figure.at_least or 0) <= ratio <= (figure.at_most or ratio)
        cells.append(f"{ratio:.2f}")
    target = f"{figure.at_least} or more" if figure.at_least else f"{figure.at_most} or less"
    if figure.limit:
        met, target = figure.value <= figure.limit, f"{figure.limit} {figure.unit} or less"
        cells += [] if figure.against else [""]
    if figure.at_least or figure.at_most or figure.limit:
        cells.append(target + ("" if met else ": **missed**"))
    print(f"| {' | '.join([*cells, '', ''][:5])} |", flush=True)
    return met


async def _run(names: list[str], size: Size) -> bool:
    system = f"Evennia {version('evennia')}, Python {platform.python_version()}"
    print(f"{system}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} at the start\n")
    print("| Measure | Ours | Against | Ratio | Target |\n|---|---|---|---|---|", flush=True)
    return all([_report(figure) for name in names async for figure in ROWS[name](size)])


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m bench",
        epilog="rows:\n" + "\n".join(f"  {name:<11}{row.__doc__}" for name, row in ROWS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("rows", nargs="*", metavar="ROW", help="all of them, if none is named")
    parser.add_argument("--quick", action="store_true", help="small sizes, and rough figures")
    parser.add_argument(
        "--case",
        action="append",
        default=[],
        choices=burdens.BY_NAME,
        metavar="NAME",
        help="only this part of the row of waits: %(choices)s",
    )
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.rows if name not in ROWS]:
        parser.error(f"There is no row called {unknown[0]}. Choose from {', '.join(ROWS)}.")
    if sys.platform != "linux":
        parser.error("CPU time and memory are read from /proc, so this needs Linux.")
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8_192), most))  # a socket for each client
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers end with us
    size = replace(QUICK if arguments.quick else FULL, cases=tuple(arguments.case))
    met = asyncio.run(_run(arguments.rows or (["waits"] if size.cases else list(ROWS)), size))
    sys.exit(not met)


if __name__ == "__main__":
    main()
