"""Show what a slow command is doing."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Show = Callable[[str], None]


@contextmanager
def steps() -> Iterator[Show]:
    """Gives a function that names the step now under way: a spinner, or a line in a log."""
    if not sys.stderr.isatty():
        yield lambda step: print(f"{step} ...", file=sys.stderr, flush=True)
        return
    from rich.console import Console
    from rich.text import Text

    with Console(stderr=True).status("") as spinner:
        yield lambda step: spinner.update(Text(f"{step} ..."))
