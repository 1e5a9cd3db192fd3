from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member, Role
from play.clock.forms import RepeatsForm
from play.clock.models import MAX_NAME, Countdown
from rules.countdowns import MAX_SIZE, USUAL_SIZE


class CountdownForm(RepeatsForm):
    name = forms.CharField(label=_("What is coming"), max_length=MAX_NAME)
    size = forms.IntegerField(label=_("Steps"), min_value=1, max_value=MAX_SIZE, initial=USUAL_SIZE)
    hidden = forms.BooleanField(label=_("Hidden from the table"), required=False)

    def __init__(self, *data: Any, member: Member, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        if member.is_gm:
            self.fields["owner"] = forms.ModelChoiceField(
                Member.objects.visible_to(member).filter(role=Role.PLAYER),
                label=_("A player who ticks it"),
                help_text=_("They see it even while it is hidden."),
                empty_label=_("Nobody"),
                required=False,
            )
        else:
            del self.fields["interval"], self.fields["unit"]

    @staticmethod
    def stored(countdown: Countdown) -> dict[str, Any]:
        values = {name: getattr(countdown, name) for name in ("name", "size", "interval", "unit")}
        return values | {"hidden": countdown.is_secret, "owner": countdown.owner_id}

    def terms(self) -> dict[str, Any]:
        values = {name: self.cleaned_data.get(name) for name in ("name", "size", "hidden", "owner")}
        return values | {"every": self.every() if "interval" in self.fields else None}


class TickForm(forms.Form):
    by = forms.IntegerField(label=_("Steps"), min_value=-MAX_SIZE, max_value=MAX_SIZE)
