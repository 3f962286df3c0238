"""What a character may do now: the one list behind prompts, buttons and tactics."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from ...reactions.timeliness import open_choices
from ...refusal import passes
from ...scenery.intents import AttackThing
from ..intents import Act, Attack, Deed, Free, IntentKind

if TYPE_CHECKING:
    from ..play import Play
    from .interfaces import Length


class Choice(Struct, frozen=True):
    """One kind of deed that the rules would take now. Its target or power may still be refused.

    Choices are the keys of caches, so `prompted` must be a real bool, and not a list or a set.
    """

    kind: type[Deed]
    words: str = ""  # those that are settled, such as the maneuver
    blank: str = ""  # what is left for the player to give, such as "spell" or "1-12"
    prompted: bool = True  # a prompt has room for only the usual ones
    aside: bool = False  # so seldom wanted that it has no button of its own
    switch: str = ""  # of the command, such as "/anyway"
    title: str = ""  # on its button, where its words would not do

    @property
    def command(self) -> str:
        """What is typed, up to the blank."""
        return f"{self.kind.TYPED or self.kind.COMMAND}{self.switch} {self.words}".rstrip()

    @property
    def line(self) -> str:
        """The command as a prompt shows it, such as `+move <1-12>`."""
        return f"{self.command} <{self.blank}>" if self.blank else self.command

    @property
    def label(self) -> str:
        """The word on its button."""
        return (
            self.title
            or self.words
            or self.kind.BUTTON
            or self.kind.COMMAND.removeprefix("+").replace("/", " ").capitalize()
        )

    @classmethod
    def from_line(cls, line: str) -> Choice:
        """Reads what a scheduler's deprecated `choices` gives."""
        settled, _, blank = line.partition("<")
        command, _, words = settled.strip().partition(" ")
        deeds = (kind for kind in IntentKind.kinds.values() if issubclass(kind, Deed))
        kind = next(kind for kind in deeds if getattr(kind, "COMMAND", "") == command)
        return cls(kind, words, blank.removesuffix(">"))


class Pick(Struct, frozen=True):
    """One way to fill in a choice, such as a spell to cast or a maneuver to attack with."""

    name: str
    figures: str = ""
    switch: str = ""  # of the command, such as "/off"
    target: Literal["", "foe", "friend", "other"] = ""  # whom it is used on, named after an `=`
    blank: str = ""  # a figure that the player must add, such as "range"

    def command(self, choice: Choice) -> str:
        """What is typed, up to the target or the figure. An attack takes just the name."""
        return f"{choice.command}{self.switch} {self.name}" + (f", {self.blank}" * bool(self.blank))


def picks_for(play: Play, who: int, choice: Choice) -> tuple[Pick, ...]:
    """Lists the known ways to fill in a choice. There are none where any words will do."""
    parts = (play.rules.combat, play.rules.gear) if choice.blank else ()
    return tuple(pick for part in parts for pick in part.picks(play, who, choice.kind))


def those_open(*offers: tuple[Choice, object]) -> tuple[Choice, ...]:
    """Keeps each choice whose condition is true."""
    return tuple([choice for choice, possible in offers if possible])


def on_go(play: Play, who: int) -> tuple[Choice, ...]:
    """Lists what a character may do on their own go."""
    own = play.rules.scheduler.offers(play, who)
    more = (*play.rules.combat.offers(play, who), *play.rules.gear.offers(play, who))
    choices = _merged(tuple(own), more)
    if play.state.board is None:
        return choices
    from ...board.offers import on_a_map  # which imports this

    return on_a_map(play, who, choices)


@lru_cache(maxsize=1_024)
def _merged(own: tuple[Choice, ...], more: tuple[Choice, ...]) -> tuple[Choice, ...]:
    """Puts what is new before the scheduler's last choice. Most goes have the same few."""
    listed = {choice.command for choice in own}
    return (*own[:-1], *(choice for choice in more if choice.command not in listed), *own[-1:])


def choices_of(play: Play, who: int) -> tuple[Choice, ...]:
    """Lists what a combatant may do at this moment, on their go or out of turn."""
    if not play.state.fighting(who) or play.schedule.paused or not play.standing(who):
        return ()
    if play.sheet(who).bystander:
        return (aside(Free, "action"),)
    usual = (*_usual(play, who), *play.rules.reactions.offers(play, who))
    return open_choices(play, who, (*usual, *_asides(play, who, usual)))


def _usual(play: Play, who: int) -> tuple[Choice, ...]:
    if play.schedule.up == who:
        return on_go(play, who)
    return (*play.rules.scheduler.interruptions(play, who), *play.rules.gear.offers(play, who))


def aside(kind: type[Deed], blank: str = "") -> Choice:
    """Makes a choice that is in no prompt, and among the others in a browser."""
    return Choice(kind, blank=blank, prompted=False, aside=True)


def _asides(play: Play, who: int, listed: tuple[Choice, ...]) -> tuple[Choice, ...]:
    """Lists the rest of what the rules would take, which no prompt or tactics need."""
    kinds = {choice.kind for choice in listed}
    rest = (
        *those_open((aside(Act, "text"), play.schedule.up == who and has_time(play, who, "half"))),
        aside(Free, "action"),
        *those_open((aside(AttackThing, "thing"), Attack in kinds and play.state.scenery)),
        *play.rules.scheduler.asides(play, who),
        *play.rules.combat.asides(play, who),
    )
    return tuple(choice for choice in rest if choice.kind not in kinds)


def has_time(play: Play, who: int, length: Length) -> bool:
    """Whether that much of their go is left."""
    return passes(play.rules.scheduler.spend, play.trial(), who, length)


def prompt_lines(choices: Iterable[Choice]) -> tuple[str, ...]:
    """Gives the command lines that a prompt offers."""
    return _prompted(tuple(choices))


@lru_cache(maxsize=1_024)
def _prompted(choices: tuple[Choice, ...]) -> tuple[str, ...]:
    return tuple(choice.line for choice in choices if choice.prompted)
