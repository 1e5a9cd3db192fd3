from uuid import UUID

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import visible
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done, page
from characters.cast import actions, forms, queries
from characters.models import Character
from characters.queries import managed


@member_view
@require_safe
def cast(request: MemberRequest) -> HttpResponse:
    values = queries.cast(request.member, search=request.GET.get("q", ""), page=request.GET.get("page"))
    return page(request, "characters/cast.html", values)


@member_view
@require_http_methods(["GET", "POST"])
def new(request: MemberRequest) -> HttpResponse:
    form = bound(forms.NewCharacterForm, request, member=request.member)
    if not form.is_bound:
        return dialog(request, form, title=_("New character"), submit=_("Make the character"))
    made = actions.make_character(request.member, **cleaned(form))
    return done(request, go_to=reverse("characters:edit", args=[made.campaign_id, made.pk]))


@gm_view
@require_http_methods(["GET", "POST"])
def new_npc(request: MemberRequest) -> HttpResponse:
    form = bound(forms.NpcForm, request, rules=request.member.rules)
    if not form.is_bound:
        return dialog(request, form, title=_("New NPC"), submit=_("Add to the scene"))
    made = actions.make_npc(request.member, **cleaned(form))
    return done(request, _("%(name)s is in the scene.") % {"name": made})


@gm_view
@require_http_methods(["GET", "POST"])
def copy(request: MemberRequest, character_id: UUID) -> HttpResponse:
    source = visible(Character, request.member, character_id)
    form = bound(forms.CopyForm, request)
    if not form.is_bound:
        intro = _("Each copy is numbered, unhurt, and has wounds of its own.")
        return dialog(
            request, form, title=_("Copy %(name)s") % {"name": source}, submit=_("Copy"), intro=intro
        )
    made = actions.copy_character(request.member, character_id, **cleaned(form))
    return done(request, _("New in the cast: %(names)s.") % {"names": ", ".join(map(str, made))})


@member_view
@require_POST
def claim(request: MemberRequest, character_id: UUID) -> HttpResponse:
    actions.claim_character(request.member, character_id)
    return done(request, go_to=reverse("characters:sheet", args=[request.member.campaign_id, character_id]))


@gm_view
@require_http_methods(["GET", "POST"])
def assign(request: MemberRequest, character_id: UUID) -> HttpResponse:
    character = visible(Character, request.member, character_id)
    initial = {"owner": character.owner_id, "is_npc": character.is_npc}
    form = bound(forms.AssignForm, request, member=request.member, initial=initial)
    if not form.is_bound:
        intro = _("Their player can see the sheet and its private notes. Its history stays.")
        return dialog(request, form, title=_("Who plays %(name)s?") % {"name": character}, intro=intro)
    actions.assign_character(request.member, character_id, **cleaned(form))
    return done(request)


@gm_view
@require_http_methods(["GET", "POST"])
def status(request: MemberRequest, character_id: UUID) -> HttpResponse:
    character = visible(Character, request.member, character_id)
    form = bound(forms.StatusForm, request, initial={"status": character.status})
    if not form.is_bound:
        intro = _("Only active characters are at the table. The sheet and its history stay either way.")
        return dialog(request, form, title=character.name, intro=intro)
    actions.set_status(request.member, character_id, **cleaned(form))
    return done(request)


@gm_view
@require_POST
def numbers(request: MemberRequest, character_id: UUID) -> HttpResponse:
    wanted = cleaned(forms.NumbersForm(request.POST))
    return done(request, actions.set_secret_numbers(request.member, character_id, **wanted))


@member_view
@require_http_methods(["GET", "POST"])
def remove(request: MemberRequest, character_id: UUID) -> HttpResponse:
    character = managed(request.member, character_id)
    if request.method == "GET":
        intro = _("The sheet leaves the campaign. Undo, in the log, brings it back.")
        title = _("Remove %(name)s?") % {"name": character}
        return dialog(request, None, title=title, submit=_("Remove"), intro=intro)
    actions.remove_character(request.member, character_id)
    return done(request, go_to=reverse("characters:list", args=[character.campaign_id]))
