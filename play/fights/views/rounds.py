from dataclasses import asdict
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from play.fights.actions import rolling, rounds, turns
from play.fights.forms.beats import AdvanceForm, BeatForm, NarrationForm
from play.fights.forms.fights import InitiativeForm, RangeForm, SegmentForm
from play.fights.views.fights import gms_state


@require_POST
@member_view
def start(request: MemberRequest, fight_id: UUID) -> HttpResponse:
    rounds.start_fight(request.member, fight_id)
    return done(request)


@require_POST
@member_view
def end(request: MemberRequest, fight_id: UUID) -> HttpResponse:
    rounds.end_fight(request.member, fight_id)
    return done(request, _("The fight is over."))


@require_POST
@member_view
def advance(request: MemberRequest, fight_id: UUID) -> HttpResponse:
    rounds.advance(request.member, fight_id, **cleaned(AdvanceForm(request.POST)))
    return done(request)


@require_POST
@member_view
def roll_rest(request: MemberRequest, fight_id: UUID) -> HttpResponse:
    rolling.roll_the_rest(request.member, fight_id, **cleaned(BeatForm(request.POST)))
    return done(request)


@require_POST
@member_view
def rework(request: MemberRequest, fight_id: UUID) -> HttpResponse:
    rolling.rework(request.member, fight_id, **cleaned(BeatForm(request.POST)))
    return done(request)


@require_POST
@member_view
def set_range(request: MemberRequest, fight_id: UUID) -> HttpResponse:
    form = RangeForm(request.POST, ladder=request.member.rules.ladder)
    rounds.set_range(request.member, fight_id, **cleaned(form))
    return done(request)


@require_http_methods(["GET", "POST"])
@member_view
def initiative(request: MemberRequest, fight_id: UUID) -> HttpResponse:
    form = bound(InitiativeForm, request, state=gms_state(request, fight_id))
    if request.method == "GET":
        intro = _("Type any real dice, as faces or a total. The server throws the rest.")
        return dialog(request, form, title=_("Initiative"), intro=intro, submit=_("Roll"))
    rounds.roll_initiative(request.member, fight_id, **cleaned(form))
    return done(request)


@require_http_methods(["GET", "POST"])
@member_view
def segment(request: MemberRequest, fight_id: UUID) -> HttpResponse:
    form = bound(SegmentForm, request, initial=asdict(gms_state(request, fight_id).progress.segment))
    if request.method == "GET":
        return dialog(request, form, title=_("What this segment calls for"))
    turns.set_segment(request.member, fight_id, **cleaned(form))
    return done(request)


@require_POST
@member_view
def narrate(request: MemberRequest, fight_id: UUID) -> HttpResponse:
    turns.narrate(request.member, fight_id, **cleaned(NarrationForm(request.POST)))
    return done(request)
