"""What the forms for a track and for a move share."""

from typing import Any, ClassVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from play.own_rules.forms.sentences import Sentence, Typed, choice, names, names_text, prose, text, tick
from play.rolls.queries.choices import present_characters
from rules.own_rules import sense
from rules.own_rules.definitions import Definition, Who

WHO = [
    (Who.PLAYERS.value, _("Every player character")),
    (Who.EVERYONE.value, _("Everyone, NPCs too")),
    (Who.NPCS.value, _("Every NPC")),
    (Who.CHOSEN.value, _("Only those I tick")),
]


class RuleForm(Sentence):
    kind: ClassVar[type[Definition]]

    name = text(_("Name"))
    text = prose(_("Description"), _("What it is, for the players"))
    who = choice(_("Who has it"), WHO)
    needs = names(_("Needs one of"), _("no gift or trait"))
    hidden = tick(_("Hidden"))

    def prepare(self) -> None:
        self.fields["characters"] = forms.ModelMultipleChoiceField(
            present_characters(self.context.member),
            label=_("Characters"),
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )

    @classmethod
    def typed_from(cls, data: QueryDict, prefix: str = "") -> Typed:
        return super().typed_from(data) | {"characters": data.getlist("characters")}

    @classmethod
    def typed_for(cls, rule: Any) -> Typed:
        return {
            "name": rule.name,
            "text": rule.text,
            "who": rule.who.value,
            "needs": names_text(rule.needs),
            "hidden": rule.hidden,
        }

    def meant(self, values: dict[str, Any]) -> dict[str, Any]:
        return {name: values[name] for name in ("name", "text", "who", "needs", "hidden")}

    def read(self) -> Any:
        return sense.read(self.kind, {"name": ""} | self.definition())

    def ticked(self) -> list[Any]:
        return [each.pk for each in self.cleaned_data["characters"]]
