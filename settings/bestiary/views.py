from uuid import UUID

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import visible
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from play.fights.models import Fight
from settings.bestiary import queries
from settings.bestiary.actions import creatures, encounters, spawning
from settings.bestiary.forms import CreatureForm, FoeForm, SpawnForm
from settings.models import Article
from settings.pages import world_page


@member_view
@require_safe
def bestiary(request: MemberRequest) -> HttpResponse:
    return world_page(request, "bestiary", queries.bestiary(request.member), tab="bestiary")


@gm_view
@require_http_methods(["GET", "POST"])
def add(request: MemberRequest) -> HttpResponse:
    form = bound(CreatureForm, request, member=request.member)
    if not form.is_bound:
        return dialog(request, form, title=_("New creature"), submit=_("Open its sheet"))
    made = creatures.add_creature(request.member, **cleaned(form))
    return done(request, go_to=reverse("characters:sheet", args=[made.campaign_id, made.pk]))


@gm_view
@require_POST
def give_statistics(request: MemberRequest, article_id: UUID) -> HttpResponse:
    made = creatures.give_statistics(request.member, article_id)
    return done(request, go_to=reverse("characters:sheet", args=[made.campaign_id, made.pk]))


@gm_view
@require_POST
def spawn(request: MemberRequest, template_id: UUID) -> HttpResponse:
    values = cleaned(SpawnForm(request.POST))
    if values["into"] == "fight":
        return _to_the_fight(
            request, spawning.spawn_into_fight(request.member, template_id, count=values["count"])
        )
    made = spawning.spawn_into_scene(request.member, template_id, count=values["count"])
    return done(request, _("Into the scene: %(names)s") % {"names": ", ".join(map(str, made))})


@gm_view
@require_http_methods(["GET", "POST"])
def add_foe(request: MemberRequest, scenario_id: UUID) -> HttpResponse:
    visible(Article, request.member, scenario_id)
    form = bound(FoeForm, request, member=request.member, initial={"encounter": request.GET.get("encounter")})
    if not form.is_bound:
        return dialog(request, form, title=_("Add to an encounter"))
    encounters.add_foe(request.member, scenario_id, **cleaned(form))
    return done(request)


@gm_view
@require_POST
def run_scenario(request: MemberRequest, scenario_id: UUID) -> HttpResponse:
    encounters.run_scenario(request.member, scenario_id)
    return done(request)


@gm_view
@require_POST
def start_encounter(request: MemberRequest, foe_id: UUID) -> HttpResponse:
    return _to_the_fight(request, spawning.set_up_encounter(request.member, foe_id))


def _to_the_fight(request: MemberRequest, fight: Fight) -> HttpResponse:
    return done(request, go_to=reverse("fights:show", args=[fight.campaign_id, fight.pk]))
