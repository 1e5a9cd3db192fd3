from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from campaigns.access import require_gm, visible
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done, page
from characters.models import Character
from play.fights.actions import preparing, roster, rounds
from play.fights.forms.fights import AddForm, NewFightForm, SettingsForm
from play.fights.models import Fight
from play.fights.queries import forecasts, lists
from play.fights.queries.board import board
from play.fights.state import FightState
from play.rolls.queries.owing import owed_rolls


def gms_state(request: MemberRequest, fight_id: UUID) -> FightState:
    fight = visible(Fight, request.member, fight_id)
    require_gm(request.member)
    return FightState(fight, request.member.rules)


@require_GET
@member_view
def index(request: MemberRequest) -> HttpResponse:
    return page(request, "fights/list.html", lists.listed(request.member))


@require_GET
@member_view
def show(request: MemberRequest, fight_id: UUID) -> HttpResponse:
    values = board(request.member, visible(Fight, request.member, fight_id))
    owed = [each for each in owed_rolls(request.member) if each["yours"]]
    return page(request, "fights/fight.html", values | {"owed": owed})


@require_GET
@member_view
def sheet_moves(request: MemberRequest, character_id: UUID) -> HttpResponse:
    visible(Character, request.member, character_id)
    return render(request, "fights/panels.html#sheet", lists.on_a_sheet(request.member, character_id))


@require_http_methods(["GET", "POST"])
@gm_view
def new(request: MemberRequest) -> HttpResponse:
    form = bound(NewFightForm, request, member=request.member)
    if request.method == "GET":
        return dialog(request, form, title=_("New fight"), submit=_("Prepare"))
    fight = preparing.create_fight(request.member, **cleaned(form))
    return done(request, go_to=reverse("fights:show", args=[fight.campaign_id, fight.pk]))


@require_http_methods(["GET", "POST"])
@member_view
def settings(request: MemberRequest, fight_id: UUID) -> HttpResponse:
    form = bound(SettingsForm, request, state=gms_state(request, fight_id))
    if request.method == "GET":
        return dialog(request, form, title=_("How this fight runs"))
    rounds.change_fight(request.member, fight_id, **cleaned(form))
    return done(request)


@require_http_methods(["GET", "POST"])
@member_view
def add(request: MemberRequest, fight_id: UUID) -> HttpResponse:
    sides = gms_state(request, fight_id).sides
    form = bound(AddForm, request, member=request.member)
    if request.method == "GET":
        title, template = _("Add combatants"), "fights/place_dialog.html"
        return dialog(request, form, title=title, submit=_("Add"), template=template, sides=sides)
    roster.add(request.member, fight_id, **cleaned(form))
    return done(request)


@require_POST
@member_view
def join(request: MemberRequest, fight_id: UUID, character_id: UUID) -> HttpResponse:
    roster.join(request.member, fight_id, character_id)
    return done(request)


@require_POST
@member_view
def discard(request: MemberRequest, fight_id: UUID) -> HttpResponse:
    preparing.discard_fight(request.member, fight_id)
    return done(request, go_to=reverse("fights:index", args=[request.member.campaign_id]))


@require_http_methods(["GET", "POST"])
@member_view
def forecast(request: MemberRequest, fight_id: UUID) -> HttpResponse:
    state = gms_state(request, fight_id)
    if request.method == "GET":
        return dialog(request, None, title=_("Forecast"), template="fights/forecast.html")
    tally = forecasts.run(forecasts.encounter_of(state))
    return render(request, "fights/forecast.html#results", forecasts.charted(state, tally))
