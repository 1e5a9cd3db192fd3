"""The odds page's form."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.web.fields import LevelField
from play.rolls.forms import fields
from rules.checks import Check
from rules.dice.method import Method
from rules.dice.notation import parse_method
from rules.errors import Refused
from rules.explained import Step
from rules.ruleset import Ruleset
from rules.trait_checks import criticals_decide, usual_method, with_signs


class SituationForm(forms.Form):
    against = fields.segmented(
        _("Against"), [("difficulty", _("A difficulty")), ("opponent", _("An opponent"))]
    )
    their_dice = forms.ChoiceField(label=_("Their dice"), choices=fields.dice_choices, required=False)

    def __init__(self, data: dict[str, Any], *, rules: Ruleset) -> None:
        super().__init__({"level": 0, "bar": 1, "against": "difficulty", "their_dice": "4dF"} | data)
        self.rules = rules
        self.fields["level"] = LevelField(rules.ladder, label=_("Trait"))
        self.fields["bar"] = LevelField(rules.ladder, label=_("Of level"), beyond=2)

    def check_with(self, method: Method) -> Check:
        values = self.cleaned_data
        difficulty = None if values["against"] == "opponent" else values["bar"]
        return self._check(values["level"], method, difficulty)

    def opponent(self) -> Check | None:
        values = self.cleaned_data
        if values["against"] != "opponent":
            return None
        return self._check(values["bar"], parse_method(values["their_dice"]), None)

    def _check(self, level: int, method: Method, difficulty: int | None) -> Check:
        return Check((Step("", level),), method, difficulty, criticals_decide(self.rules, method))


class MethodForm(fields.MethodFields):
    words = fields.text_field(_("Or in notation"), "5dFdl1 halveneg")

    def __init__(self, data: dict[str, Any], *, member: Member, prefix: str) -> None:
        super().__init__(data, prefix=prefix)
        self.rules = member.rules
        self.add_method_fields(member, toolbox=True, only_permitted=False)

    def method(self) -> Method:
        chosen = parse_method(self.notation(), usual_method(self.rules))
        method = parse_method(self.cleaned_data["words"], chosen)
        if not method.dice.on_ladder:
            raise Refused(_("%(dice)s gives a number, not a level.") % {"dice": method})
        return with_signs(method, self.rules)
