"""The referee's editor of a log. It is one form, so every button saves all that was typed."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpResponse
from django.urls import reverse
from django.utils.http import urlencode

from ....game.refusal import Refusal
from ....world import logs
from ....world.access.callers import Caller
from ....world.logs import editing, review
from ....world.logs.shelf import require_editor
from ....world.models.logs import Log
from ....world.narration.narrator import plural
from ....world.narration.spoken import as_typed, prose
from ..pages import Request, in_game, show, signed_in_page
from ..realms.edits import Edit
from ..realms.visits import carry_out, deeds
from .logs import open_log, page_of

LINES_A_PAGE = 200
_LAST_LINE = 10**7


class Numbers(forms.Field):
    """Line numbers: each value is one, or a list such as `3,7-9`."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[int]:
        try:
            return sorted(editing.line_numbers(",".join(value or ())))
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from refusal


def _ranges(numbers: Collection[int]) -> str:
    runs = groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    spans = ([number for _, number in run] for _, run in runs)
    return ",".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans)


def _page_of(line: int) -> int:
    return (line - 1) // LINES_A_PAGE + 1


def _number() -> forms.IntegerField:
    return forms.IntegerField(required=False, min_value=1, max_value=_LAST_LINE)


class OnDraft(Edit):
    """Base of the editor's buttons. Each saves the title and the open line, and keeps the ticks."""

    title = forms.CharField(required=False)
    line = _number()  # the one that is open
    heading = forms.CharField(label="Heading above this line", required=False)
    words = forms.CharField(required=False, widget=forms.Textarea({"rows": 4}))
    lines = Numbers(required=False)  # those that are ticked
    seen = forms.IntegerField(required=False, min_value=0, max_value=2**62)  # see `review`
    # Where the visitor is, and where the button that they pressed leads.
    page = _number()
    open = _number()
    turn = _number()
    preview = forms.BooleanField(required=False)

    def act(self, caller: Caller, **values: Any) -> str:
        with transaction.atomic():
            # The ticked lines come first, or restoring one would undo its correction.
            said = [self.on_ticked(caller, values["lines"]), *self.save(caller, values["line"])]
        self.onward = self.place(**values)
        return " ".join(filter(None, said))

    def on_ticked(self, caller: Caller, lines: Sequence[int]) -> str:
        """Changes the ticked lines, and says what was done. Most buttons leave them ticked."""
        return ""

    def save(self, caller: Caller, line: int | None) -> list[str]:
        log, edited, said = self.subject, self.edited, []
        if "title" in edited:
            logs.retitle(caller, log, edited["title"])
            said.append("The title is changed.")
        if line and "heading" in edited:
            logs.head(caller, log, line, edited["heading"])
        if line and "words" in edited:
            logs.edit(caller, log, line, as_typed("\n".join(edited["words"].splitlines())))
        if line and edited.keys() - {"title"}:
            said.append(f"Line {line} is saved.")
        return said

    def place(self, new: int | None = None, **values: Any) -> str:
        """The address of the editor, at the line that the visitor was working on."""
        ticked, line = values["lines"], values["line"]
        here = values["page"] or _page_of(line or 1)
        near = [number for number in (line, *ticked) if number and _page_of(number) == here]
        at = None if values["turn"] else new or values["open"] or next(iter(near), None)
        state = {
            "page": _page_of(at) if at else values["turn"] or here,
            "line": values["open"],
            "ticked": "" if isinstance(self, OnTicked) else _ranges(ticked),
            "new": new,
        }
        query = urlencode({name: value for name, value in state.items() if value})
        if values["preview"]:
            story = reverse("hsr:log", args=[self.subject.id])
            return f"{story}?preview&{urlencode({'editing': query})}"
        editor = reverse("hsr:edit_log", args=[self.subject.id])
        return f"{editor}?{query}{f'#line-{at}' if at else ''}"


class Retitle(OnDraft):
    """Saves and no more. A button that opens a line or another page sends this too."""

    do = "retitle"


class Revise(OnDraft):
    do = "revise"


class Discard(OnDraft):
    """Closes the open line without saving it."""

    do = "discard"

    def clean(self) -> dict[str, Any]:
        self.initial = {"title": self.initial["title"]}
        return super().clean()


class OnTicked(OnDraft):
    """Base of the buttons that use up the ticks."""

    lines = Numbers(error_messages={"required": "Tick the lines first."})


class Cut(OnTicked):
    do = "cut"

    def on_ticked(self, caller: Caller, lines: Sequence[int]) -> str:
        logs.cut(caller, self.subject, lines)
        return f"Cut {plural(len(lines), 'line')}.{editing.headings_on(self.subject, lines)}"


class Restore(OnTicked):
    do = "restore"

    def on_ticked(self, caller: Caller, lines: Sequence[int]) -> str:
        logs.restore(caller, self.subject, lines)
        return f"Restored {plural(len(lines), 'line')}, as recorded."


class Publish(OnDraft):
    do = "publish"

    def on_ticked(self, caller: Caller, lines: Sequence[int]) -> str:
        if lines:
            raise Refusal(
                "rule", f"Ticked, but not cut: {_ranges(lines)}. Cut or untick them, then publish."
            )
        return ""

    def act(self, caller: Caller, **values: Any) -> str:
        saved, log, seen = super().act(caller, **values), self.subject, values["seen"]
        if seen is not None and (new := review.first_unseen(caller, log, seen)):
            self.onward = self.place(new, **values)
            self.warnings = [
                "It is not published yet. The cambot is off: read the lines that it recorded "
                f"from line {new} on, then publish."
            ]
            return saved
        logs.publish(caller, log)
        self.onward = reverse("hsr:log", args=[log.id])
        return "Published. Anyone may read it at this address."


class Unpublish(OnDraft):
    do = "unpublish"

    def act(self, caller: Caller, **values: Any) -> str:
        saved = super().act(caller, **values)
        logs.unpublish(caller, self.subject)
        return f"{saved} It is no longer published.".lstrip()


_KINDS = (Retitle, Revise, Discard, Cut, Restore, Publish, Unpublish)


def _cleaned(field: forms.Field, typed: Any) -> Any:
    try:
        return field.clean(typed)
    except forms.ValidationError:
        return None


def _stored(caller: Caller, log: Log, number: int | None) -> dict[str, str]:
    """The title, and the heading and words of the open line."""
    if number is None:
        return {"title": log.title}
    line = next(in_game(logs.draft, caller, log, skip=number - 1), None)
    heading, words = (line.heading, line.words and prose(line.words)) if line else ("", "")
    return {"title": log.title, "heading": heading, "words": words}


@signed_in_page
def editor(request: Request, number: int) -> HttpResponse:
    caller, log = open_log(request, number)
    in_game(require_editor, caller, log)
    posted = request.method == "POST"
    asked = request.POST if posted else request.GET
    chosen = _cleaned(_number(), asked.get("line"))
    initial = dict.fromkeys((kind.do for kind in _KINDS), _stored(caller, log, chosen))
    offered = deeds(request, *_KINDS, subject=log, initial=initial)
    if response := carry_out(request, caller, offered):
        return response
    shown = page_of(request, partial(logs.draft, caller, log), LINES_A_PAGE)
    ticked = set(_cleaned(Numbers(), asked.getlist("lines" if posted else "ticked")) or ())
    return show(
        request,
        "edit_log",
        log=log,
        form=offered[asked["do"] if posted else Retitle.do],
        chosen=chosen,
        ticked=ticked,
        elsewhere=_ranges(ticked - {line.number for line in shown["lines"]}),
        new=_cleaned(_number(), request.GET.get("new")),
        seen=review.reach(log, shown["lines"]) if log.recording else None,
        **shown,
    )
