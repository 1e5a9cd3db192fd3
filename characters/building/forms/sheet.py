from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.house_rules.fields import ListField
from campaigns.models import Member, Role
from campaigns.web.fields import LevelField
from rules import creation
from rules.creation import kits, objective, picks
from rules.creation.budget import Choice
from rules.creation.draft import GroupPoints
from rules.options.traits import DIFFICULTIES
from rules.ruleset import Ruleset
from rules.sheets import TraitKind

#: Fudge points that a new character can trade, either way.
MAX_TRADED = 5
#: Powers that one power can require.
MAX_REQUIRED = 10
#: Characters in a trait's name.
MAX_NAME = 120


def name_field(**attrs: str) -> forms.CharField:
    widget = forms.TextInput({"autocomplete": "off", **attrs})
    return forms.CharField(label=_("Name"), max_length=MAX_NAME, widget=widget)


def kind_field(rules: Ruleset) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Kind of trait"),
        choices=[(kind.value, names[0]) for kind, names in picks.kind_names(rules).items()],
        initial=TraitKind.SKILL.value,
        widget=forms.RadioSelect(attrs={"class": "segmented"}),
    )


class StartForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=100)
    concept = forms.CharField(
        label=_("Who are they, in a line?"),
        max_length=200,
        required=False,
        help_text=_("Such as: a ferryman who has heard everyone's secrets."),
    )

    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        if member.is_gm:
            players = Member.objects.visible_to(member).filter(role=Role.PLAYER)
            self.fields["owner"] = forms.ModelChoiceField(
                players, label=_("Played by"), required=False, empty_label=_("Whoever claims them")
            )


class PickForm(forms.Form):
    """A tap on a catalogue entry, or a new level for a trait."""

    def __init__(self, *data: Any, rules: Ruleset) -> None:
        super().__init__(*data)
        self.fields = {
            "kind": kind_field(rules),
            "name": name_field(),
            "level": LevelField(rules.ladder, label=_("Level"), required=False),
            "group": forms.CharField(label=_("Group"), max_length=80, required=False),
        }

    def clean(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if value not in (None, "")}


class TraitForm(forms.Form):
    """A trait of the player's own invention, or the details that change a trait's price."""

    def __init__(self, *data: Any, kind: TraitKind, rules: Ruleset, initial: dict[str, Any]) -> None:
        super().__init__(*data)
        self.initial = initial | {"weight": f"{initial.get('weight', 1):g}"}
        asks = creation.method(rules).asks(rules)
        self.fields["name"] = name_field()
        if picks.is_rated(kind):
            self.fields["level"] = LevelField(rules.ladder, label=_("Level"), initial=initial.get("level"))
        else:
            self._add_unrated(kind, rules, asks)
        if kind is TraitKind.SKILL:
            self._add_skill(rules, asks)

    def clean_name(self) -> str:
        if picks.BLANK in self.cleaned_data["name"]:
            raise forms.ValidationError(_("Fill in the blank: put your own words in place of “…”."))
        return self.cleaned_data["name"]

    def clean_requires(self) -> list[str]:
        names = self.cleaned_data["requires"]
        if len(names) > MAX_REQUIRED or any(len(name) > MAX_NAME for name in names):
            raise forms.ValidationError(gettext("Name up to %(n)s powers.") % {"n": MAX_REQUIRED})
        return names

    def _add_skill(self, rules: Ruleset, asks: set[Choice]) -> None:
        difficulties = [(key.value, gettext(label)) for key, label in DIFFICULTIES.items()]
        self.fields["difficulty"] = forms.ChoiceField(
            label=_("Difficulty"), choices=difficulties, initial="most"
        )
        if Choice.GROUPS in asks:
            groups = [("", _("None of them")), *((group, group) for group in rules.skill_groups)]
            self.fields["group"] = forms.ChoiceField(label=_("Group"), choices=groups, required=False)
        if Choice.BREADTH in asks:
            self._add_weight(_("Covers"), objective.breadths())

    def _add_unrated(self, kind: TraitKind, rules: Ruleset, asks: set[Choice]) -> None:
        self.fields["description"] = forms.CharField(label=_("In a line"), max_length=500, required=False)
        self.fields["modifier"] = forms.IntegerField(
            label=_("Modifier"), initial=0, min_value=-99, max_value=99
        )
        self.fields["applies_to"] = forms.CharField(
            label=_("On"),
            max_length=120,
            required=False,
            help_text=_("The roll panel offers it, as in “-1 on sight rolls”."),
        )
        if kind is TraitKind.POWER and rules.required_powers:
            self.fields["requires"] = ListField(
                one_line=True, label=_("Requires"), help_text=_("Other powers, with commas between them.")
            )
        if Choice.WEIGHT in asks or rules.distinctions:
            self._add_weight(_("Counts as"), picks.weights(kind, rules))

    def _add_weight(self, label: Any, weights: dict[float, str]) -> None:
        choices = {f"{weight:g}": words for weight, words in weights.items()}
        choices.setdefault(self.initial["weight"], f"×{self.initial['weight']}")
        self.fields["weight"] = forms.TypedChoiceField(label=label, choices=choices, coerce=float)


class PointsForm(forms.Form):
    """`points` reads "2", or "2n" for narrow ones."""

    group = forms.CharField(label=_("Group"), max_length=80)
    points = forms.RegexField(r"^[0-9]n?$", label=_("Points"))

    def choice(self) -> GroupPoints:
        points = self.cleaned_data["points"]
        return GroupPoints(self.cleaned_data["group"], int(points[0]), narrow=points.endswith("n"))

    @staticmethod
    def value_of(choice: GroupPoints) -> str:
        return f"{choice.points}{'n' if choice.narrow else ''}"


class TradeForm(forms.Form):
    traded = forms.IntegerField(label=_("Fudge points traded"), min_value=-MAX_TRADED, max_value=MAX_TRADED)


class TakeKitForm(forms.Form):
    eased = forms.IntegerField(label=_("Levels lower"), min_value=0, max_value=kits.MAX_EASED, required=False)


class RemarkForm(forms.Form):
    remark = forms.CharField(
        label=_("What should change?"), max_length=500, required=False, widget=forms.Textarea({"rows": 3})
    )


class RequestForm(forms.Form):
    def __init__(self, *data: Any, rules: Ruleset, uncommitted: bool) -> None:
        super().__init__(*data)
        self.fields = {
            "kind": kind_field(rules),
            "name": name_field(list="trait-names"),
            "level": LevelField(
                rules.ladder,
                label=_("Level"),
                initial=0,
                required=False,
                help_text=_("Not for a gift, a fault or a power."),
            ),
            "removes": forms.BooleanField(label=_("Take it off the sheet instead"), required=False),
            "reason": forms.CharField(label=_("Why?"), max_length=300, required=False),
        }
        if uncommitted:
            del self.fields["removes"]

    def clean(self) -> None:
        if not picks.is_rated(self.cleaned_data.get("kind", "")):
            self.cleaned_data["level"] = None
