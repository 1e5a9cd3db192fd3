from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import cleaned, dialog, done
from play.table import actions, queries
from play.table.forms import EntranceForm


@member_view
@require_safe
def home(request: MemberRequest) -> HttpResponse:
    return render(request, "table/home.html")


@member_view
@require_safe
def table(request: MemberRequest) -> HttpResponse:
    return render(request, "table/table.html")


@gm_view
@require_safe
def off_stage(request: MemberRequest) -> HttpResponse:
    waiting = queries.off_stage(request.member)
    return dialog(request, None, title=_("Bring in"), template="table/off_stage.html", waiting=waiting)


@gm_view
@require_POST
def stage(request: MemberRequest) -> HttpResponse:
    asked = cleaned(EntranceForm(request.POST))
    actions.stage_npc(request.member, asked["enters"] or asked["leaves"], in_scene=bool(asked["enters"]))
    return done(request)
