from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.access import visible
from campaigns.web.members import MemberRequest, gm_view
from campaigns.web.replies import bound, dialog, done
from characters.effects import actions
from characters.effects.forms import EffectForm
from characters.models import Character


@gm_view
@require_http_methods(["GET", "POST"])
def add(request: MemberRequest, character_id: UUID) -> HttpResponse:
    character = visible(Character, request.member, character_id)
    form = bound(EffectForm, request)
    if not form.is_bound:
        title = _("An effect on %(name)s") % {"name": character}
        return dialog(request, form, title=title, submit=_("Add"), template="characters/part_dialog.html")
    actions.add_effect(request.member, character_id, **form.effect())
    return done(request)


@gm_view
@require_POST
def end(request: MemberRequest, effect_id: UUID) -> HttpResponse:
    actions.end_effect(request.member, effect_id)
    return done(request, _("Ended."))
