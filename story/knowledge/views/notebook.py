from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import visible
from campaigns.texts import version_of
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done, page
from story.knowledge.actions import learning, notebook
from story.knowledge.forms import HearersForm, NoteForm, ObjectiveForm
from story.knowledge.models import Discovery, Subject
from story.knowledge.queries import notebook as queries
from story.knowledge.queries.contents import name_for


@member_view
@require_safe
def index(request: MemberRequest) -> HttpResponse:
    return page(
        request, "knowledge/index.html", queries.notebook(request.member) | {"topics": queries.TOPICS}
    )


@member_view
@require_http_methods(["GET", "POST"])
def share(request: MemberRequest, discovery_id: UUID) -> HttpResponse:
    form = bound(HearersForm, request, member=request.member)
    if form.is_bound:
        learning.share(request.member, discovery_id, **cleaned(form))
        return done(request, _("Shared."))
    intro = name_for(request.member, visible(Discovery, request.member, discovery_id))
    words = {"title": _("Share it with whom?"), "submit": _("Share"), "intro": intro}
    return dialog(request, form, template="knowledge/hearers.html", **words)


@gm_view
@require_POST
def take_back(request: MemberRequest, discovery_id: UUID) -> HttpResponse:
    if whole := learning.take_back(request.member, discovery_id).whole:
        return done(request, _("Taken back. “%(name)s” stays revealed until you hide it.") % {"name": whole})
    return done(request, _("Taken back."))


@gm_view
@require_POST
def objective(request: MemberRequest, quest_id: UUID, key: str) -> HttpResponse:
    notebook.set_objective(request.member, quest_id, key, **cleaned(ObjectiveForm(request.POST)))
    return done(request)


@member_view
@require_http_methods(["GET", "POST"])
def note(request: MemberRequest, model: type[Subject], subject_id: UUID) -> HttpResponse:
    if request.method == "POST":
        notebook.write_note(request.member, model, subject_id, **cleaned(NoteForm(request.POST)))
        return done(request)
    subject = visible(model, request.member, subject_id)
    own = queries.own_note(request.member, subject)
    text = own.text if own else ""
    intro = name_for(request.member, subject) if isinstance(subject, Discovery) else subject.name
    form = NoteForm(initial={"text": text, "version": version_of(text)})
    return dialog(request, form, title=_("Make a note"), intro=intro)
