"""The builder's pages: the whole character, the catalogue, and one purchase.

A form that is posted with `preview` or `reshape` saves nothing: its page comes back priced as if
it had been saved. `builder.js` asks for that as the visitor types, and shows the new figures.
"""

from collections.abc import Mapping
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.text import slugify
from msgspec.structs import replace

from ....game.builder import offers
from ....game.builder.outline import Row, after_name, lines_of, outline
from ....game.builder.revising import is_bought, own_stats
from ....game.builder.trials import Trial
from ....game.campaign.drafts import gear_names, has_draft
from ....game.campaign.review import Status, status_of
from ....game.core.buying.catalogue import Catalogue, Entry
from ....game.core.buying.purchase import Purchase, Section, shown_name
from ....game.refusal import Refusal
from ....world.access.callers import Caller
from ....world.narration.characters.campaign import status_words
from ....world.things import characters_of
from ..characters.campaign import SubmitSheet
from ..pages import Request, in_game, show, signed_in_page
from ..realms.visits import Deed, carry_out, deeds, visit
from .forms import Priced, Remove, Reword, SetSkill, Stats, TypeLine, stat_values
from .purchase_form import Buy
from .workbench import Workbench, workbench

# For each section: what one more is called, and a word for someone who has none yet.
_SECTIONS: dict[Section, tuple[str, str]] = {
    "skills": ("a skill", "What you have learned to do. Most cost 3 points."),
    "perks": ("a perk", "Money, contacts and standing."),
    "talents": ("a talent", "Rare gifts that are less than powers."),
    "martial arts": ("a maneuver", "Trained strikes, throws and dodges."),
    "powers": ("a power", "Start with an attack, a defense and a way to move."),
    "equipment": ("equipment", "Weapons and armor that can change hands. They cost no points."),
    "complications": ("a complication", "What makes life hard, and gives the story a hold."),
}
_RESISTANT = {
    f"R{stat}": f"The part of {stat} that stops killing attacks." for stat in ("PD", "ED")
}
_BY_SLUG: dict[str, Section] = {slugify(section): section for section in _SECTIONS}


def _bench(request: Request, key: str, who: int) -> Workbench:
    return in_game(workbench, visit(request, key), who)


def _only_looking(request: Request) -> bool:
    return "preview" in request.POST or "reshape" in request.POST


def _saved(request: Request, bench: Workbench, offered: Mapping[str, Deed]) -> HttpResponse | None:
    return None if _only_looking(request) else carry_out(request, bench.caller, offered)


def _show(request: Request, page: str, bench: Workbench, trial: Trial, **more: Any) -> HttpResponse:
    realm, tally = bench.caller.realm, bench.tally(trial)
    return show(request, f"builder/{page}", bench=bench, realm=realm, **tally, **more)


def _quote(bench: Workbench, trial: Trial, problem: str) -> dict[str, Any]:
    """What is said of the one thing that a form would make."""
    line, words = trial.line(bench.rules.sheets), trial.sheet.powers.get(trial.key, "")
    before = bench.trial().cost
    known = before.past_caps if before else ()
    past = trial.cost.past_caps if trial.cost else (line.fault,) if line and line.fault else ()
    name = shown_name(trial.key)
    return {
        "problem": problem,
        "name": name,
        "line": line,
        "rest": after_name(line) if line else words,
        "words": words,
        "roll": None if words else trial.sheet.skills.get(name),
        "notes": trial.notes,
        "breaches": [b for b in past if name and (b not in known or b.startswith(f"{name} has"))],
    }


def _stat_cells(bench: Workbench, form: Stats, trial: Trial) -> list[dict[str, Any]]:
    rules = bench.rules.sheets
    own, whole = own_stats(trial.sheet, rules), rules.innate(trial.sheet)
    lines = lines_of(trial.sheet, rules).values()
    paid = {line.purchase.kind: line.points for line in lines if line.section == "characteristics"}
    cells = []
    for stat, was in form.initial.items():
        entry = (
            rules.catalogue.entries[stat] if rules.catalogue and is_bought(stat, rules) else None
        )
        cells.append(
            {
                "field": form[stat],
                "about": entry.about if entry else _RESISTANT.get(stat, ""),
                "each": entry and offers.cost_words(entry.cost, entry.unit),
                "points": paid.get(stat),
                "follows": own.get(stat) if own.get(stat) != form.edited.get(stat, was) else None,
                "whole": whole.get(stat) if whole.get(stat) != own.get(stat) else None,
            }
        )
    return cells


def _listed(bench: Workbench, key: str, row: Row | None = None) -> dict[str, Any]:
    sheet, name = bench.sheet, shown_name(key)
    skill = name in sheet.skills and (
        row.line.section == "skills" if row else key not in sheet.powers
    )
    stored = key in sheet.powers or key in sheet.purchases or skill
    # A draft holds no gear, and a typed power's parts are changed in its words.
    is_gear = bench.drafting and key in gear_names(sheet, bench.rules.gear)
    open_to_change = stored and not bench.locked and not is_gear
    return {
        "key": key,
        "name": name,
        "row": row,
        "words": after_name(row.line) if row and not bench.is_typed(key) else sheet.powers.get(key),
        "roll": sheet.skills[name] if skill else None,
        "which": open_to_change and f"{bench.seen(key)} {key}",
        "editable": open_to_change and (not skill or _is_rolled(bench, key)),
        "holds": open_to_change and row and row.holds and bench.may_hold(key),
    }


def _is_rolled(bench: Workbench, key: str) -> bool:
    catalogue, line = bench.rules.sheets.catalogue, bench.lines.get(key)
    return bool(catalogue and line and catalogue.entries[line.purchase.kind].section == "skills")


def _chapters(bench: Workbench) -> list[dict[str, Any]]:
    if not (chapters := outline(bench.sheet, bench.rules.sheets)):
        plain = {"skills": bench.sheet.skills, "powers": bench.sheet.powers}
        return [
            {"slug": title, "title": title, "items": [_listed(bench, key) for key in keys]}
            for title, keys in plain.items()
        ]
    found = []
    for chapter in chapters:
        section, rows = chapter.section, chapter.rows
        if section == "characteristics":  # the plain ones are in the grid
            rows = [r for r in rows if r.line.key in bench.sheet.purchases]
            rows = [r for r in rows if r.line.purchase.modifiers or r.line.purchase.adders]
        one, hint = _SECTIONS.get(section, ("", ""))
        closed = bench.locked or (bench.drafting and section == "equipment")
        found.append(
            {
                "slug": slugify(section),
                "title": section,
                "points": chapter.points,
                "items": [_listed(bench, row.line.key, row) for row in rows],
                "one": "" if closed else one,
                "hint": hint,
            }
        )
    return found


def _standing(bench: Workbench) -> dict[str, Any]:
    sheet = bench.stored
    status, own = status_of(sheet), bench.who in bench.caller.viewer.plays and not sheet.npc
    words = status_words(status, has_draft(sheet), sheet.submission.returned)
    return {
        "standing": "" if sheet.npc or status is Status.OPEN else words,
        "returned": status is Status.RETURNED,
        "may_submit": own and status not in (Status.SUBMITTED, Status.APPROVED),
    }


@signed_in_page
def overview(request: Request, key: str, who: int) -> HttpResponse:
    """The whole character, with the forms for its characteristics and for a typed line."""
    bench = _bench(request, key, who)
    initial = {Stats.do: stat_values(bench)}
    offered = deeds(request, Stats, TypeLine, SetSkill, Remove, subject=bench, initial=initial)
    offered |= deeds(request, SubmitSheet, subject=who)
    if response := _saved(request, bench, offered):
        return response
    sent, stats = offered.get(request.POST.get("do")), offered[Stats.do]
    assert isinstance(stats, Stats)
    trial, problem = sent.quote() if isinstance(sent, Priced) else (bench.trial(), "")
    of_stats, chapters = (trial if sent is stats else bench.trial()), _chapters(bench)
    places = ("characteristics", "line", *(chapter["slug"] for chapter in chapters))
    return _show(
        request,
        "overview",
        bench,
        of_stats,
        forms=offered,
        at=request.GET.get("at") if request.GET.get("at") in places else "",
        cells=_stat_cells(bench, stats, of_stats),
        unsaved=sent is stats and bool(stats.edited or problem),
        stats_problem=problem if sent is stats and _only_looking(request) else "",
        chapters=[chapter for chapter in chapters if chapter["slug"] != "characteristics"],
        own_stats=next((c for c in chapters if c["slug"] == "characteristics"), None),
        quote=isinstance(sent, TypeLine)
        and _only_looking(request)
        and sent.data.get("words", "").strip()
        and _quote(bench, trial, problem) | bench.tally(trial),
        **_standing(bench),
    )


def _section(bench: Workbench, slug: str) -> tuple[Catalogue, Section]:
    section = _BY_SLUG.get(slug)
    if not ((catalogue := bench.rules.sheets.catalogue) and section):
        raise Http404
    if bench.locked:
        raise Refusal("denied", bench.locked)
    return catalogue, section


def _into(request: Request, bench: Workbench) -> str:
    into = request.GET.get("into", "")
    return into if into in bench.lines else ""


@signed_in_page
def shelves(request: Request, key: str, who: int, slug: str) -> HttpResponse:
    """What one section of the catalogue offers."""
    bench = _bench(request, key, who)
    catalogue, section = _section(bench, slug)
    return _show(
        request,
        "shelves",
        bench,
        bench.trial(),
        shelves=offers.shelves(catalogue, section),
        one=_SECTIONS[section][0],
        into=_into(request, bench),
        back=bench.url(section),
    )


def _editor(
    request: Request, bench: Workbench, entry: Entry, start: Purchase, old: str = ""
) -> HttpResponse:
    form = Buy(bench, entry, start, old, request.POST.dict())
    if response := _saved(request, bench, {form.do: form}):
        return response
    trial, problem = form.quote()
    return _show(
        request,
        "purchase",
        bench,
        trial,
        form=form,
        title=shown_name(old) or offers.usual_name(entry, start, ()),
        from_words=bench.is_typed(old) and bench.sheet.powers[old],
        quote=_quote(bench, trial, problem),
        back=bench.url(start.section),
        **form.layout(),
    )


@signed_in_page
def new(request: Request, key: str, who: int, slug: str, kind: str) -> HttpResponse:
    """The form for something from the catalogue."""
    bench = _bench(request, key, who)
    catalogue, section = _section(bench, slug)
    if not ((entry := catalogue.entries.get(kind)) and offers.may_buy(entry, section)):
        raise Http404
    first = offers.first_purchase(catalogue, entry, request.GET.get("option", ""))
    return _editor(
        request, bench, entry, replace(first, section=section, holder=_into(request, bench))
    )


@signed_in_page
def edit(request: Request, key: str, who: int) -> HttpResponse:
    """The form for something that the sheet has: its purchase, or else its words."""
    bench, old = _bench(request, key, who), request.GET.get("of", "")
    catalogue, line = bench.rules.sheets.catalogue, bench.lines.get(old)
    if bench.locked:
        raise Refusal("denied", bench.locked)
    if not (line or old in bench.sheet.powers):
        raise Refusal("rule", "That is no longer on the sheet. Go back to the builder to see it.")
    if catalogue and line and ("catalogue" in request.GET or not bench.is_typed(old)):
        return _editor(request, bench, catalogue.entries[line.purchase.kind], line.purchase, old)
    first = {"words": bench.sheet.powers[old], "seen": bench.seen(old)}
    form = Reword(request.POST or first, subject=bench, initial={"key": old})
    if response := _saved(request, bench, {form.do: form}):
        return response
    trial, problem = form.quote()
    return _show(
        request,
        "words",
        bench,
        trial,
        form=form,
        title=old,
        priced=bool(line),
        quote=_quote(bench, trial, problem),
        back=bench.url(line.section if line else "powers"),
    )


def _own_character(caller: Caller) -> int:
    own = characters_of(caller.account) if caller.account else []
    if not own:
        raise Refusal("rule", "You have no character yet. Make one in the game first.")
    last = caller.account.db._last_puppet
    return (last if last in own else own[0]).id


@signed_in_page
def own(request: Request, key: str) -> HttpResponse:
    """Leads to the builder for the visitor's own character."""
    return redirect("hsr:builder", key, in_game(_own_character, visit(request, key)))
