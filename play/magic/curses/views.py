from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.access import editable, visible
from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from play.magic import actions as magic_actions
from play.magic import energy
from play.magic.curses import actions, forms, queries
from play.magic.models import Curse, Petition, SavedSpell
from rules.magic.curses import Spell, cost_of


@gm_view
@require_http_methods(["GET", "POST"])
def build(request: MemberRequest, spell_id: UUID | None = None) -> HttpResponse:
    initial = {}
    if spell_id:
        initial = forms.SpellForm.values_of(visible(SavedSpell, request.member, spell_id).spell)
    elif model := request.GET.get("like"):
        initial = forms.SpellForm.values_of(queries.spell_named(request.member, model)) | {"name": ""}
    form = bound(forms.SpellForm, request, initial=initial)
    if not form.is_bound:
        return dialog(request, form, title=_("Build a spell"), template="magic/build.html")
    cleaned(form)
    actions.save_spell(request.member, form.spell(), spell_id=spell_id)
    return done(request)


@gm_view
@require_safe
def price_spell(request: MemberRequest) -> HttpResponse:
    form = forms.SpellForm(request.GET)
    form.is_valid()
    spell = form.spell()
    return render(
        request, "magic/cost.html", {"cost": cost_of(spell), "least": cost_of(spell, spell.props).value}
    )


@gm_view
@require_POST
def remove(request: MemberRequest, spell_id: UUID) -> HttpResponse:
    actions.remove_spell(request.member, spell_id)
    return done(request, _("Struck from the spellbook."))


@member_view
@require_http_methods(["GET", "POST"])
def cast(request: MemberRequest, petition_id: UUID | None = None) -> HttpResponse:
    """A player proposes a casting here, and the GM confirms it, or casts one outright."""
    member = request.member
    proposal = editable(Petition, member, petition_id).proposal if petition_id else request.GET.dict()
    spell = queries.spell_named(member, proposal.get("spell", ""))
    form = bound(forms.CastingForm, request, member=member, spell=spell, initial=_initial(spell, proposal))
    if not form.is_bound:
        submit = _("Cast it") if member.is_gm else _("Ask the GM")
        return dialog(request, form, title=_(spell.name), submit=submit, template="magic/cast.html")
    difficulty = cleaned(form).get("difficulty")
    if member.is_gm:
        actions.cast(member, form.casting(), difficulty=difficulty, petition_id=petition_id)
    else:
        actions.propose(member, form.casting())
    return done(request)


def _initial(spell: Spell, proposal: dict[str, Any]) -> dict[str, Any]:
    victims = proposal.get("victims")
    return proposal | ({"victims": victims[0]} if isinstance(victims, list) and not spell.targets else {})


@member_view
@require_safe
def price_casting(request: MemberRequest) -> HttpResponse:
    spell = queries.spell_named(request.member, request.GET.get("spell", ""))
    form = forms.CastingForm(request.GET, member=request.member, spell=spell)
    form.is_valid()
    return render(request, "magic/cost.html", queries.reckoning(request.member, form.casting()))


@member_view
@require_POST
def end(request: MemberRequest, curse_id: UUID) -> HttpResponse:
    actions.end_curse(request.member, curse_id)
    return done(request, _("Ended."))


@gm_view
@require_http_methods(["GET", "POST"])
def break_magic(request: MemberRequest, curse_id: UUID) -> HttpResponse:
    curse = visible(Curse, request.member, curse_id)
    form = bound(forms.BreakingForm, request, member=request.member)
    if not form.is_bound:
        return dialog(request, form, title=_("Break %(curse)s") % {"curse": curse}, submit=_("Try it"))
    actions.break_magic(request.member, curse_id, **cleaned(form))
    return done(request)


@gm_view
@require_http_methods(["GET", "POST"])
def strain(request: MemberRequest, curse_id: UUID) -> HttpResponse:
    curse = visible(Curse, request.member, curse_id)
    form = bound(forms.StrainForm, request, member=request.member, usual=curse.willpower)
    if not form.is_bound:
        title = _("%(name)s fights %(curse)s") % {"name": curse.victim, "curse": curse}
        return dialog(request, form, title=title, submit=_("Ask for a roll"))
    actions.strain(request.member, curse_id, **cleaned(form))
    return done(request)


@gm_view
@require_http_methods(["GET", "POST"])
def set_energy(request: MemberRequest, character_id: UUID) -> HttpResponse:
    form = bound(forms.EnergyForm, request)
    if not form.is_bound:
        return dialog(request, form, title=energy.pool_name(request.member.rules))
    magic_actions.set_energy(request.member, character_id, **cleaned(form))
    return done(request)
