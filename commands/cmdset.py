"""Adds every family in this package to the host game's own character commands."""

from functools import cache
from importlib import import_module
from itertools import product
from pkgutil import walk_packages
from typing import Any

from django.conf import settings
from evennia.utils.utils import class_from_module

from . import __path__ as package_path
from .family import Family
from .matching import QuickToMerge

_Host: Any = class_from_module(settings.HSR_HOST_CMDSET_CHARACTER)


@cache
def _modules() -> list[Any]:
    found = (module.name for module in walk_packages(package_path, f"{__package__}."))
    return [import_module(name) for name in found if name != __name__]


@cache
def families() -> dict[str, type[Family]]:
    """By key, such as "+attack"."""
    members = (member for module in _modules() for member in vars(module).values())
    kinds = (m for m in members if isinstance(m, type) and issubclass(m, Family))
    return {kind.key: kind for kind in kinds if kind.key.startswith("+")}


@cache
def _account_commands() -> list[str]:
    accounts: Any = class_from_module(settings.CMDSET_ACCOUNT)
    return accounts().get_all_cmd_keys_and_aliases()


def _beside(family: type[Family], theirs: set[str]) -> Family:
    """A host game keeps its own `+where`, and ours is then `+hsr-where`."""
    if theirs.isdisjoint((family.key, *family.aliases)):
        return family()
    key = f"+hsr-{family.key[1:]}" if family.key in theirs else family.key
    return family(key=key, aliases=[name for name in family.aliases if name not in theirs])


class CharacterCmdSet(QuickToMerge, _Host):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        theirs = {*self.get_all_cmd_keys_and_aliases(), *_account_commands()}
        bare = {name.lstrip(settings.CMD_IGNORE_PREFIXES) for name in theirs}
        for family in families().values():
            command = _beside(family, theirs)
            command.needs_its_plus = command.key[1:] in bare
            self.add(command)
        # STANDALONE commands replace Evennia's own, which a guest in a host game must not do.
        lists = ("EVERYWHERE", "STANDALONE") if settings.HSR_STANDALONE else ("EVERYWHERE",)
        for name, module in product(lists, _modules()):
            for command in getattr(module, name, ()):
                self.add(command())
