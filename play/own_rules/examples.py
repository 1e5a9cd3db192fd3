"""Rules to start from. A move is fitted to the campaign's own track, if it has one."""

from typing import Any

from django.utils.translation import gettext as _

from rules.clock import WEEK
from rules.own_rules.definitions import Definition, MoveDefinition, TrackDefinition
from rules.ruleset import Ruleset
from rules.wounds.health import DAY, HOUR

BLANK = "blank"


def tracks(rules: Ruleset) -> dict[str, Definition]:
    examples: dict[str, dict[str, Any]] = {
        "sanity": {
            "name": _("Sanity"),
            "text": _("How much horror you can take."),
            "max": {"base": 6, "trait": rules.willpower_trait, "times": 2},
            "stages": [
                {"at": 3, "name": _("Shaken"), "modifier": -1},
                {"at": 0, "name": _("Catatonic"), "stops_actions": True},
            ],
            "recovery": [{"amount": 1, "minutes": DAY}],
        },
        "fatigue": {
            "name": _("Fatigue"),
            "text": _("Effort wears a trait down, until you rest."),
            "drains": rules.strength_trait,
            "stages": [{"at": -4, "name": _("Collapsed"), "stops_actions": True}],
            "recovery": [{"amount": 1, "minutes": 15, "activity": _("rest")}],
        },
        "heat": {
            "name": _("Heat"),
            "text": _("How closely the law is watching."),
            "max": 6,
            "rising": True,
            "stages": [{"at": 3, "name": _("Watched")}, {"at": 5, "name": _("Hunted"), "modifier": -1}],
            "recovery": [{"amount": 1, "minutes": WEEK}],
        },
        "supplies": {
            "name": _("Supplies"),
            "text": _("Days of food, shared by the party."),
            "who": "party",
            "max": 20,
            "stages": [{"at": 0, "name": _("Starving"), "modifier": -1}],
            "recovery": [{"amount": -1, "minutes": DAY}],
        },
        BLANK: {"name": _("A new track"), "max": 6},
    }
    return {key: TrackDefinition(**each) for key, each in examples.items()}


def moves(rules: Ruleset, track: str) -> dict[str, Definition]:
    cost = {track: 1} if track else {}
    loss = [{"track": track, "change": "margin"}] if track else []
    examples: dict[str, dict[str, Any]] = {
        "ward": {
            "name": _("Ward of Salt"),
            "text": _("A spell with a price."),
            "trait": _("Occult Lore"),
            "difficulty": 1,
            "cost": cost,
            "outcomes": [
                {
                    "margin": 0,
                    "text": _("The ward holds."),
                    "do": [{"effect": _("Warded"), "modifier": 1, "minutes": HOUR}],
                },
                {"text": _("It looks back."), "do": loss},
            ],
        },
        "fear": {
            "name": _("Fear Check"),
            "text": _("The GM asks for it when something dreadful appears."),
            "who": "chosen",
            "trait": rules.willpower_trait,
            "difficulty": 0,
            "ask_difficulty": True,
            "outcomes": [
                {"margin": 0, "text": _("You keep your nerve.")},
                {
                    "text": _("Terror takes hold."),
                    "do": [{"effect": _("Afraid"), "modifier": -1, "until": "scene"}, *loss],
                },
            ],
        },
        "mesmerise": {
            "name": _("Mesmerise"),
            "text": _("A battle of wills with a target."),
            "trait": _("Mesmerism"),
            "opposed": [rules.willpower_trait],
            "options": [{"name": _("Take your time"), "modifier": 1}],
            "outcomes": [
                {
                    "margin": 1,
                    "text": _("They stand spellbound."),
                    "do": [{"effect": _("Spellbound"), "on": "target", "stops_actions": True, "rounds": 3}],
                },
                {"text": _("They shake it off.")},
            ],
        },
        "healing": {
            "name": _("Healing Hands"),
            "text": _("A gift that needs no roll."),
            "needs": [_("Healing Hands")],
            "cost": cost,
            "outcomes": [{"text": _("The wound closes."), "do": [{"heal": 1, "on": "target"}]}],
        },
        BLANK: {
            "name": _("A new move"),
            "trait": rules.willpower_trait,
            "difficulty": 0,
            "outcomes": starting_outcomes(),
        },
    }
    return {key: MoveDefinition(**each) for key, each in examples.items()}


def starting_outcomes() -> list[dict[str, object]]:
    return [{"margin": 0, "text": _("It works.")}, {"text": _("It fails.")}]
