from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.web.fields import LevelField
from campaigns.web.forms import PictureOrIconForm
from characters.forms import EditForm
from characters.models import Character
from characters.sheet.actions import SCALES
from rules import scale


class HeadForm(EditForm):
    """The head of a sheet. Each field saves alone, as it changes."""

    name = forms.CharField(label=_("Name"), max_length=100)
    concept = forms.CharField(label=_("Concept"), max_length=200, required=False)
    scale = forms.IntegerField(label=_("Scale"))
    mass_scale = forms.IntegerField(label=_("Mass Scale"))
    strength_scale = forms.IntegerField(label=_("Strength Scale"))
    speed_scale = forms.IntegerField(label=_("Speed Scale"))
    overall_level = forms.Field()
    minor = forms.BooleanField(
        label=_("Minor NPC"), required=False, help_text=_("Takes the short wound track.")
    )
    in_scene = forms.BooleanField(label=_("In the scene"), required=False, help_text=_("Shown on the table."))

    def __init__(
        self, *data: Any, character: Character, member: Member, locked: bool = False, **arguments: Any
    ) -> None:
        self.character, self.member, self.locked = character, member, locked
        initial: dict[str, Any] = {name: getattr(character, name, None) for name in self.base_fields}
        initial |= {name: scale.shown(initial[name], member.rules) for name in SCALES - {"speed_scale"}}
        super().__init__(
            *data, initial=initial | {"scale": initial["mass_scale"]}, auto_id="head-%s", **arguments
        )

    def fit(self) -> None:
        character, rules = self.character, self.member.rules
        self.fields["overall_level"] = LevelField(
            rules.ladder,
            label=_("Unlisted traits"),
            initial=character.overall_level,
            blank=str(_("Usual defaults")),
        )
        apart = rules.split_scale or character.mass_scale != character.strength_scale
        numbered = not (self.locked or rules.sizes_in_words)
        gms_npc = self.member.is_gm and character.is_npc
        self.keep(
            scale=numbered and not apart,
            **dict.fromkeys(SCALES, apart and not self.locked),
            overall_level=gms_npc,
            minor=gms_npc and rules.short_track,
            in_scene=gms_npc and not character.is_template,
        )

    def saving_to(self, url: str) -> "HeadForm":
        for name, field in self.fields.items():
            field.widget.attrs |= {"hx-post": f"{url}?only={name}", "hx-trigger": "change"}
        return self

    def changes(self) -> dict[str, Any]:
        values = super().changes()
        if "scale" in values:
            values |= dict.fromkeys(("mass_scale", "strength_scale"), values.pop("scale"))
        for name in SCALES & values.keys():
            typed = values[name]
            values[name] = (
                scale.bounded(typed) if name == "speed_scale" else scale.stored(typed, self.member.rules)
            )
        return values


class PortraitForm(PictureOrIconForm):
    pass
