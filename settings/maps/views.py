from uuid import UUID

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from campaigns import pictures
from campaigns.access import visible
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from settings.maps import actions, queries
from settings.maps.forms import MapForm, MapNameForm, NewPinForm, PinForm
from settings.models import Map, Pin
from settings.pages import removable_dialog, world_page


@member_view
@require_safe
def maps(request: MemberRequest) -> HttpResponse:
    return world_page(request, "maps", {"maps": queries.maps(request.member)}, tab="maps")


@member_view
@require_safe
def read(request: MemberRequest, map_id: UUID) -> HttpResponse:
    return world_page(request, "map", queries.map_page(request.member, map_id), tab="maps")


@gm_view
@require_http_methods(["GET", "POST"])
def add(request: MemberRequest) -> HttpResponse:
    form = bound(MapForm, request)
    if not form.is_bound:
        return dialog(request, form, title=_("Upload a map"), submit=_("Upload"))
    values = cleaned(form)
    picture = pictures.encode(values["picture"], side=pictures.MAP_SIDE)
    made = actions.add_map(request.member, picture, name=values["name"], secret=values["secret"])
    return done(request, go_to=reverse("world:map", args=[made.campaign_id, made.pk]))


@gm_view
@require_http_methods(["GET", "POST"])
def rename(request: MemberRequest, map_id: UUID) -> HttpResponse:
    found = visible(Map, request.member, map_id)
    form = bound(MapNameForm, request, initial={"name": found.name})
    if not form.is_bound:
        return removable_dialog(request, form, found, title=found.name, route="world:remove_map")
    actions.rename_map(request.member, map_id, **cleaned(form))
    return done(request)


@gm_view
@require_http_methods(["GET", "POST"])
def add_pin(request: MemberRequest, map_id: UUID) -> HttpResponse:
    visible(Map, request.member, map_id)
    initial = {axis: request.GET.get(axis, 50) for axis in "xy"}
    form = bound(NewPinForm, request, member=request.member, initial=initial)
    if not form.is_bound:
        return dialog(request, form, title=_("Add a pin"))
    actions.add_pin(request.member, map_id, **cleaned(form))
    return done(request)


@gm_view
@require_http_methods(["GET", "POST"])
def change_pin(request: MemberRequest, pin_id: UUID) -> HttpResponse:
    pin = visible(Pin, request.member, pin_id)
    initial = {name: getattr(pin, name) for name in PinForm.base_fields}
    form = bound(PinForm, request, member=request.member, initial=initial)
    if not form.is_bound:
        return removable_dialog(request, form, pin, title=str(pin), route="world:remove_pin")
    actions.change_pin(request.member, pin_id, **cleaned(form))
    return done(request)
