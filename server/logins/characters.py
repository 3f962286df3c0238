"""An account's characters: which it may become, and what the first may be called."""

from typing import Any

from django.core.exceptions import ValidationError
from evennia.commands.default.account import CmdIC

from ...game.refusal import Refusal
from ...game.text import names
from ...world.output import forgery
from ...world.things import characters_of


class BecomeOwn(CmdIC):
    __doc__ = CmdIC.__doc__
    account: Any

    def func(self) -> None:
        """Evennia's searches the whole game, so its refusals name hidden NPCs and rooms."""
        if self.args and not self.account.check_permstring("Builder"):
            own = characters_of(self.account)
            found = [each for each in own if each.dbref == self.args]
            found = found or names.matches(self.args, own, lambda each: each.key)
            if len(found) != 1:
                yours = names.listing([f"{each.key} ({each.dbref})" for each in own])
                self.msg(f"That is not a valid character choice. Yours: {yours or 'none'}.")
                return
            self.args = found[0].dbref
        super().func()


class FitForACharacter:
    """A username validator: an account's first character gets its name."""

    def __call__(self, name: str) -> None:
        try:
            forgery.require_honest_name(name)
        except Refusal as refusal:
            raise ValidationError(refusal.message) from None
