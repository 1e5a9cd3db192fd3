from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.web.fields import LevelField
from characters.models import Character
from play.contests.models import SCORINGS
from play.rolls.attempts import Attempt
from play.rolls.forms import fields
from play.rolls.forms.opponents import OpponentFields
from play.rolls.queries import choices
from rules.contests import MAX_TARGET, Goal, Scoring


class ContestForm(OpponentFields):
    name = forms.CharField(label=_("What it is over"), max_length=120, required=False)
    trait = fields.trait_field(_("Skill or attribute"))
    target = forms.IntegerField(label=_("First to"), min_value=1, max_value=MAX_TARGET, initial=3)
    scoring = forms.ChoiceField(label=_("Counted in"), choices=SCORINGS)

    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        self.add_opponent_fields(member)
        self.fields["trait"].required = self.fields["opponent"].required = True
        self.fields["character"] = forms.ModelChoiceField(
            choices.present_characters(member), label=_("Who"), empty_label=None
        )

    def terms(self) -> dict[str, Any]:
        values = self.cleaned_data
        return {
            "character_id": values["character"].pk,
            "name": values["name"],
            "trait": values["trait"],
            "opponent": self.named_opponent(values["trait"]),
            "goal": Goal(Scoring(values["scoring"]), values["target"]),
        }


class HelpForm(forms.Form):
    trait = fields.trait_field(_("With which skill or attribute"))

    def __init__(self, *data: Any, member: Member, helped: Character) -> None:
        super().__init__(*data)
        self.helpers = choices.played_by(member).exclude(pk=helped.pk)
        self.fields["trait"].required = True
        self.fields["character"] = forms.ModelChoiceField(
            self.helpers, label=_("Who helps"), empty_label=None
        )
        if member.is_gm:
            self.fields["difficulty"] = LevelField(
                member.rules.ladder, label=_("Difficulty"), initial=0, required=False
            )
        self.order_fields(["character"])

    def attempt(self) -> Attempt:
        values = self.cleaned_data
        return Attempt(values["character"], values["trait"], difficulty=values.get("difficulty") or 0)
