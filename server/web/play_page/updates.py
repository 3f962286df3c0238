"""Works out the `hsr_panel` frames that bring play pages up to date, sharing what it can."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ....game.board.plan import Plan
from ....game.core.event import Viewer
from ....game.core.ruleset.interfaces import RuleSet
from ....game.core.secrecy import sheet_object
from ....game.core.sheet import Sheet
from ....world.access.callers import Caller, viewer_of
from ....world.storage import registry
from ....world.storage.sheets import sheet_of
from ....world.things import Session
from . import changes
from .gallery import Gallery
from .panel import made, panel
from .sights import Tableau, sight_of, tableau_at

News = dict[str, Any]  # the fields of a frame. It is empty if there is nothing to send


class Moment:
    """One table, with the work that its pages share. It is good until anything else has run."""

    def __init__(self, caller: Caller) -> None:
        self.tableau = tableau_at(caller)
        self.realm = caller.realm
        self.plan: Plan | None = self.tableau.state.board and self.tableau.state.board.plan
        self._news: dict[Gallery, News | None] = {}

    @cached_property
    def gallery(self) -> Gallery | None:
        return Gallery.at(self.tableau)

    def news_for(self, onlooker: int, earlier: Gallery) -> News | None:
        """Gives the one object for all who last saw that gallery, or None if this one differs."""
        now = self.gallery
        if now is None or now.onlookers.get(onlooker) is not earlier.onlookers[onlooker]:
            return None
        if earlier not in self._news:
            found = now.changes_since(earlier)
            self._news[earlier] = None if found is None else {"changes": found} if found else {}
        return self._news[earlier]


@dataclass
class Panel:
    """What one page shows. It is made again only if what it follows from has changed."""

    _made: dict[str, Any] = field(default_factory=dict)
    _viewer: Viewer | None = None
    _tableau: Tableau | None = None  # which it is up to date with, if it follows from that alone
    _gallery: Gallery | None = None  # whose parts it shows, in place of those that were made
    _sheet: tuple[Sheet, RuleSet, dict[str, Any]] | None = None

    def news(self, session: Session, moment: Moment | None, viewer: Viewer | None = None) -> News:
        """Gives what the page must now be sent. `viewer` is its own, if that is known already."""
        if moment is None:  # it is in no room
            return self._become(panel(session))
        character = session.puppet
        viewer = viewer or viewer_of(moment.realm, character.account, character)
        if self._tableau and viewer == self._viewer:
            if moment.tableau is self._tableau:
                return {}
            shared = self._gallery and moment.news_for(character.id, self._gallery)
            if shared is not None:
                self._tableau, self._gallery = moment.tableau, moment.gallery
                return shared
        return self._made_again(Caller.playing(character, session), moment)

    def _made_again(self, caller: Caller, moment: Moment) -> News:
        tableau, sheet = moment.tableau, self._own_sheet(caller)
        if not tableau.serves(caller):
            return self._become(made(caller, sight_of(caller), sheet))
        news = self._become(made(caller, tableau.sight_for(caller), sheet))
        self._tableau, self._viewer = tableau, caller.viewer
        if moment.gallery and caller.character.id in moment.gallery.onlookers:
            self._gallery = moment.gallery
        return news

    def _become(self, now: dict[str, Any]) -> News:
        shown = self._gallery.laid_over(self._made) if self._gallery else self._made
        self._made, self._tableau, self._gallery = now, None, None
        if now.keys() != shown.keys():
            return {"fresh": not shown, "news": dict.fromkeys(shown) | now}
        return {"changes": list(changes.between(shown, now))} if now != shown else {}

    def _own_sheet(self, caller: Caller) -> dict[str, Any]:
        sheet, rules = sheet_of(caller.realm, caller.character.id), registry.rules_of(caller.realm)
        if not (self._sheet and self._sheet[0] is sheet and self._sheet[1] is rules):
            self._sheet = sheet, rules, sheet_object(sheet, rules)
        return self._sheet[2]
