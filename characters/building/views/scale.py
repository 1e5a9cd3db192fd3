from functools import partial
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET

from campaigns.access import editable
from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from characters.building import calculator, sizes
from characters.building import scale_forms as forms
from characters.models import Character
from rules.errors import Refused


@require_GET
@member_view
def calculate(request: MemberRequest) -> HttpResponse:
    """The whole page; or the answer to the one form named in `sum`."""
    rules = request.member.rules
    sums: dict[str, Any] = {
        "creature": (forms.CreatureForm, calculator.creature),
        "thing": (forms.ThingForm, calculator.thing),
        "match_up": (partial(forms.MatchUpForm, ladder=rules.ladder), calculator.match_up),
    }
    if (name := request.GET.get("sum", "")) in sums:
        form_class, work_out = sums[name]
        try:
            context = {name: work_out(rules, **cleaned(form_class(request.GET)))}
        except Refused as refusal:
            return render(request, "building/scale.html#refusal", {"refusal": refusal})
        return render(request, f"building/scale.html#{name}", context)
    blank = {f"{name}_form": form_class() for name, (form_class, _work_out) in sums.items()}
    return render(request, "building/scale.html", blank | {"chart": calculator.chart(rules)})


@member_view
def resize(request: MemberRequest, character_id: UUID) -> HttpResponse:
    character, rules = editable(Character, request.member, character_id), request.member.rules
    form_class = forms.WordedSizeForm if rules.sizes_in_words else forms.NumberedSizeForm
    form = bound(form_class, request, character=character, rules=rules)
    if request.method == "POST":
        cleaned(form)
        sizes.resize(request.member, character_id, **form.columns())
        return done(request)
    return dialog(request, form, title=_("How big is %(name)s?") % {"name": character})


@member_view
def spend_stamina(request: MemberRequest, character_id: UUID) -> HttpResponse:
    character = editable(Character, request.member, character_id)
    form = bound(forms.StaminaForm, request, member=request.member, character=character)
    if request.method == "POST":
        values = cleaned(form)
        sizes.spend_stamina(request.member, values["pool"].pk, effort=values["effort"])
        return done(request, _("Spent."))
    if not form.fields["pool"].queryset:
        raise Refused(_("Add a pool such as “Stamina” to the sheet first."))
    intro = _("At this size, effort costs ×%(factor)s.") % {
        "factor": calculator.figure(sizes.factor_of(character, request.member))
    }
    return dialog(request, form, title=_("Spend stamina"), intro=intro, submit=_("Spend"))
