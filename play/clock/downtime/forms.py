from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.web.fields import LevelField
from characters.models import Character, Pool
from characters.models.character import OUT_OF_TIME
from play.clock.downtime.actions import Changes
from play.clock.models import MAX_DOWNTIME_TEXT, MAX_EVERY, Countdown, Downtime
from play.rolls.attempts import Attempt
from play.rolls.forms.fields import trait_field
from rules.clock import WEEK
from rules.countdowns import MAX_SIZE
from rules.wounds.health import DAY, HOUR

UNITS = [(HOUR, _("Hours")), (DAY, _("Days")), (WEEK, _("Weeks"))]


def _long_text(label: Any, **arguments: Any) -> forms.CharField:
    widget = forms.Textarea(attrs={"rows": 3})
    return forms.CharField(label=label, max_length=MAX_DOWNTIME_TEXT, widget=widget, **arguments)


class PlanForm(forms.Form):
    text = _long_text(_("What they do"))
    count = forms.IntegerField(label=_("For how long"), min_value=1, max_value=MAX_EVERY, initial=1)
    unit = forms.TypedChoiceField(
        label=_("Counted in"),
        choices=UNITS,
        coerce=int,
        initial=WEEK,
        widget=forms.RadioSelect(attrs={"class": "segmented"}),
    )
    private = forms.BooleanField(label=_("Tell only the GM"), required=False)

    def __init__(self, *data: Any, member: Member, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        party = Character.objects.visible_to(member).filter(is_npc=False, is_template=False)
        party = party.exclude(status__in=OUT_OF_TIME)
        self.fields["character"] = forms.ModelChoiceField(
            party if member.is_gm else party.filter(Character.played_by(member)),
            label=_("Who"),
            empty_label=None,
            error_messages={"required": _("Choose or make a character first.")},
        )
        self.order_fields(["character"])


class AnswerForm(forms.Form):
    reply = _long_text(_("What comes of it"), required=False)
    count = forms.IntegerField(label=_("It takes"), min_value=0, max_value=MAX_EVERY, required=False)
    unit = forms.TypedChoiceField(label=_("Counted in"), choices=UNITS, coerce=int, required=False)
    roll = trait_field(_("Skill or attribute"))
    amount = forms.IntegerField(
        label=_("Add, or take away"), min_value=-(10**12), max_value=10**12, required=False
    )
    steps = forms.IntegerField(
        label=_("Steps"), min_value=-MAX_SIZE, max_value=MAX_SIZE, initial=1, required=False
    )
    trait = trait_field(_("Set a trait"))

    def __init__(self, *data: Any, member: Member, plan: Downtime) -> None:
        super().__init__(*data)
        unit = next((each for each in (WEEK, DAY) if plan.minutes % each == 0), HOUR)
        self.fields["count"].initial, self.fields["unit"].initial = plan.minutes // unit, unit
        ladder = member.rules.ladder
        self.fields["difficulty"] = LevelField(ladder, label=_("Difficulty"), initial=0, required=False)
        self.fields["level"] = LevelField(ladder, label=_("Its new level"), initial=0, required=False)
        pools = Pool.objects.visible_to(member).filter(Q(character=plan.character) | Q(character=None))
        self.fields["pool"] = forms.ModelChoiceField(pools, label=_("Money or points"), required=False)
        self.fields["countdown"] = forms.ModelChoiceField(
            Countdown.objects.visible_to(member), label=_("Countdown"), required=False
        )

    def clean(self) -> None:
        values = self.cleaned_data
        if bool(values.get("pool")) != bool(values.get("amount")) and not self.errors:
            raise forms.ValidationError(_("To change money or points, choose which, and give an amount."))

    def terms(self) -> dict[str, Any]:
        values = self.cleaned_data
        changes = Changes(
            roll=Attempt(trait=values["roll"], difficulty=values["difficulty"]) if values["roll"] else None,
            pool=(values["pool"].pk, values["amount"]) if values["pool"] else None,
            countdown=(values["countdown"].pk, values["steps"] or 1) if values["countdown"] else None,
            trait=(values["trait"], values["level"] or 0) if values["trait"] else None,
        )
        minutes = None if values["count"] is None else values["count"] * (values["unit"] or DAY)
        return {"reply": values["reply"], "minutes": minutes, "changes": changes}
