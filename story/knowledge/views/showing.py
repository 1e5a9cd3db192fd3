from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns import pictures
from campaigns.access import visible
from campaigns.models import Member
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from story.knowledge.actions import showing
from story.knowledge.forms import HearersForm, UploadForm
from story.knowledge.models import Discovery, DiscoveryKind
from story.knowledge.queries.contents import Wording, as_shown, name_for
from story.knowledge.queries.notebook import who_knows
from story.knowledge.queries.sources import Source


@gm_view
@require_http_methods(["GET", "POST"])
def show(request: MemberRequest, kind: str, row_id: UUID, key: str = "") -> HttpResponse:
    gm, source = request.member, Source(kind, row_id, key)
    form = bound(HearersForm, request, member=gm)
    if form.is_bound:
        return done(request, _outcome(gm, showing.show(gm, source, **cleaned(form))))
    draft = source.draft(gm)
    title, submit = {
        DiscoveryKind.CLUE.value: (_("Who finds it?"), _("Found")),
        DiscoveryKind.PERSON.value: (_("Who meets them?"), _("Met")),
    }.get(draft.kind, (_("Show it to whom?"), _("Show")))
    intro = name_for(gm, draft)
    return dialog(request, form, title=title, submit=submit, intro=intro, template="knowledge/hearers.html")


@gm_view
@require_http_methods(["GET", "POST"])
def upload(request: MemberRequest) -> HttpResponse:
    form = bound(UploadForm, request, member=request.member)
    if not form.is_bound:
        intro = _("You can also paste a picture, or drop one, anywhere on the table.")
        words = {"title": _("Show a picture"), "submit": _("Show"), "intro": intro}
        return dialog(request, form, template="knowledge/hearers.html", **words)
    asked = cleaned(form)
    picture = pictures.encode(asked.pop("picture"))
    return done(request, _outcome(request.member, showing.show_upload(request.member, picture, **asked)))


@gm_view
@require_POST
def clear(request: MemberRequest) -> HttpResponse:
    showing.clear_screens(request.member)
    return done(request, _("The screens are cleared."))


@member_view
@require_safe
def look(request: MemberRequest, discovery_id: UUID) -> HttpResponse:
    discovery = visible(Discovery, request.member, discovery_id)
    topics = [each.pk for each in (discovery, *discovery.ancestors())]
    template = "knowledge/viewer.html#live" if "live" in request.GET else "knowledge/viewer.html"
    return render(request, template, {"shown": as_shown(request.member, discovery), "topics": topics})


def _outcome(gm: Member, discovery: Discovery) -> str:
    known = _("Known to: %(names)s.") % {"names": who_knows(gm, discovery.readers())}
    table = Wording(Member.spectator(gm.campaign), [discovery.text])
    if not (hidden := table.unknown_names(discovery.text)):
        return known
    caution = _("Players read “something unknown” in place of %(names)s, until that is met or revealed.")
    return f"{known} {caution % {'names': ', '.join(hidden)}}"
