from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns import pictures
from campaigns.access import editable
from campaigns.caches.drawn_parts import unless_changed
from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import bound, cleaned, dialog, done, is_htmx, page
from characters.models import Character, Status
from characters.queries import Summary, in_play, summary
from characters.sheet import actions, queries
from characters.sheet.forms import HeadForm, PortraitForm
from characters.sheet.loading import loaded
from rules.creation import picks
from rules.sheets import TraitKind


@member_view
@require_safe
def mine(request: MemberRequest) -> HttpResponse:
    """A player's one character; or the cast, for anyone with a choice to make."""
    member = request.member
    own = in_play(member).filter(Character.held_by(member), status=Status.ACTIVE, is_thing=False)[:2]
    if len(own) == 1 and not member.is_gm:
        return redirect("characters:sheet", member.campaign_id, own[0].pk)
    return redirect("characters:list", member.campaign_id)


@member_view
@require_safe
def sheet(request: MemberRequest, character_id: UUID) -> HttpResponse:
    def draw() -> tuple[Summary, SafeString]:
        values = queries.sheet(request.member, character_id)
        who = summary(loaded(values["character"]).row, request.member)
        return who, SafeString(render_to_string("characters/sheet.html#live", values, request))

    character, drawn = unless_changed(request.member, request.path, draw)
    if is_htmx(request):
        return HttpResponse(drawn)
    return render(request, "characters/sheet.html", {"character": character, "drawn": drawn})


@member_view
@require_safe
def edit(request: MemberRequest, character_id: UUID) -> HttpResponse:
    values = queries.sheet(request.member, character_id, editing=True)
    if values["editing"] and not request.htmx:
        values["suggestions"] = {kind.value: picks.offered(kind, request.member.rules) for kind in TraitKind}
    return page(request, "characters/sheet.html", values)


@member_view
@require_POST
def head(request: MemberRequest, character_id: UUID) -> HttpResponse:
    character = editable(Character, request.member, character_id)
    form = HeadForm(
        request.POST, character=character, member=request.member, only=request.GET.get("only", "")
    )
    actions.edit_character(request.member, character_id, **form.changes())
    return done(request, _("Saved."))


@member_view
@require_http_methods(["GET", "POST"])
def portrait(request: MemberRequest, character_id: UUID) -> HttpResponse:
    editable(Character, request.member, character_id)
    form = bound(PortraitForm, request)
    if not form.is_bound:
        return dialog(request, form, title=_("Choose a portrait"))
    cleaned(form)
    picture = pictures.encode(form.chosen_file(request.member.campaign.theme), side=pictures.PORTRAIT_SIDE)
    actions.set_portrait(request.member, character_id, picture)
    return done(request)


@member_view
@require_POST
def remove_portrait(request: MemberRequest, character_id: UUID) -> HttpResponse:
    actions.set_portrait(request.member, character_id, None)
    return done(request, _("Removed."))
