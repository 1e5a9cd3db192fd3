from dataclasses import replace
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import editable, visible
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from characters.models import Character
from play.moves import actions, queries
from play.moves.forms import AskForm, UseForm
from play.moves.models import Move
from play.moves.queries import User
from play.rolls.attempts import Attempt
from play.rolls.views.real_dice import rolled, strip_for, typed_in, wants_strip
from rules.errors import Refused


@require_safe
@member_view
def held(request: MemberRequest, character_id: UUID) -> HttpResponse:
    """A character's moves, for the table and for a fight."""
    character = editable(Character, request.member, character_id)
    return dialog(
        request,
        None,
        title=_("%(name)s's moves") % {"name": character},
        template="moves/held.html",
        moves=queries.moves_of(request.member, character),
        character_id=character.pk,
    )


@require_http_methods(["GET", "HEAD", "POST"])
@member_view
def use(request: MemberRequest, move_id: UUID, character_id: UUID) -> HttpResponse:
    member, (user, move) = request.member, _subject(request, move_id, character_id)
    definition = move.definition
    if request.method != "POST":
        return dialog(
            request,
            UseForm(user=user, move=definition),
            title=f"{user.character} · {move}",
            intro=definition.text,
            submit=_("Roll") if definition.is_rolled else _("Do it"),
            template="moves/use.html",
            outlook=_outlook(user, move, {}),
        )
    cleaned(form := UseForm(request.POST, user=user, move=definition))
    choices = form.choices()
    if definition.is_rolled and wants_strip(request):
        attempt = actions.intent_of(member, character_id, move_id, choices).attempt
        if strip := strip_for(request, attempt):
            return strip
    used = actions.use_move(member, character_id, move_id, replace(choices, typed=typed_in(request)))
    if used.roll:
        return rolled(request, used.roll)
    return done(request, queries.use_values(member, used)["text"] or _("Done."))


@require_safe
@member_view
def odds(request: MemberRequest, move_id: UUID, character_id: UUID) -> HttpResponse:
    """They follow each change in the dialog."""
    user, move = _subject(request, move_id, character_id)
    return render(request, "moves/parts.html#outlook", {"outlook": _outlook(user, move, request.GET)})


@require_POST
@member_view
def apply(request: MemberRequest, roll_id: UUID) -> HttpResponse:
    actions.apply_outcome(request.member, roll_id)
    return done(request)


@require_POST
@member_view
def skip(request: MemberRequest, roll_id: UUID) -> HttpResponse:
    actions.skip_outcome(request.member, roll_id)
    return done(request, _("Waived."))


@require_POST
@member_view
def again(request: MemberRequest, roll_id: UUID) -> HttpResponse:
    roll = actions.undecided(request.member, roll_id).roll if wants_strip(request) else None
    if roll and (
        strip := strip_for(request, Attempt(roll.character, dice=roll.truth.dice, label=roll.label))
    ):
        return strip
    actions.reroll_move(request.member, roll_id, typed=typed_in(request))
    return done(request)


@require_http_methods(["GET", "HEAD", "POST"])
@gm_view
def ask(request: MemberRequest) -> HttpResponse:
    member, suggested = request.member, {name: request.GET.get(name, "") for name in ("move", "difficulty")}
    form = bound(AskForm, request, member=member, **suggested)
    if request.method == "POST":
        values = cleaned(form)
        actions.ask_for_move(
            member,
            [each.pk for each in values["characters"]],
            values["move"].pk,
            difficulty=values["difficulty"],
            target_id=values["target"] and values["target"].pk,
        )
        return done(request, _("Asked."))
    return dialog(request, form, title=_("Ask for a move"), submit=_("Ask"))


def _subject(request: MemberRequest, move_id: UUID, character_id: UUID) -> tuple[User, Move]:
    member = request.member
    return queries.user_of(member, editable(Character, member, character_id)), visible(Move, member, move_id)


def _outlook(user: User, move: Move, given: Any) -> dict[str, Any]:
    form = UseForm(given, user=user, move=move.definition)
    try:
        target, choices = cleaned(form).get("target"), form.choices()
        return user.outlook(choices.terms(move, user.sheet, user.member), target=target, spend=choices.spend)
    except Refused as refusal:
        return {"shortfall": str(refusal)}
