"""Asking for rolls, and answering."""

from dataclasses import replace
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import editable, visible
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from characters.models import Character
from play.rolls.actions import asking, rolling
from play.rolls.forms.dialogs import AskForm, ReactionForm
from play.rolls.forms.panel import OwedForm
from play.rolls.models import OwedRoll
from play.rolls.owed import attempt_of, opponent_of
from play.rolls.queries import choices
from play.rolls.queries.outlook import outlook
from play.rolls.queries.owing import owed_rolls, owed_values, reason_for
from play.rolls.views.real_dice import rolled, strip_for, typed_in, wants_strip


@gm_view
def ask(request: MemberRequest) -> HttpResponse:
    member = request.member
    form = bound(AskForm, request, member=member)
    if request.method == "POST":
        characters = cleaned(form)["characters"]
        asked = asking.ask_for_rolls(
            member,
            [each.pk for each in characters],
            form.attempt(),
            opponent=form.named_opponent(form.cleaned_data["trait"]),
        )
        return done(request, _("Asked.") if asked else _("Rolled in secret."))
    names = choices.trait_names(member, choices.present_characters(member))
    return dialog(
        request,
        form,
        title=_("Ask for a roll"),
        submit=_("Ask"),
        template="rolls/ask.html",
        trait_names=names,
    )


@gm_view
def reaction(request: MemberRequest) -> HttpResponse:
    form = bound(ReactionForm, request)
    if request.method == "POST":
        cleaned(form)
        if wants_strip(request) and (strip := strip_for(request, form.attempt())):
            return strip
        return rolled(request, rolling.roll(request.member, replace(form.attempt(), typed=typed_in(request))))
    intro = _("A secret roll for how an NPC takes to someone.")
    return dialog(request, form, title=_("NPC reaction"), submit=_("Roll"), intro=intro)


@require_safe
@member_view
def owed_by(request: MemberRequest, character_id: UUID) -> HttpResponse:
    character = visible(Character, request.member, character_id)
    values = {"owed": owed_rolls(request.member, character_id=character.pk), "owed_by": character.pk}
    return render(request, "rolls/owed_on_sheet.html", values)


@member_view
def owed(request: MemberRequest, owed_id: UUID) -> HttpResponse:
    member = request.member
    row = editable(OwedRoll, member, owed_id)
    form = bound(OwedForm, request, member=member, owed=row)
    if request.method == "POST":
        spend, trait = (cleaned(form).get(name, "") for name in ("spend", "trait"))
        attempt = attempt_of(row, trait=trait)
        if wants_strip(request) and (strip := strip_for(request, replace(attempt, spend=spend))):
            return strip
        return rolled(
            request,
            asking.roll_owed(
                member, owed_id, typed=typed_in(request), spend=spend, trait=trait, chosen=form.cleaned_data
            ),
        )
    return dialog(
        request,
        form,
        title=f"{row.character} · {row.trait or _('Dice alone')}",
        intro="" if (reason := reason_for(member, row)) == row.trait else reason,
        submit=_("Roll"),
        template="rolls/owed_dialog.html",
        owed=owed_values(member, row),
        outlook=outlook(member, attempt_of(row), opponent=opponent_of(row, member)),
    )


@require_POST
@gm_view
def roll_all(request: MemberRequest) -> HttpResponse:
    asking.roll_all_owed(request.member)
    return done(request)


@require_POST
@member_view
def waive(request: MemberRequest, owed_id: UUID) -> HttpResponse:
    asking.waive_owed(request.member, owed_id)
    return done(request, _("Waived: it counts as passed."))


@require_POST
@member_view
def cancel(request: MemberRequest, owed_id: UUID) -> HttpResponse:
    asking.cancel_owed(request.member, owed_id)
    return done(request, _("Cancelled."))
