from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from play.own_rules.forms import sentences
from play.own_rules.forms.rules import WHO, RuleForm
from play.own_rules.forms.sentences import UNIT_CHOICES, UNITS, Listing, Sentence, Typed, choice, number, tick
from rules.own_rules.definitions import ALL, Rate, Stage, TrackDefinition, Who


class StageForm(Sentence):
    title, partial = _("Stage %(number)s"), "stage"

    at = number(_("Value"))
    name = sentences.text(_("Name"), _("Shaken"))
    modifier = number(_("Modifier"), "0")
    traits = sentences.names(_("Traits or moves"), _("every roll"))
    stops_actions = tick(_("Can't act"))

    @classmethod
    def typed_for(cls, stage: Stage) -> Typed:
        return stage.stored() | {"traits": sentences.names_text(stage.traits)}

    def meant(self, values: dict[str, Any]) -> dict[str, Any]:
        return values | {"at": 0 if values["at"] == 0 else self.require("at")}


class RateForm(Sentence):
    title, partial = _("Rate %(number)s"), "rate"
    stands_for = {"minutes": "count", "per": "unit"}
    blank = {"amount": 1, "count": 1, "unit": "days"}

    way = choice(
        _("Which way"), [("better", _("recovers")), ("all", _("recovers fully")), ("worse", _("worsens by"))]
    )
    amount = number(_("Amount"))
    count = number(_("How long"))
    unit = choice(_("Counted in"), [*UNIT_CHOICES, ("scene", _("scene")), ("session", _("session"))])
    activity = sentences.text(_("Activity"), _("anything"))

    @classmethod
    def typed_for(cls, rate: Rate) -> Typed:
        when = sentences.span_typed(rate.minutes) if rate.minutes else {"unit": rate.per, "count": 1}
        if rate.amount == ALL:
            return when | {"activity": rate.activity, "way": "all", "amount": 1}
        return when | {
            "activity": rate.activity,
            "way": "better" if rate.amount > 0 else "worse",
            "amount": abs(rate.amount),
        }

    def meant(self, values: dict[str, Any]) -> dict[str, Any]:
        size = values["amount"] or 0
        amount = {"all": ALL, "worse": -size}.get(values["way"], size)
        if values["unit"] not in UNITS:
            return {"amount": amount, "per": values["unit"]}
        return {
            "amount": amount,
            "minutes": (values["count"] or 0) * UNITS[values["unit"]],
            "activity": values["activity"],
        }


class TrackForm(RuleForm):
    kind, partial = TrackDefinition, "track"
    lists = {"stages": Listing(StageForm, _("Add a stage")), "recovery": Listing(RateForm, _("Add a rate"))}
    stands_for = {"max": "base"}

    who = choice(_("Who has it"), [*WHO, (Who.PARTY.value, _("The party, as one,"))])
    follows = choice(
        _("What it is"),
        [
            ("number", _("has a fixed maximum")),
            ("trait", _("follows a trait")),
            ("gift", _("follows a gift")),
            ("drains", _("drains a trait")),
        ],
    )
    base = number(_("Maximum"))
    times = number(_("Times"), "1")
    source = sentences.text(_("Trait or gift"), suggest="trait-names")
    drains = sentences.text(_("Drained trait"), suggest="trait-names")
    start = number(pgettext_lazy("a first value", "Start"), _("usual"))
    rising = tick(_("Higher is worse"))

    def prepare(self) -> None:
        super().prepare()
        self.level_field("floor", _("Lowest level"))

    @classmethod
    def typed_for(cls, rule: TrackDefinition) -> Typed:
        return {
            **super().typed_for(rule),
            **(sentences.amount_typed(rule.max) if rule.max else {"follows": "drains"}),
            **{name: getattr(rule, name) for name in ("drains", "floor", "start", "rising")},
            "stages": list(map(StageForm.typed_for, rule.stages)),
            "recovery": list(map(RateForm.typed_for, rule.recovery)),
        }

    def meant(self, values: dict[str, Any]) -> dict[str, Any]:
        follows = values["follows"]
        if follows == "drains":
            bounds = {name: values[name] for name in ("drains", "floor")}
        else:
            bounds = {
                "max": sentences.amount_meant(values),
                "start": values["start"],
                "rising": values["rising"],
            }
        if wanting := {"drains": "drains", "trait": "source", "gift": "source"}.get(follows):
            self.require(wanting)
        return super().meant(values) | bounds | {name: values[name] for name in self.lists}
