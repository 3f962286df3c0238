"""Events as words. A module here adds narrators with `@narrates`, and is found by itself."""

from importlib import import_module
from pkgutil import iter_modules

from .narrator import Reader, narrate

__all__ = ["Reader", "narrate"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
