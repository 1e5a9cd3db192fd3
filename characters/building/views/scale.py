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
from characters.building.actions import asking, resizing, stamina
from characters.building.forms import scale as forms
from characters.models import Character
from characters.registries import why_locked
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
    """On a locked sheet, the same form asks the GM."""
    member = request.member
    character, rules = editable(Character, member, character_id), member.rules
    form_class = forms.WordedSizeForm if rules.sizes_in_words else forms.NumberedSizeForm
    form = bound(form_class, request, character=character, rules=rules)
    must_ask = bool(why_locked(member, character))
    if request.method == "POST":
        cleaned(form)
        (asking.ask_for_size if must_ask else resizing.resize)(member, character_id, **form.columns())
        return done(request, _("Sent to the GM.") if must_ask else "")
    title = _("How big is %(name)s?") % {"name": character}
    return dialog(request, form, title=title, submit=_("Ask the GM") if must_ask else "")


@member_view
def spend_stamina(request: MemberRequest, character_id: UUID) -> HttpResponse:
    character, form = editable(Character, request.member, character_id), bound(forms.StaminaForm, request)
    if request.method == "POST":
        stamina.spend_stamina(request.member, character_id, **cleaned(form))
        return done(request, _("Spent."))
    factor = sizes.factor_of(character, request.member)
    sized = _("Give what it would cost a human. At this size it costs ×%(factor)s.")
    intro = "" if factor == 1 else sized % {"factor": calculator.figure(factor)}
    return dialog(request, form, title=_("Spend stamina"), intro=intro, submit=_("Spend"))
