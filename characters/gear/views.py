from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.access import editable
from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import bound, dialog, done
from characters.dialogs import part_dialog
from characters.gear import actions
from characters.gear.forms import GearForm
from characters.models import Character, Gear


@member_view
@require_http_methods(["GET", "POST"])
def add(request: MemberRequest, character_id: UUID | None = None) -> HttpResponse:
    character = editable(Character, request.member, character_id) if character_id else None
    form = bound(GearForm, request, gear=Gear(character=character), rules=request.member.rules)
    if not form.is_bound:
        return dialog(
            request, form, title=_("Add gear"), submit=_("Add"), template="characters/part_dialog.html"
        )
    actions.add_gear(request.member, character_id, **form.changes() | {"name": form.cleaned_data["name"]})
    return done(request)


@member_view
@require_http_methods(["GET", "POST"])
def edit(request: MemberRequest, gear_id: UUID) -> HttpResponse:
    gear = editable(Gear, request.member, gear_id)
    form = bound(GearForm, request, gear=gear, rules=request.member.rules, only=request.GET.get("only"))
    if not form.is_bound:
        return part_dialog(request, form, gear)
    actions.edit_gear(request.member, gear_id, **form.changes())
    return done(request)


@member_view
@require_POST
def remove(request: MemberRequest, gear_id: UUID) -> HttpResponse:
    actions.remove_gear(request.member, gear_id)
    return done(request, _("Removed."))
