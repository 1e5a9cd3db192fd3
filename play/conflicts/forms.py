from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from characters.models import Character, Status, Trait
from characters.queries import in_play
from play.conflicts.efforts import Effort
from play.conflicts.models import MAX_FACT, MAX_GOAL, MagicalFact
from play.conflicts.queries import difficulty_name
from rules.conflicts import DIFFICULTIES, Purchase, Tool
from rules.sheets import TraitKind

MAX_WORTH = 9


def _character_field(member: Member, *, own: bool, **arguments: Any) -> forms.ModelChoiceField:
    cast = in_play(member).filter(status=Status.ACTIVE)
    return forms.ModelChoiceField(
        cast.filter(Character.held_by(member)) if own and not member.is_gm else cast, **arguments
    )


def _difficulty_field(label: Any, blank: Any) -> forms.TypedChoiceField:
    choices = [("", blank), *((level, difficulty_name(level)) for level in range(1, max(DIFFICULTIES) + 1))]
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, empty_value=None, required=False)


class GoalForm(forms.Form):
    goal = forms.CharField(label=_("Goal"), max_length=MAX_GOAL)


class ConflictForm(GoalForm):
    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        self.fields = {
            "character": _character_field(member, own=True, label=_("Who acts"), empty_label=None),
            **self.fields,
            "opponent": _character_field(
                member, own=False, label=_("Against"), required=False, empty_label=_("A difficulty")
            ),
            "difficulty": _difficulty_field(_("Difficulty"), _("Choose…")),
        }
        if member.is_gm:
            self.fields |= {
                "opponent_goal": forms.CharField(
                    label=_("The opponent's goal"), max_length=MAX_GOAL, required=False
                ),
                "help_difficulty": _difficulty_field(_("Difficulty of helping"), _("The usual")),
                "dangerous": forms.BooleanField(
                    label=_("Failing against the difficulty does harm"), required=False
                ),
                "costly_reaction": forms.BooleanField(
                    label=_("Reacting uses up the opponent's action"), required=False
                ),
                "new_round": forms.BooleanField(label=_("This begins a new round"), required=False),
            }


class EffortForm(forms.Form):
    aptitude = forms.ChoiceField(label=_("Aptitude"), required=False)
    faculty = forms.ChoiceField(label=_("Faculty"))
    tool = forms.TypedChoiceField(
        label=_("Best tool"),
        coerce=lambda value: Tool(int(value)),
        empty_value=None,
        required=False,
        initial=int(Tool.NONE),
        choices=[(0, _("None")), (1, _("Useful +1")), (2, _("Made for it +2"))],
        widget=forms.RadioSelect(attrs={"class": "segmented"}),
    )
    passion: forms.ModelChoiceField = forms.ModelChoiceField(
        None, label=_("Spend a passion token on"), required=False, empty_label=_("Nothing")
    )
    facts: forms.ModelMultipleChoiceField = forms.ModelMultipleChoiceField(
        None, label=_("Magical facts that apply"), required=False, widget=forms.CheckboxSelectMultiple
    )
    modifier = forms.IntegerField(label=_("Other modifier"), min_value=-20, max_value=20, required=False)
    typed = forms.CharField(
        label=_("Real dice"),
        max_length=60,
        required=False,
        help_text=_("Faces such as + + 0 -, or their total."),
    )

    def __init__(self, *data: Any, member: Member, character: Character) -> None:
        super().__init__(*data)
        fields: dict[str, Any] = self.fields
        traits = Trait.objects.visible_to(member).filter(character=character, level__isnull=False)
        rated = list(traits.order_by("-level"))

        def choices(kind: str) -> dict[str, str]:
            return {each.name: f"{each.name} {each.level}" for each in rated if each.kind == kind}

        faculties = choices(TraitKind.ATTRIBUTE)
        fields["faculty"].choices = faculties | {
            name: name for name in member.rules.attributes if name not in faculties
        }
        any_calling = {} if character.overall_level is None else {str(_("Its calling")): _("Its calling")}
        fields["aptitude"].choices = choices(TraitKind.SKILL) | any_calling | {"": _("None")}
        fields["aptitude"].initial = next(iter(fields["aptitude"].choices))[0]
        fields["passion"].queryset = traits.filter(kind=TraitKind.PASSION)
        fields["passion"].label_from_instance = lambda passion: f"{passion.name} +{passion.level}"
        fields["facts"].queryset = MagicalFact.objects.visible_to(member).filter(worth__gt=0)
        fields["facts"].label_from_instance = lambda fact: f"{fact.text} (+{fact.worth})"
        for name in ("passion", "facts"):
            if not (self.is_bound or fields[name].queryset.exists()):
                del fields[name]
        if not (member.is_gm or member.rules.real_dice):
            del fields["typed"]

    def effort(self) -> Effort:
        return Effort(**{name: value for name, value in self.cleaned_data.items() if value})


class PurchaseForm(forms.Form):
    purchase = forms.ChoiceField(label=_("Buy"), widget=forms.RadioSelect, initial=Purchase.MAGIC_TOKEN)
    what = forms.CharField(label=_("Which aptitude, scene or influence"), max_length=120, required=False)

    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        fields: dict[str, Any] = self.fields
        wording = {
            Purchase.MAGIC_TOKEN: _("A magic token, for %(price)s"),
            Purchase.APTITUDE: _("One more in an aptitude, for %(price)s"),
            Purchase.SCENE: _("A scene of your choosing, for %(price)s"),
            Purchase.INFLUENCE: _("Influence, for %(price)s"),
        }
        fields["purchase"].choices = {
            each.value: text % {"price": each.price(member.rules)} for each, text in wording.items()
        }


class FactForm(forms.Form):
    text = forms.CharField(label=_("What is now true of magic"), max_length=MAX_FACT)
    worth = forms.IntegerField(
        label=_("Worth"),
        min_value=0,
        max_value=MAX_WORTH,
        initial=0,
        help_text=_("If it carries a rule, the action tokens that it was worth: +1 for each."),
    )


class NewFactForm(FactForm):
    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        free = _("Nobody: the GM says so") if member.is_gm else None
        self.fields["character"] = _character_field(
            member,
            own=True,
            label=_("Who spends the magic token"),
            required=not member.is_gm,
            empty_label=free,
        )
        if not member.is_gm:
            del self.fields["worth"]


class HarmForm(forms.Form):
    grade = forms.IntegerField(required=False)
