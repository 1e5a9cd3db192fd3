from collections.abc import Collection, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.texts import version_of
from play.possessions.forms import TakerField
from rules import money
from story.loot.actions import Way
from story.loot.queries import Thing


class LootForm(forms.Form):
    to = TakerField(label=_("To"))

    def __init__(self, *data: Any, things: Sequence[Thing], as_money: Collection[str]) -> None:
        super().__init__(*data)
        # Named for their things, not their places: the scene may be edited while this is open.
        self.things = {f"way-{version_of(each.name)}": each for each in things if not each.is_handed_out}
        for field, thing in self.things.items():
            self.fields[field] = forms.ChoiceField(
                label=f"{money.written(thing.number)} {thing.name}",
                choices=[*Way.choices, ("", _("Not now"))],
                initial=Way.MONEY if thing.name in as_money else Way.GEAR,
                required=False,
                widget=forms.RadioSelect({"class": "segmented"}),
            )

    def ways(self) -> dict[str, str]:
        return {thing.name: way for field, thing in self.things.items() if (way := self.cleaned_data[field])}
