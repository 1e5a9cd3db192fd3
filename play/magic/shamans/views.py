from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.access import editable
from campaigns.models import Member
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from characters.models import Character
from play.magic.models import Petition
from play.magic.shamans import actions
from play.magic.shamans.forms import SpellForm, TranceForm


def _rolls_at_once(member: Member, character: Character) -> bool:
    """With no player to wait for, the server throws, unless the GM has real dice to type in."""
    return (character.borrower or character.player) in (None, member) and not member.real_dice


@member_view
@require_POST
def ask_for_trance(request: MemberRequest, character_id: UUID) -> HttpResponse:
    actions.ask_for_trance(request.member, character_id)
    return done(request)


@gm_view
@require_http_methods(["GET", "POST"])
def meditate(request: MemberRequest, character_id: UUID) -> HttpResponse:
    member = request.member
    character = editable(Character, member, character_id)
    form = bound(TranceForm, request, rules=member.rules)
    if not form.is_bound:
        return dialog(
            request,
            form,
            title=_("%(name)s seeks a trance") % {"name": character},
            submit=_("Ask for a roll"),
        )
    actions.meditate(member, character_id, now=_rolls_at_once(member, character), **cleaned(form))
    return done(request)


@member_view
@require_http_methods(["GET", "POST"])
def cast(request: MemberRequest, character_id: UUID) -> HttpResponse:
    """A player states the goal here, and the GM then confirms the words and the difficulty here."""
    member = request.member
    character = editable(Character, member, character_id)
    asked = Petition.objects.visible_to(member).filter(character=character, kind=Petition.Kind.SPELL).first()
    words = request.GET.getlist("word") or (asked.proposal["words"] if asked else [])
    initial = {"goal": asked and asked.goal, "verbs": words, "nouns": words}
    form = bound(SpellForm, request, rules=member.rules, by_gm=member.is_gm, initial=initial)
    if not form.is_bound:
        submit = _("Ask for a roll") if member.is_gm else _("Ask the GM")
        return dialog(request, form, title=_("%(name)s's spell") % {"name": character}, submit=submit)
    if member.is_gm:
        actions.cast(member, character_id, now=_rolls_at_once(member, character), **cleaned(form))
    else:
        actions.ask_for_spell(member, character_id, **cleaned(form))
    return done(request)


@member_view
@require_POST
def leave(request: MemberRequest, character_id: UUID) -> HttpResponse:
    actions.leave_trance(request.member, character_id)
    return done(request)
