"""Fudge points and Grace."""

from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.access import editable, visible
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from characters.models import Character
from play.rolls import wording
from play.rolls.actions import spending
from play.rolls.forms import dialogs
from play.rolls.models import Roll
from play.rolls.queries import choices
from rules.checks.spending import Use, uses


@member_view
def on_roll(request: MemberRequest, roll_id: UUID) -> HttpResponse:
    member = request.member
    if request.method == "POST":
        values = cleaned(dialogs.PointForm(request.POST))
        if values["use"] == Use.SUCCEED:
            spending.buy_success(member, roll_id, payer_id=values["payer"])
        else:
            spending.shift_roll(member, roll_id, payer_id=values["payer"], up=values["use"] == "up")
        return done(request)
    roll = visible(Roll, member, roll_id)
    allowed = uses(member.rules, opposed=roll.is_contested)
    return dialog(
        request,
        None,
        title=_("Spend a Fudge point"),
        intro=wording.sentence(roll, roll, member.rules),
        template="rolls/spend.html",
        payers=choices.payers_for(member, roll),
        can_shift=Use.SHIFT in allowed,
        can_succeed=Use.SUCCEED in allowed and not (roll.success or roll.is_the_gms),
        is_the_gms=roll.is_the_gms,
        higher=(roll.result or 0) + 1,
        lower=(roll.result or 0) - 1,
    )


@gm_view
def award(request: MemberRequest) -> HttpResponse:
    form = bound(dialogs.AwardForm, request, member=request.member)
    if request.method == "POST":
        values = cleaned(form)
        spending.award_points(
            request.member, [each.pk for each in values["characters"]], amount=values["amount"]
        )
        return done(request, _("Awarded."))
    return dialog(request, form, title=_("Award Fudge points"), submit=_("Award"))


@member_view
def coincidence(request: MemberRequest, character_id: UUID) -> HttpResponse:
    character = editable(Character, request.member, character_id)
    form = bound(dialogs.CoincidenceForm, request)
    if request.method == "POST":
        spending.buy_coincidence(request.member, character.pk, **cleaned(form))
        return done(request, _("Spent."))
    intro = _("Tell the GM what you have in mind. They name the price, or say no.")
    return dialog(request, form, title=_("A lucky coincidence"), submit=_("Spend"), intro=intro)


@gm_view
def award_grace(request: MemberRequest) -> HttpResponse:
    form = bound(dialogs.GraceAwardForm, request)
    if request.method == "POST":
        spending.award_grace(request.member, **cleaned(form))
        return done(request, _("Awarded."))
    return dialog(request, form, title=_("Award Grace"), submit=_("Award"))


@member_view
def spend_grace(request: MemberRequest) -> HttpResponse:
    form = bound(dialogs.GraceSpendForm, request)
    if request.method == "POST":
        spending.spend_grace(request.member, **cleaned(form))
        return done(request, _("Spent."))
    intro = _("It comes from the whole party's pool, and everyone sees who spent it.")
    return dialog(request, form, title=_("Spend Grace"), submit=_("Spend"), intro=intro)
