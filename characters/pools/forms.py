from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from characters.forms import EditForm, NumberField
from characters.models.pool import MAX_AMOUNT


class AdjustForm(forms.Form):
    by = forms.IntegerField(label=_("Amount"), min_value=-MAX_AMOUNT, max_value=MAX_AMOUNT)


class PoolForm(EditForm):
    name = forms.CharField(label=_("Name"), max_length=120)
    amount = NumberField(label=_("Amount"), min_value=0, max_value=MAX_AMOUNT)
    capacity = NumberField(
        label=_("When full"),
        min_value=0,
        max_value=MAX_AMOUNT,
        empty=None,
        help_text=_("Refilling goes up to this."),
    )
    of_party = forms.BooleanField(label=_("The whole party shares it"), required=False)

    def __init__(
        self, *data: Any, offers_party: bool = False, is_money: bool = False, **arguments: Any
    ) -> None:
        self.offers_party, self.is_money = offers_party, is_money
        super().__init__(*data, **arguments)

    def fit(self) -> None:
        self.keep(of_party=self.offers_party, amount=not self.is_money, capacity=not self.is_money)
