from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_GET, require_POST

from campaigns.access import editable, visible
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done, page
from characters.building.picker import trait_names
from characters.models import Character
from characters.queries import absentees, active_party
from play.experience import actions, advances, forms, queries


@require_GET
@member_view
def account(request: MemberRequest, character_id: UUID) -> HttpResponse:
    character = editable(Character, request.member, character_id)
    return page(request, "experience/account.html", queries.account(request.member, character))


@gm_view
def award(request: MemberRequest, character_id: UUID | None = None) -> HttpResponse:
    """To one character, or to the whole party."""
    member = request.member
    characters = [visible(Character, member, character_id)] if character_id else active_party(member)
    absent = () if character_id else absentees(member)
    form = bound(
        forms.AwardForm, request, characters=characters, usual=member.rules.ep_per_session, absent=absent
    )
    if request.method == "POST":
        reason = cleaned(form)["reason"]
        actions.award(member, form.amounts(), reason=reason)
        return done(request, _("Awarded."))
    return dialog(request, form, title=_("Award experience points"), submit=_("Award"))


@require_GET
@member_view
def choose(request: MemberRequest, character_id: UUID) -> HttpResponse:
    member = request.member
    names = trait_names(member, editable(Character, member, character_id))
    form = forms.WantedForm(rules=member.rules)
    return dialog(
        request,
        form,
        title=_("Something new"),
        template="experience/choose.html",
        names=names,
        character_id=character_id,
    )


@member_view
def advance(request: MemberRequest, character_id: UUID) -> HttpResponse:
    member = request.member
    character = editable(Character, member, character_id)
    wanted = cleaned(forms.WantedForm(request.GET, rules=member.rules))
    step = advances.next_step(member, character, **wanted, related=request.GET.get("related", ""))
    form = bound(
        forms.AdvanceForm, request, member=member, step=step, attributes=queries.attributes(member, character)
    )
    if request.method == "POST":
        at_once = actions.advance(member, character_id, **wanted, **cleaned(form))
        return done(request, _("It is on the sheet.") if at_once else _("Sent to the GM."))
    return dialog(
        request,
        form,
        title=advances.in_words(step.trait.kind, step.trait.name, step.level, member.rules),
        submit=pgettext("to improve a trait", "Advance")
        if member.is_gm or not step.needs_approval
        else _("Ask the GM"),
        template="experience/advance.html",
        cost=step.cost,
    )


@require_POST
@member_view
def grant(request: MemberRequest, purchase_id: UUID) -> HttpResponse:
    actions.grant(request.member, purchase_id, **cleaned(forms.GrantForm(request.POST)))
    return done(request, _("Granted."))


@require_POST
@member_view
def drop(request: MemberRequest, purchase_id: UUID) -> HttpResponse:
    actions.drop(request.member, purchase_id)
    return done(request, _("Declined.") if request.member.is_gm else _("Withdrawn."))


@require_POST
@member_view
def buy_ep(request: MemberRequest, character_id: UUID) -> HttpResponse:
    actions.buy_ep(request.member, character_id)
    return done(request, _("Traded."))


@require_POST
@member_view
def buy_point(request: MemberRequest, character_id: UUID) -> HttpResponse:
    actions.buy_point(request.member, character_id)
    return done(request, _("Traded."))
