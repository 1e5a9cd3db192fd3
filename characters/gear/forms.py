from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import LevelField
from characters.figures import SHIELDS
from characters.forms import EditForm, NamesField, NumberField, SumField
from characters.limits import MAX_QUANTITY
from characters.models import Gear
from characters.models.gear import MAX_WEIGHT
from rules import scale
from rules.options.wounds import uses_locations
from rules.ruleset import Ruleset
from rules.wounds.systems import wound_system

_RATINGS = [_("None"), _("Scratch"), _("Hurt"), _("Very Hurt"), _("Incapacitated"), _("Near Death")]


class GearForm(EditForm):
    name = forms.CharField(label=_("Name"), max_length=120, widget=forms.TextInput({"list": "listed-gear"}))
    odf = NumberField(
        label=_("Offence"),
        empty=None,
        help_text=_(
            "Knife or sling 0, hatchet +1, sword, spear or bow +2, two-handed axe +3. Add 1 if it is sharp."
        ),
    )
    ddf = NumberField(
        label=_("Defence"),
        help_text=_("Hides +1, hard leather or light mail +2, mail +3, plate +4, futuristic +5 or more."),
    )
    skill = forms.CharField(label=_("Skill that wields it"), max_length=120, required=False)
    description = forms.CharField(label=_("Description"), max_length=500, required=False)
    quantity = NumberField(label=_("Quantity"), min_value=0, max_value=MAX_QUANTITY, empty=1)
    price = SumField(label=_("Price of one"), required=False, min_value=0)
    weight = forms.FloatField(label=_("Weight of one"), required=False, min_value=0, max_value=MAX_WEIGHT)
    made_for = NumberField(
        label=_("Made for Scale"), empty=None, help_text=_("Leave it empty if it was made for its owner.")
    )
    shield = NumberField(
        label=_("Shield"), min_value=0, max_value=3, widget=forms.Select(choices=list(SHIELDS.items()))
    )
    covers = NamesField(
        label=_("Covers"), help_text=_("Such as “head, arms”. Leave it empty for the whole body.")
    )
    wound_rating = forms.TypedChoiceField(
        label=_("Wound rating"),
        choices=[("", _("From its offence")), *enumerate(_RATINGS)],
        coerce=int,
        required=False,
        empty_value=None,
    )
    pierces_scale = forms.ChoiceField(
        label=_("Against a larger Scale"),
        choices=[("", _("Nothing special")), ("halve", _("Halves it")), ("ignore", _("Ignores it"))],
        required=False,
    )
    tech = forms.Field()
    in_use = forms.BooleanField(label=_("In use"), required=False)
    ranged = forms.BooleanField(label=_("Ranged"), required=False)
    powered = forms.BooleanField(
        label=_("Powered"),
        required=False,
        help_text=_("Like a gun or crossbow, it takes nothing from Strength."),
    )
    heavy_blunt = forms.BooleanField(label=_("Heavy and blunt"), required=False)
    stuns = forms.BooleanField(
        label=_("Stuns"), required=False, help_text=_("Its hits wear off when the fight ends.")
    )

    def __init__(self, *data: Any, gear: Gear, rules: Ruleset, **arguments: Any) -> None:
        self.gear, self.rules = gear, rules
        initial = {name: getattr(gear, name) for name in self.base_fields}
        if gear.made_for is not None:
            initial["made_for"] = scale.shown(gear.made_for, rules)
        super().__init__(*data, initial=initial, **arguments)

    def fit(self) -> None:
        rules = self.rules
        self.fields["tech"] = LevelField(
            rules.ladder, label=_("Tech"), initial=self.gear.tech, blank=str(_("None"))
        )
        self.keep(
            in_use=self.gear.character_id is not None,
            shield=rules.shields or rules.weapon_reach,
            covers=uses_locations(rules),
            wound_rating=rules.damage_method == "padded",
            pierces_scale=rules.scale_piercing,
            heavy_blunt=rules.blunt_halves_armour,
            stuns=wound_system(rules).uses_levels,
            tech=rules.tech_and_wizardry,
        )

    def clean_made_for(self) -> int | None:
        typed = self.cleaned_data["made_for"]
        return None if typed is None else scale.stored(typed, self.rules)
