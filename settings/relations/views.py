from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from campaigns.access import visible
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from settings.models import Article, Relation
from settings.pages import removable_dialog, world_page
from settings.relations import actions, queries
from settings.relations.forms import RelationForm, StanceForm


@member_view
@require_safe
def overview(request: MemberRequest) -> HttpResponse:
    about = visible(Article, request.member, request.GET["about"]) if request.GET.get("about") else None
    return world_page(request, "relations", queries.overview(request.member, about), tab="relations")


@gm_view
@require_http_methods(["GET", "POST"])
def relate(request: MemberRequest) -> HttpResponse:
    form = bound(RelationForm, request, member=request.member, initial={"source": request.GET.get("source")})
    if not form.is_bound:
        intro = _("Relations join powers, people, creatures and places. Write their articles first.")
        return dialog(request, form, title=_("Add a relation"), intro=intro)
    actions.relate(request.member, **cleaned(form))
    return done(request)


@gm_view
@require_http_methods(["GET", "POST"])
def change(request: MemberRequest, relation_id: UUID) -> HttpResponse:
    relation = visible(Relation, request.member, relation_id)
    form = bound(StanceForm, request, initial={"stance": relation.stance, "note": relation.note})
    if not form.is_bound:
        title = f"{relation.source} → {relation.target}"
        return removable_dialog(request, form, relation, title=title, route="world:remove_relation")
    actions.change_relation(request.member, relation_id, **cleaned(form))
    return done(request)
