from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from play.tracks import actions, queries
from play.tracks.forms import MarkForm
from rules.own_rules.words import describe_track


@require_http_methods(["GET", "HEAD", "POST"])
@member_view
def mark(request: MemberRequest, track_id: UUID, character_id: UUID | None = None) -> HttpResponse:
    member, form = request.member, bound(MarkForm, request)
    if request.method == "POST":
        actions.mark_track(member, character_id, track_id, **cleaned(form))
        return done(request)
    held = actions.track_of(member, character_id, track_id)
    return dialog(
        request,
        form,
        title=f"{held.character or _('The party')} · {held.track}",
        intro=held.track.definition.text,
        submit=_("Change"),
        template="tracks/mark.html",
        track=queries.track_values(member, held),
        lines=describe_track(held.track.definition, member.rules),
    )
