from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.web.fields import LevelField
from characters.models import Gear
from play.magic.models import Homeworld
from play.magic.wizardry.queries import cost_in_words, gravity_names
from play.rolls.forms.fields import typed_field
from rules.magic.wizardry import MAX_RATING, level_from_rating


class RatedForm(forms.Form):
    """Each level can be given as a word, or as an old rating to convert."""

    def add_level(self, name: str, label: Any, member: Member) -> None:
        self.fields[name] = LevelField(member.rules.ladder, label=label, initial=self.initial.get(name, 0))
        self.fields[f"{name}_rating"] = forms.IntegerField(
            label=_("Or its old %(level)s rating") % {"level": label},
            min_value=-MAX_RATING,
            max_value=MAX_RATING,
            required=False,
        )

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        for name in [name for name in values if name.endswith("_rating")]:
            if (rating := values.pop(name)) is not None:
                values[name.removesuffix("_rating")] = level_from_rating(rating)
        return values


class WorldForm(RatedForm):
    name = forms.CharField(label=_("Name"), max_length=100)
    gravity = forms.ChoiceField(label=_("Gravity"), choices=gravity_names)

    def __init__(self, *data: Any, member: Member, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        self.add_level("tech", _("Tech"), member)
        self.add_level("wizardry", _("Wizardry"), member)


class WorldChoice(forms.ModelChoiceField):
    def label_from_instance(self, world: Any) -> str:
        return f"{world}: {cost_in_words(world)}"


class HomeworldForm(forms.Form):
    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        self.fields["world"] = WorldChoice(
            Homeworld.objects.visible_to(member), label=_("Homeworld"), empty_label=_("Choose…")
        )


class DeviceForm(RatedForm):
    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        devices = Gear.objects.visible_to(member).filter(tech__isnull=False, character__is_template=False)
        self.fields["gear"] = forms.ModelChoiceField(
            devices, label=_("Device"), required=False, empty_label=_("One that is on no sheet")
        )
        self.add_level("tech", _("Tech"), member)
        if member.is_gm or member.rules.real_dice:
            self.fields["typed"] = typed_field()

    def clean(self) -> dict[str, Any]:
        values = super().clean()
        gear = values.get("gear")
        # The log is open to all, so it doesn't name a device that some can't see.
        named = gear and not (gear.is_secret or gear.character.is_secret)
        return {
            "device": gear.name if gear and named else str(_("a device")),
            "tech": gear.tech if gear else values.get("tech"),
            "typed": values.get("typed") or None,
        }
