"""A sheet to print, and uploading one with a preview."""

from collections.abc import Container
from dataclasses import replace
from typing import Any

import msgspec
from django import forms
from django.contrib import messages
from django.core import signing
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.text import slugify

from ....game.core.ruleset.interfaces import RuleSet
from ....game.core.secrecy import as_seen, sees, sheet_object
from ....game.core.sheet import Sheet
from ....game.files.text import LARGEST
from ....game.refusal import Refusal
from ....world import pacing
from ....world.access import perceiving, whereabouts
from ....world.access.callers import Caller, viewer_of
from ....world.characters import sheet_import
from ....world.narration.sheet import power_words, stat_values
from ....world.storage import registry
from ....world.storage.sheets import sheet_of, sheets_in
from ....world.storage.tables import seat_of
from ....world.things import characters_of, room_of, thing
from ..forms import once
from ..forms.uploads import Upload
from ..pages import Request, download, in_game, show, signed_in_page
from ..realms.visits import visit
from . import printed_sheet

_NPC = "npc"
_PREVIEW_LASTS = 24 * 3600  # seconds


def standing_by(caller: Caller, who: int) -> Caller:
    """Puts the caller in a character's room, and in its player's place if it is their own."""
    character: Any = thing(who)
    if (room := room_of(character)) and registry.realm_of(room) == caller.realm:
        caller = replace(caller, room=room)
    if character in characters_of(caller.account):
        return replace(caller, viewer=viewer_of(caller.realm, caller.account, character))
    return caller


def readable(caller: Caller) -> dict[int, Sheet]:
    """The visitor's own characters, then all others of the realm that they may read."""
    realm = caller.realm
    own = [each.id for each in characters_of(caller.account)] if caller.account else []
    present = [session.puppet.id for session in whereabouts.sessions_in(realm)]
    others = sheets_in(realm) | {who: sheet_of(realm, who) for who in present}
    return {who: sheet_of(realm, who) for who in own} | {
        who: as_seen(sheet, who, caller.viewer)
        for who, sheet in others.items()
        if who not in own
        and sees(sheet, who, caller.viewer)
        and perceiving.may_read(realm, sheet, who, caller.viewer)
    }


def _find(caller: Caller, who: int) -> Sheet:
    if (sheet := readable(caller).get(who)) is None:
        raise Http404
    return sheet


def laid_out(sheet: Sheet, rules: RuleSet) -> dict[str, Any]:
    """Gives a sheet as `sheet_body.html` takes it."""
    fields = sheet_object(sheet, rules)
    stats, now, attacks = fields["stats"], fields["now"], fields["attacks"]
    named = {attack["name"] for attack in attacks}
    return fields | {
        "rules": rules.title,
        "pools": [(pool, left, stats.get(pool)) for pool, left in now.items()],
        "stats": stat_values(sheet, rules),
        "attacks": [
            a | {"words": power_words(sheet, a["name"], rules)}
            for a in rules.sheets.whole_attacks(sheet)
        ],
        "skills": list(sheet.skills.items()),
        "powers": [(n, power_words(sheet, n, rules)) for n in sheet.powers if n not in named],
        "hidden": sheet.hidden,
        "bought": printed_sheet.purchases(sheet, rules),
    }


@signed_in_page
def sheet(request: Request, key: str, who: int) -> HttpResponse:
    caller = visit(request, key)
    shown = laid_out(in_game(_find, caller, who), registry.rules_of(caller.realm))
    own = in_game(standing_by, caller, who).viewer.knows(who)
    return show(request, "sheet", realm=caller.realm, sheet=shown, who=who, own=own)


@signed_in_page
def sheet_file(request: Request, key: str, who: int) -> HttpResponse:
    caller = visit(request, key)
    name = slugify(in_game(_find, caller, who).name) or "sheet"
    text = in_game(lambda: sheet_import.export(standing_by(caller, who), who))
    return download(text, f"{name}.yaml", "application/yaml")


class UploadForm(forms.Form):
    file = Upload(
        "Sheet file",
        ".hdc,.hdp,.txt,.yaml,.yml",
        LARGEST,
        required=False,
        help_text="From HERO Designer (.hdc, or a .hdp prefab to add to a sheet), text, or YAML.",
    )
    text = forms.CharField(
        label="Or paste a stat block",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8, "spellcheck": "false"}),
        help_text="As a book or HERO Designer prints it. Lines with no characteristics are added "
        "to the sheet.",
    )
    who = forms.ChoiceField(label="Whose sheet it is")

    def __init__(self, choices: list[tuple[str, str]], *sent: Any, **options: Any) -> None:
        super().__init__(*sent, **options)
        field: Any = self.fields["who"]
        field.choices = choices

    def clean(self) -> dict[str, Any]:
        file, text = self.cleaned_data.get("file"), self.cleaned_data.get("text", "").strip()
        if file and text:
            self.add_error("file", "There is a file and a pasted text. Give only one.")
        elif not (file or text or self.errors):
            self.add_error("file", "Choose a file, or paste a stat block.")
        return self.cleaned_data


def _candidates(caller: Caller) -> list[tuple[str, str]]:
    """Lists whose sheet an upload may be. The likeliest comes first."""
    sheet_import.require_member(caller)
    own = {character.id for character in characters_of(caller.account)}
    found = [(str(w), s.name) for w, s in readable(caller).items() if caller.referee or w in own]
    npc = [(_NPC, "An NPC, named as in the file")] * caller.referee
    return found + npc if caller.realm.solo else npc + found


def _aimed(caller: Caller, who: str) -> tuple[Caller, int | None]:
    return (caller, None) if who == _NPC else (standing_by(caller, int(who)), int(who))


def _preview(caller: Caller, file: sheet_import.File, who: str) -> sheet_import.Preview:
    caller, target = _aimed(caller, who)
    return sheet_import.preview(caller, file, target)


def _completed(caller: Caller, file: sheet_import.File, who: str) -> Sheet:
    caller, target = _aimed(caller, who)
    return sheet_import.completed(caller, file, target).sheet


def _apply_if_as_seen(
    caller: Caller, file: sheet_import.File, who: str, seen: str
) -> sheet_import.Outcome | None:
    aimed, target = _aimed(caller, who)
    if aimed.room:  # a command that it waits for may change the sheet
        pacing.take(("table", ((target and seat_of(target)) or aimed.table).room_id))
    if once.digest(_preview(caller, file, who)) != seen:
        return None
    caller, target = _aimed(caller, who)
    return sheet_import.apply_file(caller, file, target)


def _seal(caller: Caller) -> Any:
    rules = registry.rules_of(caller.realm)
    return signing.TimestampSigner(salt=f"hsr sheet upload {caller.realm.id} {rules.name}")


@signed_in_page
def upload(request: Request, key: str) -> HttpResponse:
    """Nothing is stored for a preview: the page carries the sheet, signed, to its confirmation."""
    caller = visit(request, key)
    rules, choices = registry.rules_of(caller.realm), in_game(_candidates, caller)
    if "previewed" in request.POST:
        try:
            return _confirm(request, caller, dict(choices))
        except signing.BadSignature:
            messages.error(request, "That preview is out of date. Choose the file again.")
        except Refusal as refusal:
            messages.error(request, refusal.message)
        return redirect(request.path)
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = UploadForm(choices, *sent, initial={"who": request.GET.get("who")})
    if form.is_valid():
        file, who = form.cleaned_data["file"], form.cleaned_data["who"]
        data, name = (file.read(), file.name) if file else (form.cleaned_data["text"].encode(), "")
        try:
            return _ask(request, caller, sheet_import.read_file(data, name, rules), who)
        except Refusal as refusal:
            form.add_error("file" if file else "text", refusal.message)
    return show(request, "upload", realm=caller.realm, form=form, rules=rules.title)


def _ask(request: Request, caller: Caller, file: sheet_import.File, who: str) -> HttpResponse:
    shown = in_game(_preview, caller, file, who)
    whole = in_game(_completed, caller, file, who)
    carried = [who, msgspec.json.encode(file).decode(), once.digest(shown)]
    return show(
        request,
        "preview",
        realm=caller.realm,
        sheet=laid_out(whole, registry.rules_of(caller.realm)),
        preview=shown,
        previewed=_seal(caller).sign_object(carried, compress=True),
    )


def _confirm(request: Request, caller: Caller, choices: Container[str]) -> HttpResponse:
    who, data, seen = _seal(caller).unsign_object(request.POST["previewed"], max_age=_PREVIEW_LASTS)
    if who not in choices:
        raise signing.BadSignature
    file = msgspec.json.decode(data, type=sheet_import.File)
    if (outcome := in_game(_apply_if_as_seen, caller, file, who, seen)) is None:
        messages.warning(
            request,
            "The sheet has changed since that preview, so nothing was done. Check this one.",
        )
        return _ask(request, caller, file, who)
    if outcome.drafted:
        messages.success(request, f"That is the draft of {outcome.name} now.")
        return redirect("hsr:points", caller.realm.key, outcome.who)
    done = "is a new NPC in the first room" if outcome.new else "has this sheet now"
    done = "has that added to the sheet" if file.adds else done
    messages.success(request, f"{outcome.name} {done}.")
    return redirect("hsr:sheet", caller.realm.key, outcome.who)
