"""The simulator's page: picking two sides, watching it run, and its charts."""

import secrets
from dataclasses import dataclass
from fractions import Fraction
from itertools import zip_longest
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.datastructures import MultiValueDict

from ....game import limits
from ....game.board.plan import Board
from ....game.core.sheet import SMART, Sheet
from ....game.refusal import Refusal
from ....game.rosters.entry import Card, is_blank
from ....game.simulator import fair
from ....game.simulator.lineup import Squad, Team, lined_up
from ....game.tactics.tempers import PLAIN
from ....world.access import membership
from ....world.access.callers import Caller
from ....world.realms import objects
from ....world.roster import listing, screens
from ....world.simulator import jobs, report
from ....world.simulator.simulation import RUNS
from ....world.storage import registry
from ....world.storage.tables import table_in
from ..characters import sheets
from ..charts import chart
from ..pages import Request, in_game, show, signed_in_page
from .visits import visit

_SIDES = ("heroes", "foes")
_TACTICS = [("", "As on each sheet"), (PLAIN, "Plain"), (SMART, "Smart")]
_MOST_ROWS = 20  # on a side


@dataclass(frozen=True)
class Offer:
    """All that a visitor may pick from, by the value that the form sends."""

    cast: dict[str, Sheet]
    cards: dict[str, Card]
    boards: dict[str, tuple[str, Board]]  # with the room's name
    options: dict[str, str]

    def groups(self) -> list[tuple[str, list[tuple[str, str]]]]:
        cards = self.cards.items()
        return [
            ("In the realm", [(value, sheet.name) for value, sheet in self.cast.items()]),
            ("Roster: heroes", [(value, c.name) for value, c in cards if c.kind == "hero"]),
            ("Roster: foes", [(value, c.name) for value, c in cards if c.kind == "foe"]),
        ]


def _offer(caller: Caller) -> Offer:
    """Only sheets that they may read. A room's map is for referees, who see all of it."""
    realm, cast = caller.realm, sheets.readable(caller)
    rooms = (objects.first_room(realm), *objects.rooms_of(realm)) if caller.referee else ()
    fighters = (card for card in listing.cards(caller) if card.kind != "gear")
    return Offer(
        {str(who): sheet for who, sheet in cast.items() if sheet.npc or not is_blank(sheet)},
        {f"roster {c.key}": c for c in fighters if caller.referee or c.read_by_players},
        {str(room.id): (room.key, b) for room in rooms if (b := table_in(room.id).board)},
        registry.options_of(realm),
    )


class Settings(forms.Form):
    """All of the form but the rows that say who fights."""

    heroes_tactics = forms.ChoiceField(label="Heroes' tactics", choices=_TACTICS, required=False)
    foes_tactics = forms.ChoiceField(label="Foes' tactics", choices=_TACTICS, required=False)
    room = forms.ChoiceField(label="Map", required=False)
    runs = forms.IntegerField(
        label="Fights",
        required=False,
        min_value=1,
        max_value=jobs.MOST_RUNS,
        help_text=f"If blank, {RUNS:,}; or {fair.RUNS} against each number",
    )
    seed = forms.IntegerField(
        required=False, min_value=0, max_value=limits.NUMBER, help_text="To repeat a result"
    )

    def __init__(self, picked: Any, offer: Offer) -> None:
        super().__init__(picked)
        room: Any = self.fields["room"]
        room.choices = [("", "No map"), *((key, name) for key, (name, _) in offer.boards.items())]
        room.error_messages["invalid_choice"] = "That map is gone. Choose another."


def _rows(picked: Any, side: str) -> list[tuple[str, str]]:
    """Lists who is picked for a side, and how many of each, as they were sent."""
    rows = zip_longest(picked.getlist(side), picked.getlist(f"{side}_count"), fillvalue="")
    return [(value, count.strip() or "1") for value, count in rows if value]


def _squad(caller: Caller, offer: Offer, value: str, count: str) -> Squad:
    if not (count.isdecimal() and len(count) <= 3 and int(count)):
        raise Refusal("usage", f"How many is a whole number from 1 to {limits.COMBATANTS}.")
    if value in offer.cast:
        return Squad(offer.cast[value], int(count), int(value))
    if value in offer.cards:
        return Squad(screens.as_played(listing.opened(caller, offer.cards[value])), int(count))
    raise Refusal("unknown", "Someone whom you picked is no longer on the list. Pick again.")


def _begin(caller: Caller, offer: Offer, form: Settings, seeking: bool) -> None:
    values, teams = form.cleaned_data, []
    picked: Any = form.data
    for side in _SIDES:
        limits.at_most(len(rows := _rows(picked, side)), _MOST_ROWS, "kinds of fighter on a side")
        squads = tuple(_squad(caller, offer, *row) for row in rows)
        teams.append(Team(side.title(), squads, values[f"{side}_tactics"]))
    board = offer.boards[values["room"]][1] if values["room"] else None
    matchup = lined_up(teams, offer.options, board)
    names = (*form.fields, *_SIDES, *(f"{side}_count" for side in _SIDES))
    job = jobs.Job(
        caller.realm.id,
        values["runs"] or (fair.RUNS if seeking else RUNS),
        secrets.randbelow(limits.NUMBER) if values["seed"] is None else values["seed"],
        foe=matchup.sides[-1].members[0] if seeking else None,
        form={name: picked.getlist(name) for name in names},
    )
    in_game(jobs.begin, caller, job, matchup)


def _shown(caller: Caller, job: jobs.Job | None) -> dict[str, Any]:
    """One that is running in another realm is shown too, so that it can be stopped."""
    if job is None or not (job.running or job.realm_id == caller.realm.id):
        return {}
    if job.running or (result := job.result) is None:
        return {"job": job, "running": job.running}
    found, answer = result.report, result.fair_fight
    shares = {turns: Fraction(n, found.runs) for turns, n in sorted(result.lengths.items())}
    outcomes = [(f"{side.name} win", side.wins) for side in found.sides]
    best = max(found.sides, key=lambda side: side.wins.count)
    verdict = f"{best.name} win {report.percent(best.wins.chance)} of {found.runs:,} fights."
    return {
        "job": job,
        "result": result,
        "report": found,
        "verdict": report.fair_verdict(answer) if answer else verdict,
        "outcomes": [
            (name, _bar(each.chance, each.low, each.high))
            for name, each in (*outcomes, *[("Draws", found.draws)] * bool(found.draws.count))
        ],
        "trials": [
            (trial, _bar(trial.wins.chance, trial.wins.low, trial.wins.high))
            for trial in (answer.trials if answer else ())
        ],
        "fates": [
            (side.name, [(f.name, _bar(f.down), report.percent(f.dead)) for f in side.members])
            for side in found.sides
        ],
        "deaths": any(fate.dead for side in found.sides for fate in side.members),
        "length": report.length_line(found),
        "lengths": chart({"TURNs": shares}),
        "speed": report.speed_line(result.played, result.seconds),
    }


def _bar(share: float, *interval: float) -> dict[str, Any]:
    """Gives a share as `bar.html` takes it: in words, and as places along the bar."""
    return {
        "share": report.percent(share),
        "interval": " to ".join(map(report.percent, interval)),
        "width": f"{share:.2%}",
        "ends": [f"{end:.2%}" for end in interval],
    }


@signed_in_page
def simulator(request: Request, key: str) -> HttpResponse:
    """Shows the form and the visitor's latest simulation; with `?result`, the latter alone."""
    caller = visit(request, key)
    job, do = in_game(jobs.latest, caller), request.POST.get("do")
    if "result" in request.GET:
        return show(request, "simulator/result", realm=caller.realm, **_shown(caller, job))
    if do == "stop":
        if job and job.key == request.POST.get("job"):  # a stale page stops no other
            job.stopped.set()
        return redirect(request.path)
    offer, sent = in_game(_offer, caller), request.method == "POST"
    last: Any = job.form if job and job.form and job.realm_id == caller.realm.id else {}
    picked = request.POST if sent else MultiValueDict(last)
    form = Settings(picked, offer)
    if sent and form.is_valid():
        try:
            _begin(caller, offer, form, seeking=do == "fair")
            return redirect(request.path)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    sides = [
        (side, [*_rows(picked, side)[:_MOST_ROWS], ("", "1")], form[f"{side}_tactics"])
        for side in _SIDES
    ]
    return show(
        request,
        "simulator/page",
        realm=caller.realm,
        referee=caller.referee,
        member=in_game(membership.belongs, caller.account, caller.realm),
        form=form,
        sides=sides,
        groups=offer.groups(),
        maps=bool(offer.boards or form["room"].errors),
        limits={
            "runs": f"{jobs.MOST_RUNS:,}",
            "seconds": jobs.SECONDS,
            "fighters": limits.COMBATANTS,
            "foes": fair.MOST,
            "rows": _MOST_ROWS,
        },
        **_shown(caller, job),
    )
