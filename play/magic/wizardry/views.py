from uuid import UUID

from django.forms import model_to_dict
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.access import editable, visible
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from characters.models import Character
from play.magic.models import Homeworld
from play.magic.wizardry import actions
from play.magic.wizardry.forms import DeviceForm, HomeworldForm, WorldForm


@gm_view
@require_http_methods(["GET", "POST"])
def world(request: MemberRequest, world_id: UUID | None = None) -> HttpResponse:
    initial = model_to_dict(visible(Homeworld, request.member, world_id)) if world_id else {}
    form = bound(WorldForm, request, member=request.member, initial=initial)
    if not form.is_bound:
        return dialog(request, form, title=_("A world"), template="magic/world.html")
    actions.save_world(request.member, world_id, **cleaned(form))
    return done(request)


@gm_view
@require_POST
def remove_world(request: MemberRequest, world_id: UUID) -> HttpResponse:
    actions.remove_world(request.member, world_id)
    return done(request, _("Removed."))


@member_view
@require_http_methods(["GET", "POST"])
def homeworld(request: MemberRequest, character_id: UUID) -> HttpResponse:
    editable(Character, request.member, character_id)
    form = bound(HomeworldForm, request, member=request.member)
    if not form.is_bound:
        intro = _("The GM lists the worlds. Yours sets your Id and Wizardry, and counts in your budget.")
        return dialog(request, form, title=_("Where are you from?"), intro=intro)
    actions.choose_homeworld(request.member, character_id, **cleaned(form))
    return done(request)


@member_view
@require_http_methods(["GET", "POST"])
def device(request: MemberRequest, character_id: UUID) -> HttpResponse:
    editable(Character, request.member, character_id)
    form = bound(DeviceForm, request, member=request.member)
    if not form.is_bound:
        title = _("Use %(magic)s on a device") % {"magic": request.member.rules.magic_word}
        intro = _("It takes a roll only if the device's Tech is above your Magical Effect.")
        return dialog(request, form, title=title, intro=intro, submit=_("Try it"))
    actions.enchant_device(request.member, character_id, **cleaned(form))
    return done(request)
