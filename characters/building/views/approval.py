from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import editable, visible
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from characters.building import picker
from characters.building.actions import approval, asking
from characters.building.forms import sheet as forms
from characters.models import Character


@require_POST
@member_view
def submit(request: MemberRequest, character_id: UUID) -> HttpResponse:
    approval.submit(request.member, character_id)
    return done(request, _("Sent to the GM. You can play in the meantime."))


@require_POST
@gm_view
def approve(request: MemberRequest, character_id: UUID) -> HttpResponse:
    approval.approve(request.member, character_id, despite_warnings="despite_warnings" in request.POST)
    return done(request, _("Approved."))


@gm_view
def send_back(request: MemberRequest, character_id: UUID) -> HttpResponse:
    character, form = visible(Character, request.member, character_id), bound(forms.RemarkForm, request)
    if request.method == "POST":
        approval.send_back(request.member, character_id, **cleaned(form))
        return done(request, _("Sent back."))
    return dialog(request, form, title=_("Send %(name)s back") % {"name": character}, submit=_("Send back"))


@member_view
def ask(request: MemberRequest, character_id: UUID, uncommitted: bool = False) -> HttpResponse:
    character = editable(Character, request.member, character_id)
    form = bound(forms.RequestForm, request, rules=request.member.rules, uncommitted=uncommitted)
    if request.method == "POST":
        asking.ask(request.member, character_id, uncommitted=uncommitted, **cleaned(form))
        return done(request, _("Sent to the GM."))
    return dialog(
        request,
        form,
        title=_("Fill an uncommitted slot") if uncommitted else _("Ask for a change"),
        intro=_("Name something that your character could do all along. It costs nothing.")
        if uncommitted
        else "",
        submit=_("Ask the GM"),
        template="building/named.html",
        resizable=not uncommitted and character.pk,
        names=picker.trait_names(request.member, character),
    )


@require_POST
@member_view
def answer(request: MemberRequest, request_id: UUID, granted: bool) -> HttpResponse:
    asking.answer(request.member, request_id, granted=granted)
    return done(request, _("Granted.") if granted else _("Declined."))


@require_POST
@member_view
def withdraw(request: MemberRequest, request_id: UUID) -> HttpResponse:
    asking.withdraw(request.member, request_id)
    return done(request, _("Withdrawn."))
