from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Campaign
from campaigns.web.fields import LevelField
from play.clock.models import MAX_EVERY, UNITS
from play.clock.passing import Rolling
from play.clock.queries import Convalescent
from rules.calendar import MAX_WORD, MAX_YEAR, Calendar, Date, Every, Unit, read_months
from rules.clock import MAX_ADVANCE, WEEK
from rules.errors import Refused
from rules.ruleset import Ruleset
from rules.wounds.health import DAY, HOUR, Care
from rules.wounds.systems import infects

EVERYONE = "everyone"


class GoOnForm(forms.Form):
    rolling = forms.TypedChoiceField(
        label=_("When a roll falls due"),
        choices=[
            (Rolling.NPCS.value, _("Roll for NPCs, and stop for the players")),
            (Rolling.NOBODY.value, _("Stop, and ask for it")),
            (Rolling.ALL.value, _("Roll them all, and report")),
        ],
        coerce=Rolling,
        empty_value=Rolling.NPCS,
        initial=Rolling.NPCS.value,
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

    def offer(self, activities: Sequence[str]) -> None:
        """Only a table whose tracks recover by an activity is asked for one."""
        if activities:
            choices = [("", _("Nothing in particular")), *((each, each) for each in activities)]
            self.fields["activity"] = forms.ChoiceField(label=_("Spent on"), choices=choices, required=False)
            self.order_fields([*self.field_order, "activity"])


class RepeatsForm(forms.Form):
    interval = forms.IntegerField(label=_("Every"), min_value=1, max_value=MAX_EVERY, required=False)
    unit = forms.ChoiceField(label=_("Counted in"), choices=UNITS, initial=Unit.DAY.value, required=False)

    def every(self) -> Every | None:
        interval = self.cleaned_data["interval"]
        return Every(interval, Unit(self.cleaned_data["unit"] or Unit.DAY)) if interval else None


class CalendarForm(forms.Form):
    day = forms.IntegerField(label=_("Day"), min_value=1, initial=1)
    month = forms.CharField(label=_("Month"), max_length=MAX_WORD, initial="1")
    year = forms.IntegerField(label=_("Year"), min_value=-MAX_YEAR, max_value=MAX_YEAR)
    months = forms.CharField(
        label=_("The world's own months"),
        help_text=_("One to a line, with its days: “Thaw, 28”. Leave this empty for the real calendar."),
        widget=forms.Textarea(attrs={"rows": 4}),
        required=False,
    )
    era = forms.CharField(
        label=_("After the year"), help_text=_("Such as “AR”."), max_length=MAX_WORD, required=False
    )

    @staticmethod
    def stored(campaign: Campaign) -> dict[str, Any]:
        if not isinstance(calendar := campaign.dates, Calendar):
            return {}
        today = calendar.date_at(campaign.clock)
        return today._asdict() | {
            "month": calendar.month_names[today.month - 1],
            "months": "\n".join(f"{each.name}, {each.days}" for each in calendar.months),
            "era": calendar.era,
        }

    def calendar(self) -> Calendar:
        """One that begins today."""
        values = self.cleaned_data
        blank = Calendar(year=1, months=read_months(values["months"]), era=values["era"])
        names = [name.casefold() for name in blank.month_names]
        numbers = {str(number): number for number in range(1, len(names) + 1)}
        month = (numbers | dict(zip(names, numbers.values(), strict=True))).get(values["month"].casefold())
        if month is None:
            listed = ", ".join(blank.month_names)
            raise Refused(_("Month: give its number, or one of %(names)s.") % {"names": listed})
        return blank.making_it(Date(values["year"], month, values["day"]), now=0)


class CareForm(forms.Form):
    """Two fields for everyone at once, and two for each character."""

    def __init__(self, *data: Any, people: Sequence[Convalescent], rules: Ruleset, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        self.people, self.rules = people, rules
        self._add_row(EVERYONE, blank=str(_("As below")))
        for person in people:
            self._add_row(person.id, care=person.care.value, level=person.surroundings)

    def _add_row(self, key: object, *, care: str = "", level: int | None = None, blank: str = "") -> None:
        cares = [(each.value, each.label) for each in Care]
        self.fields[f"care-{key}"] = forms.TypedChoiceField(
            label=_("Care"),
            choices=[("", blank), *cares] if blank else cares,
            coerce=Care,
            initial=care,
            required=False,
        )
        if infects(self.rules):
            self.fields[f"surroundings-{key}"] = LevelField(
                self.rules.ladder, label=_("Infection difficulty"), initial=level, blank=blank, required=False
            )

    def everyone(self) -> list[forms.BoundField]:
        return self._row(EVERYONE)

    def rows(self) -> list[tuple[Convalescent, list[forms.BoundField]]]:
        return [(each, self._row(each.id)) for each in self.people]

    def _row(self, key: object) -> list[forms.BoundField]:
        return [field for field in self if field.name.endswith(f"-{key}")]

    def choices(self) -> dict[UUID, tuple[Care, int | None]]:
        """Anyone who arrived since the form was drawn is left as they are."""
        return {
            each.id: (care, self._chosen("surroundings", each))
            for each in self.people
            if (care := self._chosen("care", each))
        }

    def _chosen(self, field: str, person: Convalescent) -> Any:
        for_all = self.cleaned_data.get(f"{field}-{EVERYONE}")
        return self.cleaned_data.get(f"{field}-{person.id}") if for_all in (None, "") else for_all
