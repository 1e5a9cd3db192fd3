from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from characters.forms import EditForm, SumField
from characters.models import Character, Gear, Pool
from play.possessions import moving, queries
from play.possessions.models import MAX_GAP, MAX_REASON, MAX_REPEATS, Period

#: Stands for the party's stash, where a character's id could.
PARTY = "party"


class TakerField(forms.UUIDField):
    """Its value comes from the button that was pressed. The stash is None."""

    widget = forms.HiddenInput

    def clean(self, value: Any) -> UUID | None:
        return None if value == PARTY else super().clean(value)


class HandOverForm(forms.Form):
    #: Any id is let through, so that the action can say that someone else was quicker.
    thing = forms.UUIDField(label=_("What"), error_messages={"required": _("Choose what to hand over.")})
    amount = SumField(label=_("How many"), min_value=1, initial=1)
    reason = forms.CharField(label=_("What for"), max_length=MAX_REASON, required=False)
    to = TakerField(label=_("To"))

    def __init__(self, *data: Any, things: Sequence[Gear | Pool], chosen: str = "") -> None:
        super().__init__(*data)
        self.things = [each for each in things if str(each.pk) == chosen] or things
        labels = [(each.pk, moving.lot_in_words(each, queries.count_of(each))) for each in self.things]
        self.fields["thing"].widget = forms.RadioSelect(choices=labels)
        self.fields["thing"].initial = self.things[0].pk if len(self.things) == 1 else None


class SplitForm(forms.Form):
    amount = SumField(label=_("Amount to split"), min_value=1)
    among = forms.TypedMultipleChoiceField(label=_("Among"), coerce=UUID, widget=forms.CheckboxSelectMultiple)

    def __init__(
        self, *data: Any, pool: Pool, party: Sequence[Character], present: Sequence[Character]
    ) -> None:
        super().__init__(*data)
        fields: dict[str, Any] = self.fields
        fields["amount"].initial = max(pool.amount, 0) or None
        fields["among"].choices = [(each.pk, each.name) for each in party]
        fields["among"].initial = [each.pk for each in present]


def _signed_amount() -> SumField:
    """It has a whole keyboard, since a phone's keypad has no minus."""
    widget = forms.TextInput({"autocomplete": "off"})
    return SumField(label=_("Amount"), widget=widget, help_text=_("With a minus for money that goes out."))


class LineForm(forms.Form):
    amount = SumField(label=_("Amount"))
    reason = forms.CharField(label=_("Reason"), max_length=MAX_REASON)
    pool = forms.CharField(label=_("Currency"), max_length=120)
    #: Sent by the "Money out" button, for a keypad that has no minus.
    out = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def __init__(self, *data: Any, member: Member, chosen: str = "", **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        pools, field = queries.party_pools(member), self.fields["pool"]
        names = [each.name for each in pools if each.is_money]
        if not names:
            names = [member.rules.currency] if member.rules.currency else []
            names += [each.name for each in pools if not (member.is_gm or each.name in names)]
        #: A player has nothing to write in until the GM has said what money is.
        self.is_usable = member.is_gm or bool(names)
        field.initial = next(
            (each.name for each in pools if str(each.pk) == chosen), names[0] if names else ""
        )
        if member.is_gm and (chosen == "new" or not names):
            field.initial, field.help_text = "", _("What money is called, such as Credits.")
        elif len(names) > 1:
            field.widget = forms.Select(choices=[(name, name) for name in names])
        else:
            field.widget = forms.HiddenInput()

    def clean(self) -> None:
        values = self.cleaned_data
        if values.pop("out", False) and values.get("amount"):
            values["amount"] = -abs(values["amount"])


class CorrectionForm(EditForm):
    amount = _signed_amount()
    reason = forms.CharField(label=_("Reason"), max_length=MAX_REASON)


def _gap(label: Any, **arguments: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=1, max_value=MAX_GAP, **arguments)


def _times(label: Any) -> forms.IntegerField:
    hint = _("Left empty, it goes on until it is stopped.")
    return forms.IntegerField(label=label, min_value=1, max_value=MAX_REPEATS, required=False, help_text=hint)


class NewPaymentForm(LineForm):
    every = _gap(_("Every"), initial=1)
    unit = forms.ChoiceField(label=_("Counted in"), choices=Period, initial=Period.MONTH)
    first_in = _gap(
        _("Days until the first"), required=False, help_text=_("Left empty, it is one whole period.")
    )
    times = _times(_("Number of payments"))


class PaymentForm(CorrectionForm):
    every = _gap(_("Every"))
    unit = forms.ChoiceField(label=_("Counted in"), choices=Period)
    left = _times(_("Payments still to come"))
