from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.web.fields import LevelField
from characters.models import Character
from rules import scale
from settings.limits import MAX_NAME, MAX_PACK_OF_CREATURES
from settings.vocabulary import checked_name


class CreatureForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=100)
    scale = forms.IntegerField(label=_("Scale"), initial=0, min_value=-50, max_value=50)

    def __init__(self, *data: Any, member: Member, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        self.rules = member.rules
        self.fields["level"] = LevelField(
            member.rules.ladder,
            label=_("Level"),
            initial=0,
            help_text=_("In any skill that its sheet lacks."),
        )
        self.fields["like"] = forms.ModelChoiceField(
            Character.objects.visible_to(member).filter(is_npc=True),
            label=_("Or copy the numbers of"),
            required=False,
        )

    def clean_name(self) -> str:
        return checked_name(self.cleaned_data["name"])

    def clean_scale(self) -> int:
        return scale.stored(self.cleaned_data["scale"], self.rules)


class SpawnForm(forms.Form):
    count = forms.IntegerField(label=_("How many"), min_value=1, max_value=MAX_PACK_OF_CREATURES)
    into = forms.ChoiceField(choices=[("scene", "scene"), ("fight", "fight")])


class FoeForm(forms.Form):
    encounter = forms.CharField(label=_("Encounter"), max_length=MAX_NAME)
    template: forms.ModelChoiceField = forms.ModelChoiceField(
        None,
        label=_("Creature or NPC"),
        help_text=_("One NPC joins as they are, wounds and all. Otherwise, fresh copies join."),
    )
    count = forms.IntegerField(label=_("How many"), initial=1, min_value=1, max_value=MAX_PACK_OF_CREATURES)
    is_ally = forms.BooleanField(label=_("On the party’s side"), required=False)

    def __init__(self, *data: Any, member: Member, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        fields: dict[str, Any] = self.fields
        found = Character.objects.visible_to(member).filter(is_npc=True)
        fields["template"].queryset = found
        groups = ((_("Bestiary"), True), (_("NPCs"), False))
        listed = [
            (title, [(one.pk, one.name) for one in found if one.is_template == is_kind])
            for title, is_kind in groups
        ]
        fields["template"].widget.choices = [("", "—"), *(group for group in listed if group[1])]
