from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import editable, visible
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from characters.models import Character
from play.harm import forms, queries
from play.harm.actions import conditions as condition_actions
from play.harm.actions import damage as damage_actions
from play.harm.actions import treatments as treatment_actions
from play.harm.actions import wounds
from play.harm.choices import JOINT
from rules.errors import Refused


@member_view
@require_http_methods(["GET", "POST"])
def damage(request: MemberRequest, character_id: UUID) -> HttpResponse:
    member = request.member
    character = editable(Character, member, character_id)
    form = bound(forms.DamageForm, request, member=member, initial={"location": request.GET.get("location")})
    if request.method == "POST":
        damage_actions.hurt(member, [character_id], **cleaned(form))
        return _told(request)
    title = _("Damage to %(name)s") % {"name": character}
    return dialog(
        request, form, title=title, submit=_("Apply"), template="harm/damage.html", target=character_id
    )


@gm_view
@require_http_methods(["GET", "POST"])
def several(request: MemberRequest) -> HttpResponse:
    form = bound(forms.SeveralForm, request, member=request.member)
    if request.method == "POST":
        values = cleaned(form)
        damage_actions.hurt(request.member, values.pop("characters"), **values)
        return done(request, _("The damage is dealt."))
    intro = _("For a blast, a fall or a fire: each of them takes the same damage.")
    return dialog(request, form, title=_("Hurt several"), submit=_("Apply"), intro=intro)


@gm_view
@require_http_methods(["GET", "POST"])
def strike(request: MemberRequest, character_id: UUID) -> HttpResponse:
    character = editable(Character, request.member, character_id)
    form = bound(forms.StrikeForm, request, member=request.member, target_id=character_id)
    if request.method == "POST":
        values = cleaned(form)
        attacker, _joint, weapon = values.pop("attack").partition(JOINT)
        damage_actions.strike(request.member, character_id, attacker_id=attacker, weapon=weapon, **values)
        return _told(request)
    title = _("A hit on %(name)s") % {"name": character}
    intro = _("The sum is worked out from both sheets, and shown in the log.")
    return dialog(request, form, title=title, submit=_("Apply"), intro=intro)


def _as_stored(found: Any, character_id: UUID) -> dict[str, Any]:
    names = ("grade", "points", "location", "first_aid", "poison_difficulty")
    values = {name: getattr(found, name) for name in names}
    return values | {"to_id": character_id, "poison_every": found.poison_every or None}


@member_view
@require_safe
def wound(request: MemberRequest, character_id: UUID, number: int) -> HttpResponse:
    shown = queries.wound(request.member, character_id, number)
    found, member = shown.pop("wound"), request.member
    if member.is_gm:
        now = _as_stored(found, character_id)
        shown["correction"] = forms.CorrectionForm(member=member, initial=now)
        if shown["correction"].system.uses_infection:
            shown["nursing"] = forms.NursingForm(member=member, initial=now)
    return dialog(
        request, None, title=f"{shown['name']}: {shown['line'].name}", template="harm/wound.html", **shown
    )


@member_view
@require_POST
def lower(request: MemberRequest, character_id: UUID, number: int) -> HttpResponse:
    wounds.lower_wound(request.member, character_id, number)
    return _told(request)


@member_view
@require_POST
def remove(request: MemberRequest, character_id: UUID, number: int) -> HttpResponse:
    wounds.remove_wound(request.member, character_id, number)
    return _told(request)


@gm_view
@require_POST
def correct(request: MemberRequest, character_id: UUID, number: int) -> HttpResponse:
    now = _as_stored(queries.wound(request.member, character_id, number)["wound"], character_id)
    values = cleaned(forms.CorrectionForm(request.POST, member=request.member, initial=now))
    wounds.correct_wound(request.member, character_id, number, **values)
    return done(request, _("The wound is corrected."))


@gm_view
@require_POST
def nurse(request: MemberRequest, character_id: UUID, number: int) -> HttpResponse:
    now = _as_stored(queries.wound(request.member, character_id, number)["wound"], character_id)
    values = cleaned(forms.NursingForm(request.POST, member=request.member, initial=now))
    wounds.nurse_wound(request.member, character_id, number, **values)
    return _told(request)


@member_view
@require_POST
def heal(request: MemberRequest, character_id: UUID) -> HttpResponse:
    wounds.heal_fully(request.member, character_id)
    return _told(request)


@member_view
@require_http_methods(["GET", "POST"])
def treat(request: MemberRequest, character_id: UUID) -> HttpResponse:
    member = request.member
    character = visible(Character, member, character_id)
    treatments, title = queries.treatments(member, character), _("Treat %(name)s") % {"name": character}
    if not treatments:
        nothing = _("No treatment would help %(name)s now.") % {"name": character}
        if request.method == "POST":
            raise Refused(nothing)
        return dialog(request, None, title=title, intro=nothing, template="harm/notice.html")
    form = bound(forms.TreatmentForm, request, member=member, treatments=treatments)
    if request.method == "POST":
        values = cleaned(form)
        healer, _joint, trait = values.pop("skill").partition(JOINT)
        treatment_actions.treat(member, character_id, healer_id=healer, trait=trait, **values)
        return _told(request)
    return dialog(request, form, title=title, submit=_("Roll"))


@member_view
@require_POST
def ease(request: MemberRequest, character_id: UUID) -> HttpResponse:
    condition_actions.ease_wounds(request.member, character_id, **cleaned(forms.EaseForm(request.POST)))
    return _told(request)


@member_view
@require_POST
def cheat_death(request: MemberRequest, character_id: UUID) -> HttpResponse:
    condition_actions.cheat_death(request.member, character_id)
    return _told(request)


@gm_view
@require_http_methods(["GET", "POST"])
def conditions(request: MemberRequest, character_id: UUID) -> HttpResponse:
    form = bound(forms.ConditionsForm, request, initial=queries.conditions(request.member, character_id))
    if request.method == "POST":
        condition_actions.set_conditions(request.member, character_id, **cleaned(form))
        return _told(request)
    return dialog(request, form, title=_("Conditions"))


@gm_view
@require_POST
def confirm_death(request: MemberRequest, character_id: UUID) -> HttpResponse:
    condition_actions.confirm_death(request.member, character_id)
    return _told(request)


@gm_view
@require_POST
def spare(request: MemberRequest, character_id: UUID) -> HttpResponse:
    condition_actions.spare(request.member, character_id)
    return _told(request)


@gm_view
@require_POST
def carry_over(request: MemberRequest, character_id: UUID) -> HttpResponse:
    wounds.carry_over(request.member, character_id, discard="discard" in request.POST)
    return _told(request)


def _told(request: MemberRequest) -> HttpResponse:
    """The toast gives what the log says, since a sheet has no log in sight."""
    return done(request, queries.just_logged(request.member))
