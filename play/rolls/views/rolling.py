"""One tap, the roll panel and the dice box."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import editable, not_found
from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import cleaned, dialog
from characters.acting import require_able
from characters.models import Character
from play.rolls.actions import rolling
from play.rolls.attempts import Attempt
from play.rolls.forms.dialogs import BoxForm, NamedForm
from play.rolls.forms.panel import PanelForm
from play.rolls.opposing import Opponent
from play.rolls.queries import choices
from play.rolls.queries.box import attempt_in
from play.rolls.queries.outlook import outlook
from play.rolls.views.real_dice import rolled, strip_for, typed_in, wants_strip
from rules.errors import Refused


@require_POST
@member_view
def trait(request: MemberRequest, trait_id: UUID) -> HttpResponse:
    if wants_strip(request):
        row = rolling.rollable_trait(request.member, trait_id)
        return _roll(request, Attempt(row.character, row))
    return rolled(request, rolling.roll_trait(request.member, trait_id, typed=typed_in(request)))


@require_POST
@member_view
def named(request: MemberRequest, character_id: UUID) -> HttpResponse:
    """One tap on a trait that has no row, such as a quick NPC's attribute."""
    character = editable(Character, request.member, character_id)
    return _roll(request, Attempt(character, cleaned(NamedForm(request.POST))["trait"]))


@require_POST
@member_view
def box(request: MemberRequest) -> HttpResponse:
    values = cleaned(BoxForm(request.POST))
    return _roll(request, attempt_in(request.member, values["line"], character_id=values["character"]))


@require_http_methods(["GET", "HEAD", "POST"])
@member_view
def panel(request: MemberRequest, character_id: UUID | None = None) -> HttpResponse:
    subject = _subject(request, character_id)
    if request.method == "POST":
        cleaned(form := PanelForm(request.POST, **subject))
        return _roll(request, form.attempt(), form.opposition())
    character, chosen = subject["character"], subject["trait"]
    name = request.GET.get("name", "")[:120] if character else ""
    return dialog(
        request,
        PanelForm(**subject, initial={"skill": name}),
        title=" · ".join(str(part) for part in (character, chosen) if part) or pgettext("noun", "Roll"),
        submit=_("Roll"),
        template="rolls/panel.html",
        trait_id=chosen and chosen.pk,
        trait_names=choices.trait_names(request.member, choices.present_characters(request.member)),
        outlook=outlook(request.member, Attempt(character, chosen or name, difficulty=0)),
    )


@require_safe
@member_view
def panel_odds(request: MemberRequest, character_id: UUID | None = None) -> HttpResponse:
    """The chart that follows each change in the panel."""
    member, form = request.member, PanelForm(request.GET, **_subject(request, character_id))
    try:
        cleaned(form)
        opponent = form.opposition()
        values = outlook(member, form.attempt(), opponent=opponent.attempt(member) if opponent else None)
    except Refused as refusal:
        values = {"refusal": str(refusal)}
    return render(request, "rolls/outlook.html", {"outlook": values})


def _subject(request: MemberRequest, character_id: UUID | None) -> dict[str, Any]:
    member, trait_id = request.member, request.GET.get("trait")
    character = editable(Character, member, character_id) if character_id else None
    chosen = rolling.rollable_trait(member, trait_id) if trait_id else None
    if chosen and chosen.character_id != character_id:
        raise not_found()
    return {"member": member, "character": character, "trait": chosen}


def _roll(request: MemberRequest, attempt: Attempt, opponent: Opponent | None = None) -> HttpResponse:
    if wants_strip(request):
        require_able(request.member, attempt.character)
        if strip := strip_for(request, attempt):
            return strip
    attempt = replace(attempt, typed=typed_in(request))
    return rolled(request, rolling.roll(request.member, attempt, opponent=opponent))
