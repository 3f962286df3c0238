"""Logs: the shelf, a log as a story, and its files."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.utils.http import urlencode
from django.utils.text import slugify

from ....world import logs
from ....world.access.callers import Caller
from ....world.logs.lines import for_people
from ....world.models.logs import Log
from ....world.storage import registry
from ..pages import Request, download, in_game, page, show
from ..realms.visits import visit

LOGS_A_PAGE = 30
LINES_A_PAGE = 1_000
_FILES = {"txt": (logs.as_text, "text/plain"), "html": (logs.as_html, "text/html")}


@dataclass
class Passage:
    """A run of speech, or of mechanics, which the page folds away."""

    heading: str
    speech: bool
    lines: list[logs.Line] = field(default_factory=list)

    @property
    def cast(self) -> list[str]:
        return list(dict.fromkeys(line.speaker for line in self.lines if line.speaker))


def passages(lines: Iterable[logs.Line]) -> list[Passage]:
    found: list[Passage] = []
    for line in lines:
        if not found or line.heading or line.speech != found[-1].speech:
            found.append(Passage(line.heading, line.speech))
        found[-1].lines.append(line)
    return found


def leaf(request: Request, lines: Iterable[logs.Line], size: int) -> dict[str, Any]:
    """Deprecated: `page_of`, which need not read the lines before the page."""
    return page_of(request, lambda skip: islice(lines, skip, None), size)


def page_of(
    request: Request, read: Callable[..., Iterable[logs.Line]], size: int
) -> dict[str, Any]:
    """One page of lines, from a function that takes how many to `skip`."""
    typed = request.GET.get("page", "")
    number = max(int(typed), 1) if typed.isdecimal() and len(typed) < 7 else 1
    found = list(islice(in_game(read, skip=(number - 1) * size), size + 1))
    if number > 1 and not found:
        raise Http404
    later = number + 1 if len(found) > size else None
    shown = list(for_people(found[:size]))
    return {"lines": shown, "number": number, "earlier": number - 1, "later": later}


def _cards(request: Request, found: Any, name: str) -> dict[str, Any]:
    """One page of a list of logs. `name` is its page's in the address, which keeps the other's."""
    logs_on = Paginator(found, LOGS_A_PAGE).get_page(request.GET.get(name))
    others = request.GET.copy()
    others.pop(name, None)
    return {
        "logs": logs_on,
        "keep": f"{others.urlencode()}&" if others else "",
        "earlier": logs_on.number - 1,
        "later": logs_on.has_next() and logs_on.number + 1,
    }


@page
def shelf(request: Request) -> HttpResponse:
    """Lists the logs that the visitor may read: all, or with `?realm=` those of one realm."""
    key = request.GET.get("realm") or None
    caller = visit(request, key)
    only = {"realm": caller.realm.id} if key else {}
    unpublished = in_game(logs.unpublished, caller.account)
    return show(
        request,
        "logs",
        realm=key and caller.realm,
        published=_cards(request, logs.published().filter(**only), "page"),
        unpublished=_cards(request, unpublished.filter(**only), "unpublished"),
    )


def open_log(request: Request, number: int) -> tuple[Caller, Log]:
    """The caller is in the log's realm, which a published log does not ask them to know."""
    outside = visit(request)
    log = in_game(logs.find, outside, number)
    realm_id = log.realm.id
    return in_game(lambda: Caller.visiting(outside.account, registry.realm_by_id(realm_id))), log


@page
def story(request: Request, number: int) -> HttpResponse:
    caller, log = open_log(request, number)
    preview, unfolded = "preview" in request.GET, "mechanics" in request.GET
    editing = request.GET.get("editing", "")  # the editor's page and ticks, to go back to
    back = f"{urlencode({'editing': editing})}&" if editing else ""
    shown = page_of(request, partial(logs.read, caller, log, preview=preview), LINES_A_PAGE)
    return show(
        request,
        "log",
        log=log,
        passages=passages(shown["lines"]),
        editor=in_game(logs.may_edit, caller, log),
        preview=preview,
        unfolded=unfolded,
        keep="preview&" * preview + "mechanics&" * unfolded + back,
        back=back,
        editing=editing,
        late=in_game(logs.came_late, caller, log),
        **shown,
    )


@page
def log_file(request: Request, number: int, form: str) -> HttpResponse:
    if form not in _FILES:
        raise Http404
    caller, log = open_log(request, number)
    write, content_type = _FILES[form]
    lines = in_game(logs.read, caller, log, preview="preview" in request.GET)
    return download(write(log, lines), f"{slugify(log.title) or 'log'}.{form}", content_type)
