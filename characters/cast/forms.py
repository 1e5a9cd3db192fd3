from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.web.fields import LevelField
from characters.limits import MAX_COPIES
from characters.models import Status
from rules.ruleset import Ruleset


def _player_field(member: Member) -> forms.ModelChoiceField:
    return forms.ModelChoiceField(
        Member.objects.visible_to(member), label=_("Played by"), required=False, empty_label=_("Nobody yet")
    )


class NewCharacterForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=100)
    concept = forms.CharField(
        label=_("Concept"),
        max_length=200,
        required=False,
        help_text=_("A few words: “a boastful young hunter”."),
    )

    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        if member.is_gm:
            self.fields["owner"] = _player_field(member)


class NpcForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=100)
    level = forms.Field()
    hidden = forms.BooleanField(label=_("Hidden from the players"), required=False)
    minor = forms.BooleanField(
        label=_("Minor NPC"), required=False, help_text=_("Takes the short wound track.")
    )

    def __init__(self, *data: Any, rules: Ruleset) -> None:
        super().__init__(*data)
        self.fields["level"] = LevelField(
            rules.ladder,
            label=_("Level"),
            initial=0,
            help_text=_("In everything, until you write down more."),
        )
        if not rules.short_track:
            del self.fields["minor"]


class CopyForm(forms.Form):
    copies = forms.IntegerField(label=_("How many"), min_value=1, max_value=MAX_COPIES, initial=1)


class AssignForm(forms.Form):
    owner = forms.Field()
    is_npc = forms.BooleanField(
        label=_("An NPC"), required=False, help_text=_("NPCs are not part of the party.")
    )

    def __init__(self, *data: Any, member: Member, **arguments: Any) -> None:
        super().__init__(*data, **arguments)
        self.fields["owner"] = _player_field(member)


class StatusForm(forms.Form):
    status = forms.ChoiceField(
        label=_("Status"), choices=Status, widget=forms.RadioSelect({"class": "segmented"})
    )


class NumbersForm(forms.Form):
    secret = forms.BooleanField(required=False)
