from datetime import time
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.models import Campaign
from play.clock.forms import RepeatsForm
from play.clock.models import MAX_EVERY, MAX_NAME, UNITS, Reminder
from rules.calendar import MAX_YEAR, Calendar, Date, Every, Unit
from rules.wounds.health import DAY, HOUR


class ReminderForm(RepeatsForm):
    """Its time is a span from now, or else a date."""

    name = forms.CharField(label=_("Remind me that"), max_length=MAX_NAME)
    wait = forms.IntegerField(
        label=pgettext_lazy("how long from now", "In"), min_value=1, max_value=MAX_EVERY, required=False
    )
    wait_unit = forms.ChoiceField(
        label=_("Counted in"), choices=UNITS, initial=Unit.DAY.value, required=False
    )
    day = forms.IntegerField(label=_("Day"), min_value=1, required=False)
    time = forms.TimeField(
        label=_("Time"), widget=forms.TimeInput(attrs={"type": "time"}, format="%H:%M"), required=False
    )
    stops = forms.BooleanField(label=_("Stop the clock at it"), initial=True, required=False)
    is_open = forms.BooleanField(label=_("Players can see it"), required=False)

    def __init__(
        self, *data: Any, campaign: Campaign, reminder: Reminder | None = None, **arguments: Any
    ) -> None:
        super().__init__(*data, **arguments)
        self.campaign, dates = campaign, campaign.dates
        if isinstance(dates, Calendar):
            months = list(enumerate(dates.month_names, 1))
            self.fields["month"] = forms.TypedChoiceField(
                label=_("Month"), choices=months, coerce=int, required=False
            )
            self.fields["year"] = forms.IntegerField(
                label=_("Year"), min_value=-MAX_YEAR, max_value=MAX_YEAR, required=False
            )
        if reminder:
            kept = {name: getattr(reminder, name) for name in ("name", "interval", "unit", "stops")}
            self.initial = kept | {"is_open": not reminder.is_secret}
        if reminder and reminder.due_at is not None:
            self.initial.update(self._date_fields(reminder.due_at))
        else:
            for name, value in self._date_fields(campaign.clock + DAY).items():
                self.fields[name].initial = value

    def date_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("day", "month", "year", "time") if name in self.fields]

    def terms(self) -> dict[str, Any]:
        values = self.cleaned_data
        plain = {"name": values["name"], "stops": values["stops"], "hidden": not values["is_open"]}
        return plain | {"at": self._at(), "every": self.every()}

    def _date_fields(self, at: int) -> dict[str, Any]:
        dates = self.campaign.dates
        day = dates.date_at(at)._asdict() if isinstance(dates, Calendar) else {"day": at // DAY + 1}
        return day | {"time": time(*divmod(at % DAY, HOUR))}

    def _at(self) -> int:
        values, dates, now = self.cleaned_data, self.campaign.dates, self.campaign.clock
        if values["wait"]:
            return dates.later(now, Every(values["wait"], Unit(values["wait_unit"] or Unit.DAY)))
        when = self._date_fields(now) | {
            name: value for name, value in values.items() if value not in (None, "")
        }
        of_day = when["time"].hour * HOUR + when["time"].minute
        if isinstance(dates, Calendar):
            return dates.minutes_at(Date(when["year"], when["month"], when["day"])) + of_day
        return (when["day"] - 1) * DAY + of_day
