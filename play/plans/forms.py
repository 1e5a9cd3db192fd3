from datetime import datetime
from functools import cache
from typing import Any
from uuid import UUID
from zoneinfo import available_timezones

from django import forms
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member, Role
from play.plans.models import MAX_LOCATION, MAX_MINUTES, MAX_SEATS, MAX_TITLE, USUAL_MINUTES, Plan, Reply
from play.plans.queries import Summary, Tally

#: The names of the fields that each take one time.
TIMES = [f"time{number}" for number in range(1, 7)]
#: It reads the disk.
_zones = cache(available_timezones)


def _choices(times: list[Tally]) -> list[tuple[UUID, str]]:
    label = '<time datetime="{}" data-weekday></time>'
    return [(each.id, format_html(label, each.starts.isoformat())) for each in times]


def _is_to_come(moment: datetime) -> None:
    if moment < timezone.now():
        raise forms.ValidationError(gettext("That time has passed."))


class TimesForm(forms.Form):
    """Times are typed as the clock will read on the day, in the zone that the browser fills in."""

    zone = forms.CharField(
        label=_("Time zone"),
        help_text=_("The one that you typed the times in. Everyone sees them in their own."),
        widget=forms.TextInput(attrs={"data-zone": True}),
    )

    def __init__(self, *data: Any, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        for number, name in enumerate(TIMES, 1):
            self.fields[name] = forms.DateTimeField(
                label=gettext("When") if number == 1 else gettext("Time %(number)s") % {"number": number},
                widget=forms.DateTimeInput(attrs={"type": "datetime-local"}),
                validators=[_is_to_come],
                required=False,
            )

    def full_clean(self) -> None:
        zone = self.data.get("zone", "").strip()
        with timezone.override(zone if zone in _zones() else "UTC"):
            super().full_clean()

    def clean_zone(self) -> str:
        if (zone := self.cleaned_data["zone"]) not in _zones():
            raise forms.ValidationError(gettext("That zone is unknown. Give one such as Europe/Berlin."))
        return zone

    def other_times(self) -> list[forms.BoundField]:
        return [self[name] for name in TIMES[1:]]

    def times(self) -> list[datetime]:
        return [self.cleaned_data[name] for name in TIMES if self.cleaned_data[name]]


class DetailsForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=MAX_TITLE)
    location = forms.CharField(
        label=_("Where"), help_text=_("A place, or a call’s link."), max_length=MAX_LOCATION, required=False
    )
    minutes = forms.IntegerField(
        label=_("Length, in minutes"), min_value=1, max_value=MAX_MINUTES, initial=USUAL_MINUTES
    )
    seats = forms.IntegerField(
        label=_("Seats for players"),
        help_text=_("Empty for no limit. Past it, a yes joins the waiting list."),
        min_value=1,
        max_value=MAX_SEATS,
        required=False,
    )

    @staticmethod
    def stored(plan: Plan) -> dict[str, Any]:
        return {name: getattr(plan, name) for name in DetailsForm.base_fields}

    def details(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in DetailsForm.base_fields}


class PlanForm(DetailsForm, TimesForm):
    def __init__(self, *data: Any, title: str, like: Plan | None, **arguments: Any) -> None:
        """A group mostly meets as it did last time."""
        super().__init__(*data, **arguments)
        self.fields[TIMES[0]].required = True
        for name, value in ((self.stored(like) if like else {}) | {"title": title}).items():
            self.fields[name].initial = value


class MoveForm(TimesForm):
    def __init__(self, *data: Any, summary: Summary, **arguments: Any) -> None:
        """A settled time starts unticked, so that typing one more moves the session."""
        times = summary.open_times
        stored = {} if summary.settled else {"keep": [each.id for each in times]}
        super().__init__(*data, initial=stored, **arguments)
        self.fields[TIMES[0]].label = gettext("A new time")
        self.fields["keep"] = forms.TypedMultipleChoiceField(
            label=gettext("Keep on offer, with its answers"),
            choices=_choices(times),
            coerce=UUID,
            widget=forms.CheckboxSelectMultiple,
            required=False,
        )


class ReplyForm(forms.Form):
    reply = forms.ChoiceField(
        label=pgettext_lazy("noun", "Answer"),
        choices=Reply.choices,
        widget=forms.RadioSelect(attrs={"class": "segmented"}),
    )


class ProxyForm(ReplyForm):
    def __init__(self, *data: Any, gm: Member, summary: Summary, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        times = summary.open_times
        self.fields["player"] = forms.ModelChoiceField(
            Member.objects.visible_to(gm).filter(role=Role.PLAYER), label=gettext("Player"), empty_label=None
        )
        self.fields["time"] = forms.TypedChoiceField(
            label=gettext("When"),
            choices=_choices(times),
            coerce=UUID,
            widget=forms.RadioSelect,
            initial=times[0].id if times else None,
        )
        self.order_fields(["player", "time"])
