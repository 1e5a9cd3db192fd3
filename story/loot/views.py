from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from campaigns.access import visible
from campaigns.web.members import MemberRequest, gm_view
from campaigns.web.replies import bound, cleaned, dialog, done
from play.possessions.queries import takers
from settings.models import Article
from story.loot import actions, queries
from story.loot.forms import LootForm
from story.scenes.queries.current import whereabouts


@gm_view
@require_http_methods(["GET", "POST"])
def hand_out(request: MemberRequest, scenario_id: UUID, key: str) -> HttpResponse:
    gm = request.member
    scenario = visible(Article, gm, scenario_id)
    things = queries.things_in(gm, scenario, queries.part_of(gm, scenario, key))
    form = bound(LootForm, request, things=things, as_money=queries.likely_money(gm, things))
    if not form.is_bound:
        here = whereabouts(gm)
        party = [each for each in takers(gm) if each.is_shared or (not each.is_npc and here.holds(each.pk))]
        title, template = _("Hand out loot"), "loot/dialog.html"
        return dialog(request, form, title=title, template=template, takers=party, offers_stash=True)
    taker_id = cleaned(form)["to"]
    actions.hand_out(gm, scenario_id, key, taker_id=taker_id, ways=form.ways())
    return done(request, _("Handed out."))
