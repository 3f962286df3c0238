"""`+realm` and `+where`: finding a realm, asking for one, and running one."""

import re

from ...game.text import names, parsing
from ...world.access import realm_entry
from ...world.access.callers import Caller
from ...world.output.messages import notice
from ...world.realms import lifecycle, members, requests, screens, travel
from ...world.roster import screens as roster
from ...world.storage import registry
from ...world.things import Account
from ..family import Family, switch
from ..line import Line

# A value may hold commas, so only a comma before `name=` starts another setting.
_NEXT_SETTING = re.compile(r",\s*(?=[a-z][\w-]*\s*=)", re.I)
_SETTING = re.compile(r"([a-z][\w-]*)\s*[=: ]\s*(.*)", re.I)
_NEXT_DETAIL = re.compile(r"[,;]\s*(genre|players|rules|help)\b(?: wanted)?\s*[=:]?\s*", re.I)


def _named(accounts: list[Account]) -> str:
    return names.listing([account.username for account in accounts])


class CmdRealm(Family):
    """
    A realm is one campaign: its rooms, rules, sheets and referees.

    Usage:
      +realm [ID]                 about this realm, or another
      +realm/list                 the realms, and who is playing in each
      +realm/join <ID>            go to its first room
      +realm/leave                back to the hub; you stay a member
      +realm/quit [ID]            stop being a member
      +realm/request <ID>=<title>[, genre <g>, players <n>, rules <r>, help <h>]
      +realm/requests, +realm/withdraw <ID>

    Referees:
      +realm/set <option>=<value>     title, genre, about, access (open or
                                      invite), and all that +rules lists
      +realm/invite <names>, +realm/kick <names>
      +realm/referee <names>, +realm/demote <names>
      +realm/archive, +realm/restore <ID>

    Admins:
      +realm/create <ID>=<title>
      +realm/approve <ID>, +realm/deny <ID>=<why>

    An ID is up to 14 letters and digits.

    Example:
      +realm/request harbor=Harbor Lights, genre pulp, players 4, rules hero6
    """

    key = "+realm"
    aliases = ["+realms"]
    in_character = False

    @switch("", "+realm")
    def show(self, caller: Caller, line: Line) -> None:
        realm = realm_entry.find(caller.account, line.text) if line.text else caller.realm
        shown = screens.realm_message(caller, realm)
        caller.tell(roster.inviting(caller, shown) if realm == caller.realm else shown)

    @switch("list", "+realm/list")
    def list_all(self, caller: Caller, line: Line) -> None:
        line.nothing()
        caller.tell(screens.list_message(caller))

    @switch("join", "+realm/join demo")
    def join(self, caller: Caller, line: Line) -> None:
        realm = travel.join(caller, line.required())
        role = ", as a referee" if registry.is_referee(caller.account, realm) else ""
        text = f"You are in {realm.title}{role}. Type +realm to read about it."
        invitation = roster.invitation(Caller.playing(caller.character, caller.session))
        caller.tell(notice(text, *invitation, type="joined", id=realm.key, title=realm.title))

    @switch("leave", "+realm/leave")
    def leave(self, caller: Caller, line: Line) -> None:
        line.nothing()
        travel.leave(caller)
        caller.tell(notice(f"You leave {caller.realm.title}.", type="left", id=caller.realm.key))

    @switch("quit", "+realm/quit demo")
    def quit(self, caller: Caller, line: Line) -> None:
        realm = members.quit_realm(caller, line.text)
        caller.tell(notice(f"You are no longer a member of {realm.title}."))

    @switch("request", "+realm/request harbor=Harbor Lights, genre pulp, players 4")
    def request(self, caller: Caller, line: Line) -> None:
        key, rest = line.both_sides()
        title, *pairs = _NEXT_DETAIL.split(rest)
        given = dict(zip(map(str.lower, pairs[::2]), pairs[1::2], strict=True))
        request = requests.ask(
            caller,
            key,
            title,
            genre=given.get("genre", ""),
            players=parsing.number(given["players"], "players 4") if "players" in given else None,
            rules=given.get("rules", ""),
            help_wanted=given.get("help", ""),
        )
        text = "Your request is with the admins. To change it, send it again."
        caller.tell(notice(*screens.request_blocks(request), text, type="request", id=request.key))

    @switch("requests", "+realm/requests")
    def waiting(self, caller: Caller, line: Line) -> None:
        line.nothing()
        caller.tell(screens.requests_message(caller, requests.waiting(caller)))

    @switch("withdraw", "+realm/withdraw harbor")
    def withdraw(self, caller: Caller, line: Line) -> None:
        request = requests.withdraw(caller, line.required())
        caller.tell(notice(f"You withdraw your request for {request.title}."))

    @switch("create", "+realm/create harbor=Harbor Lights")
    def create(self, caller: Caller, line: Line) -> None:
        realm = lifecycle.create(caller, *line.both_sides())
        advice = "Name its referee with +realm/referee, even if that is you"
        why = "only referees hear of submitted sheets"
        text = f"You create {realm.title} ({realm.key}). {advice}: {why}."
        caller.tell(notice(text, type="joined", id=realm.key, title=realm.title))

    @switch("approve", "+realm/approve harbor")
    def approve(self, caller: Caller, line: Line) -> None:
        realm = requests.approve(caller, line.required())
        caller.tell(notice(f"You approve {realm.title}. {realm.founder.username} is its referee."))

    @switch("deny", "+realm/deny harbor=There is a pulp game already")
    def deny(self, caller: Caller, line: Line) -> None:
        request = requests.deny(caller, *line.sides())
        caller.tell(notice(f"You deny {request.title}. {request.account.username} is told why."))

    @switch("set", "+realm/set access=invite", referee=True)
    def set_options(self, caller: Caller, line: Line) -> None:
        wanted = {}
        for part in _NEXT_SETTING.split(line.required()):
            if not (found := _SETTING.fullmatch(part)):
                raise line.wrong("Give an option, an = and a value.")
            wanted[found[1]] = found[2].strip()
        values, warnings = lifecycle.configure(caller, wanted)
        changes = lifecycle.changes_words(values)
        caller.tell(notice(f"You set {changes}.", *warnings, type="options", options=values))

    @switch("invite", "+realm/invite Ada, Bo", referee=True)
    def invite(self, caller: Caller, line: Line) -> None:
        caller.tell(notice(f"You invite {_named(members.invite(caller, line.required()))}."))

    @switch("kick", "+realm/kick Bo", referee=True)
    def kick(self, caller: Caller, line: Line) -> None:
        kicked = _named(members.kick(caller, line.required()))
        caller.tell(notice(f"You put {kicked} out. Only +realm/invite lets them back in."))

    @switch("referee", "+realm/referee Ada", referee=True)
    def referee(self, caller: Caller, line: Line) -> None:
        made = members.appoint(caller, line.required())
        role = "is now a referee" if len(made) == 1 else "are now referees"
        caller.tell(notice(f"{_named(made)} {role} of {caller.realm.title}."))

    @switch("demote", "+realm/demote Ada", referee=True)
    def demote(self, caller: Caller, line: Line) -> None:
        made = members.demote(caller, line.required())
        role = "is now a player" if len(made) == 1 else "are now players"
        caller.tell(notice(f"{_named(made)} {role} in {caller.realm.title}."))

    @switch("archive", "+realm/archive", referee=True)
    def archive(self, caller: Caller, line: Line) -> None:
        line.nothing()
        realm = lifecycle.archive(caller)
        text = f"{realm.title} is archived. +realm/restore {realm.key} brings it all back."
        caller.tell(notice(text))

    @switch("restore", "+realm/restore harbor")
    def restore(self, caller: Caller, line: Line) -> None:
        realm = lifecycle.restore(caller, line.required())
        caller.tell(notice(f"{realm.title} is back. Type +realm/join {realm.key}."))


class CmdWhere(Family):
    """
    See who is connected, and in which realm and room. Of someone in a private
    realm that you do not belong to, you see only the name.

    Usage:
      +where

    Example:
      +where
    """

    key = "+where"
    in_character = False

    @switch("", "+where")
    def where(self, caller: Caller, line: Line) -> None:
        line.nothing()
        caller.tell(screens.where_message(caller))
