from uuid import UUID

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from campaigns.access import editable, not_found
from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from characters.models import Character
from characters.things import actions, forms


@member_view
@require_http_methods(["GET", "POST"])
def new(request: MemberRequest) -> HttpResponse:
    form = bound(forms.NewThingForm, request, member=request.member)
    if not form.is_bound:
        intro = _("A ship, a car, a base or a magic sword, with a sheet of its own.")
        return dialog(request, form, title=_("New thing"), submit=_("Make it"), intro=intro)
    made = actions.make_thing(request.member, **cleaned(form))
    return done(request, go_to=reverse("characters:edit", args=[made.campaign_id, made.pk]))


@member_view
@require_http_methods(["GET", "POST"])
def change(request: MemberRequest, character_id: UUID) -> HttpResponse:
    thing = editable(Character, request.member, character_id)
    if not thing.is_thing:
        raise not_found()
    form = bound(forms.ThingForm, request, member=request.member, thing=thing)
    if not form.is_bound:
        return dialog(request, form, title=thing.name)
    actions.change_thing(request.member, character_id, **form.changes())
    return done(request, _("Saved."))
