from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import visible
from campaigns.addresses import address
from campaigns.web.members import MemberRequest, gm_view
from campaigns.web.replies import bound, cleaned, dialog, done, page
from characters.cast.forms import NpcForm
from settings.lore.links import url_of
from settings.tables.queries import tables
from story.scenes import forms
from story.scenes.actions import facts, improvising, people, playing, splitting
from story.scenes.models import Scene
from story.scenes.queries import improvising as made_up
from story.scenes.queries import screen

GET_OR_POST = require_http_methods(["GET", "HEAD", "POST"])


@gm_view
@GET_OR_POST
def new(request: MemberRequest) -> HttpResponse:
    gm, form = request.member, bound(forms.NameForm, request)
    if not form.is_bound:
        offers: dict[str, Any] = {
            "scenarios": [{"id": each.pk, "name": each.name} for each in screen.scenarios(gm)],
            "played": screen.named_scenes(gm),
        }
        return dialog(
            request, form, title=_("New scene"), submit=_("Begin"), template="scenes/new.html", **offers
        )
    playing.name_scene(gm, **cleaned(form))
    return done(request)


@gm_view
@require_POST
def begin(request: MemberRequest, scenario_id: UUID) -> HttpResponse:
    playing.begin_scene(request.member, scenario_id, **cleaned(forms.KeyForm(request.POST)))
    table = address("table:table", request.member.campaign_id)
    return done(request, go_to=table if "to_table" in request.POST else "")


@gm_view
@require_POST
def resume(request: MemberRequest, scene_id: UUID) -> HttpResponse:
    playing.return_to_scene(request.member, scene_id)
    return done(request)


@gm_view
@require_POST
def end(request: MemberRequest) -> HttpResponse:
    playing.end_scene(request.member)
    return done(request, _("The scene is over."))


@gm_view
@GET_OR_POST
def rename(request: MemberRequest, scene_id: UUID) -> HttpResponse:
    form = bound(forms.NameForm, request, initial={"name": visible(Scene, request.member, scene_id).name})
    if not form.is_bound:
        return dialog(request, form, title=_("Rename the scene"))
    playing.rename_scene(request.member, scene_id, **cleaned(form))
    return done(request)


@gm_view
@GET_OR_POST
def add_fact(request: MemberRequest) -> HttpResponse:
    form = bound(forms.FactForm, request)
    if not form.is_bound:
        return dialog(request, form, title=_("A fact of the scene"), submit=_("Add"))
    facts.add_fact(request.member, **cleaned(form))
    return done(request)


@gm_view
@require_POST
def set_fact(request: MemberRequest, fact_id: UUID) -> HttpResponse:
    facts.set_fact(request.member, fact_id, **cleaned(forms.HoldsForm(request.POST)))
    return done(request)


@gm_view
@GET_OR_POST
def split(request: MemberRequest) -> HttpResponse:
    form = bound(forms.SplitForm, request, member=request.member)
    if not form.is_bound:
        intro = _("Each scene keeps its name and its rolls to those who are in it.")
        return dialog(
            request, form, title=_("Split the party"), submit=pgettext("the party", "Split"), intro=intro
        )
    values = cleaned(form)
    leaving = [each.pk for each in values["characters"]]
    splitting.split_party(
        request.member, leaving, name=values["name"], written=form.written_scene(), gm=values.get("gm")
    )
    return done(request, _("The party is split."))


@gm_view
@GET_OR_POST
def move(request: MemberRequest) -> HttpResponse:
    form = bound(forms.MovesForm, request, member=request.member)
    if not form.is_bound:
        return dialog(request, form, title=_("Who is where"))
    cleaned(form)
    splitting.move_characters(request.member, form.moves())
    return done(request)


@gm_view
@require_POST
def gather(request: MemberRequest) -> HttpResponse:
    splitting.gather_party(request.member)
    return done(request, _("The party is together again."))


@gm_view
@require_POST
def run_group(request: MemberRequest, group_id: UUID) -> HttpResponse:
    splitting.run_group(request.member, group_id)
    return done(request)


@gm_view
@require_POST
def bring_in(request: MemberRequest, **who: UUID) -> HttpResponse:
    npc = people.bring_in(request.member, **who)
    return done(request, _("%(name)s is in the scene.") % {"name": npc})


@gm_view
@require_POST
def give_sheet(request: MemberRequest, article_id: UUID) -> HttpResponse:
    people.give_sheet(request.member, article_id)
    return done(request)


@gm_view
@require_POST
def give_article(request: MemberRequest, character_id: UUID) -> HttpResponse:
    article = people.give_article(request.member, character_id)
    return done(request, go_to=address("world:edit_article", article.campaign_id, article.pk))


@gm_view
@require_safe
def improvise(request: MemberRequest) -> HttpResponse:
    gm = request.member
    most = None if "all" in request.GET else made_up.JOTTINGS_SHOWN
    jottings = made_up.jottings(gm, most=most)
    context = {
        "jottings": jottings,
        "has_more": sum(len(filed) for _name, filed in jottings) == most,
        "tables": [each for each in tables(gm) if not each["is_part"]],
    }
    if not request.htmx:
        context |= {
            "form": NpcForm(rules=gm.rules),
            "name": made_up.fitting_name(gm),
            "name_lists": [(each.pk, each.name) for each in made_up.name_lists(gm)],
        }
    return page(request, "scenes/improvise.html", context)


@gm_view
@require_safe
def another_name(request: MemberRequest) -> HttpResponse:
    name = made_up.fitting_name(request.member, request.GET.get("list", ""))
    return render(request, "scenes/improvise.html#name", {"name": name})


@gm_view
@require_POST
def jot(request: MemberRequest) -> HttpResponse:
    improvising.jot(request.member, **cleaned(forms.JotForm(request.POST)))
    return done(request)


@gm_view
@require_POST
def write_up(request: MemberRequest, jotting_id: UUID) -> HttpResponse:
    return done(request, go_to=url_of(improvising.write_up(request.member, jotting_id)))
