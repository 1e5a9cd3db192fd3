"""An opponent that the GM names, with a sheet or without."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.web.fields import LevelField
from characters.models import Character
from play.rolls.forms.fields import trait_field
from play.rolls.opposing import Opponent
from play.rolls.queries.choices import alternatives
from rules.sheets import name_key


class OpponentFields(forms.Form):
    opponent = forms.CharField(
        label=_("Opponent"),
        max_length=100,
        required=False,
        widget=forms.TextInput(attrs={"list": "opponent-names", "autocomplete": "off"}),
    )
    opponent_trait = trait_field(_("Their trait"), _("The same"))

    def add_opponent_fields(self, member: Member) -> None:
        # Of two namesakes, the one who is in the scene is meant.
        self.opponents = Character.objects.visible_to(member).filter(is_template=False).order_by("-in_scene")
        self.fields["opponent_level"] = LevelField(
            member.rules.ladder,
            label=_("Their level"),
            blank=gettext("From their sheet"),
            help_text=_("With no sheet, it is %(level)s.") % {"level": member.rules.ladder.name(0)},
        )

    def named_opponent(self, same_trait: str) -> Opponent | None:
        values = self.cleaned_data
        if not (name := values["opponent"]):
            return None
        trait = values["opponent_trait"] or next(iter(alternatives(same_trait)), "")
        if character := next(
            (each for each in self.opponents if name_key(each.name) == name_key(name)), None
        ):
            return Opponent(character, trait, values["opponent_level"])
        return Opponent(level=values["opponent_level"] or 0, name=name)
