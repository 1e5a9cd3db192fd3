"""The remembered real-dice mode: a roll first asks for the total, on a strip."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.models import Audience
from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import dialog, done, is_htmx
from play.rolls.actions import rolling
from play.rolls.attempts import Attempt, prepare
from play.rolls.models import Roll
from rules.checks.spending import Use
from rules.dice.method import Method

#: What the strip sends when its owner would rather the server threw this once.
SERVER = "server"
_LONGEST_STRIP = 13


def typed_in(request: MemberRequest) -> str | None:
    typed = request.POST.get("total") or request.POST.get("typed", "").strip()
    return None if typed in ("", SERVER) else typed


def wants_strip(request: MemberRequest) -> bool:
    member = request.member
    answered = request.POST.get("total") or typed_in(request)
    return member.real_dice and (member.is_gm or member.rules.real_dice) and is_htmx(request) and not answered


def strip_for(request: MemberRequest, attempt: Attempt) -> HttpResponse | None:
    """A dialog that posts the same request again with a total; None where the dice aren't the member's."""
    member = request.member
    prepared = prepare(attempt, member.rules, seen_by=member)
    method = prepared.check.method
    blind = not member.is_gm and (prepared.is_detection or attempt.audience == Audience.GM)
    if blind or attempt.stepwise or attempt.spend not in ("", Use.SHIFT) or not method.hand:
        return None
    response = dialog(
        request,
        None,
        title=_("Throw %(dice)s") % {"dice": str(method).removesuffix(" sum")},
        intro=" · ".join(str(part) for part in (attempt.character, attempt.trait, attempt.label) if part),
        template="rolls/real_dice.html",
        totals=totals_of(method),
        carried=[
            (name, value) for name in request.POST if name != "typed" for value in request.POST.getlist(name)
        ],
    )
    response["HX-Retarget"], response["HX-Reswap"] = "#dialog", "innerHTML"
    return response


def totals_of(method: Method) -> list[int]:
    if not method.dice.on_ladder:
        return []
    totals = sorted(method.naturals().ways)
    return totals if len(totals) <= _LONGEST_STRIP else [total for total in totals if abs(total) <= 4]


def rolled(request: MemberRequest, roll: Roll) -> HttpResponse:
    """The card arrives by the stream, so only a roll that its maker can't see needs a word."""
    return done(
        request, "" if roll.is_visible_to(request.member) else _("Rolled. Only the GM sees the result.")
    )


@require_POST
@member_view
def switch(request: MemberRequest) -> HttpResponse:
    wanted = request.POST.get("wanted") == "true"
    rolling.use_real_dice(request.member, wanted=wanted)
    request.member.real_dice = wanted
    return render(request, "rolls/box.html#real-dice") if is_htmx(request) else done(request)
