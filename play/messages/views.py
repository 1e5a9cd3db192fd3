from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import visible
from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import cleaned, dialog, done
from play.messages import actions, queries
from play.messages.forms import MAX_MESSAGE, MessageForm
from play.messages.models import Whisper


@member_view
@require_POST
def say(request: MemberRequest) -> HttpResponse:
    asked = cleaned(MessageForm(request.POST))
    actions.say(request.member, **asked)
    # A reply may be sent from a page that has no log to show it.
    return done(request, _("Sent.") if asked["answers"] else "")


@member_view
@require_safe
def reply(request: MemberRequest, whisper_id: UUID) -> HttpResponse:
    member = request.member
    whisper = visible(Whisper, member, whisper_id)
    return dialog(
        request,
        None,
        title=whisper.label,
        intro=whisper.text,
        template="messages/reply.html#dialog",
        reply=queries.reply_values(member, whisper, queries.members(member.viewer)),
        most=MAX_MESSAGE,
    )
