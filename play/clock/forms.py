from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import LevelField
from play.clock.passing import Rolling
from play.clock.queries import Convalescent
from rules.clock import MAX_ADVANCE, WEEK
from rules.ruleset import Ruleset
from rules.wounds.health import DAY, HOUR, Care
from rules.wounds.systems import wound_system


class GoOnForm(forms.Form):
    rolling = forms.TypedChoiceField(
        label=_("When a roll falls due"),
        choices=[
            (Rolling.NOBODY.value, _("Stop, and ask for it")),
            (Rolling.NPCS.value, _("Roll for NPCs, and stop for the players")),
            (Rolling.ALL.value, _("Roll them all, and report")),
        ],
        coerce=Rolling,
        empty_value=Rolling.NOBODY,
        initial=Rolling.NOBODY.value,
        widget=forms.RadioSelect,
        required=False,
    )


class AdvanceForm(GoOnForm):
    count = forms.IntegerField(label=_("How long"), min_value=1, max_value=MAX_ADVANCE, initial=1)
    unit = forms.TypedChoiceField(
        label=_("Counted in"),
        choices=[
            (1, _("Minutes")),
            (HOUR, _("Hours")),
            (DAY, _("Days")),
            (WEEK, _("Weeks")),
        ],
        coerce=int,
        initial=DAY,
        widget=forms.RadioSelect(attrs={"class": "segmented"}),
    )

    field_order = ["count", "unit"]


class CareForm(forms.Form):
    """Two fields for each character."""

    def __init__(self, *data: Any, people: Sequence[Convalescent], rules: Ruleset, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        self.people = people
        for person in people:
            self.fields[f"care-{person.id}"] = forms.TypedChoiceField(
                label=_("Care"),
                choices=[(care.value, care.label) for care in Care],
                coerce=Care,
                initial=person.care.value,
                required=False,
            )
            if wound_system(rules).uses_infection and rules.infection:
                self.fields[f"surroundings-{person.id}"] = LevelField(
                    rules.ladder, label=_("Infection difficulty"), initial=person.surroundings, required=False
                )

    def rows(self) -> list[tuple[Convalescent, list[forms.BoundField]]]:
        return [
            (each, [field for field in self if field.name.endswith(str(each.id))]) for each in self.people
        ]

    def choices(self) -> dict[UUID, tuple[Care, int | None]]:
        """Anyone who arrived since the form was drawn is left as they are."""
        values = self.cleaned_data
        return {
            each.id: (care, values.get(f"surroundings-{each.id}"))
            for each in self.people
            if (care := values[f"care-{each.id}"])
        }
