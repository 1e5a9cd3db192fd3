from collections.abc import Callable
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from characters.models import Character
from rules.errors import Refused
from settings.models import Article
from transfer.reuse import actions, queries, selection
from transfer.reuse.forms import CopyForm, StartForm

#: Messages travel in a cookie. The log has them whole.
REMARKS_SHOWN, REMARK_LENGTH = 3, 300


@require_http_methods(["GET", "POST"])
@gm_view
def campaign(request: MemberRequest) -> HttpResponse:
    form = bound(StartForm, request)
    if request.method == "POST":
        founder = actions.start_from(request.member, **cleaned(form))
        return done(request, go_to=reverse("table:home", args=[founder.campaign_id]))
    title = _("Start a campaign from %(campaign)s") % {"campaign": request.member.campaign}
    intro = _("The players, their characters and notes, the sessions and the log stay behind.")
    return dialog(request, form, title=title, intro=intro, submit=_("Create the campaign"))


@require_http_methods(["GET", "POST"])
@member_view
def character(request: MemberRequest, character_id: UUID) -> HttpResponse:
    member = request.member
    row = queries.character_to_copy(member, character_id)
    needs = selection.of_character(member, row, with_needs=member.is_gm).needs()
    intro = _("Wounds, effects and history stay behind. You take only what you can see on the sheet.")
    if member.is_gm:
        intro = _("Wounds, effects and history stay behind. An NPC arrives hidden from the players.")
    return _copy(request, row, actions.copy_character, page="characters:sheet", needs=needs, intro=intro)


@require_http_methods(["GET", "POST"])
@member_view
def article(request: MemberRequest, article_id: UUID) -> HttpResponse:
    row = queries.article_to_copy(request.member, article_id)
    needs = selection.of_article(request.member, row, with_needs=True).needs()
    intro = _("It arrives with its secrets and pictures, hidden from the players.")
    return _copy(request, row, actions.copy_article, page="world:article", needs=needs, intro=intro)


def _copy(
    request: MemberRequest,
    row: Character | Article,
    action: Callable[..., actions.Copied],
    *,
    page: str,
    needs: list[str],
    intro: str,
) -> HttpResponse:
    if request.previewer:
        # The choices would be the player's other campaigns, which are none of this GM's business.
        raise Refused(_("You are only looking through a player's eyes. Go back to the GM's view first."))
    seats = list(queries.seats_for(request.member, row))
    form = bound(CopyForm, request, seats=seats, needs=", ".join(needs))
    if request.method != "POST":
        title = _("Copy %(name)s to another campaign") % {"name": row}
        if not seats:
            return dialog(request, None, title=title, template="transfer/nowhere_to_copy.html")
        return dialog(request, form, title=title, intro=intro, submit=_("Make the copy"))
    copied = action(request.member, row.pk, **cleaned(form))
    messages.success(request, _("This is the copy, in %(campaign)s.") % {"campaign": copied.row.campaign})
    for remark in copied.remarks[-REMARKS_SHOWN:]:
        messages.info(request, Truncator(remark).chars(REMARK_LENGTH))
    return done(request, go_to=reverse(page, args=[copied.row.campaign_id, copied.row.pk]))
