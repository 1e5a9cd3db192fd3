from dataclasses import replace
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.access import visible
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from characters.models import Character
from play.contests import actions
from play.contests.forms import ContestForm, HelpForm
from play.rolls.queries import choices
from play.rolls.views.real_dice import rolled, strip_for, typed_in, wants_strip


@gm_view
@require_http_methods(["GET", "POST"])
def begin(request: MemberRequest) -> HttpResponse:
    member = request.member
    form = bound(ContestForm, request, member=member)
    if request.method == "POST":
        cleaned(form)
        actions.begin_contest(member, **form.terms())
        return done(request, _("The contest is on the table."))
    return dialog(
        request,
        form,
        title=_("Begin a contest"),
        intro=_("A haggle, a chase or a debate: opposed rolls, until one side has scored enough."),
        submit=_("Begin"),
        template="contests/begin.html",
        trait_names=choices.trait_names(member, choices.present_characters(member)),
    )


@gm_view
@require_POST
def end(request: MemberRequest, contest_id: UUID) -> HttpResponse:
    actions.end_contest(request.member, contest_id)
    return done(request, _("The contest is off the table."))


@member_view
@require_http_methods(["GET", "POST"])
def lend_a_hand(request: MemberRequest, character_id: UUID) -> HttpResponse:
    member = request.member
    helped = visible(Character, member, character_id)
    form = bound(HelpForm, request, member=member, helped=helped)
    if request.method == "POST":
        cleaned(form)
        if wants_strip(request) and (strip := strip_for(request, form.attempt())):
            return strip
        attempt = replace(form.attempt(), typed=typed_in(request))
        return rolled(request, actions.lend_a_hand(member, character_id, attempt))
    words = {"name": helped, "level": member.rules.ladder.name(0)}
    return dialog(
        request,
        form,
        title=_("Help %(name)s") % words,
        intro=_("Roll %(level)s or better, and %(name)s gets +1 on their next roll.") % words,
        submit=_("Roll"),
        template="contests/help.html",
        trait_names=choices.trait_names(member, form.helpers),
    )
