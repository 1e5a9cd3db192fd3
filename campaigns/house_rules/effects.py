"""What a change of rules would do, told before it is made. Higher apps add what they know in `hooks.py`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from campaigns.house_rules import lookups, mending, wording
from campaigns.house_rules.queries import differences
from campaigns.house_rules.specs import specs
from campaigns.journal import OpenEntry
from campaigns.models import Member
from campaigns.registry import Hook
from rules.errors import Refused
from rules.ruleset import Ruleset

MAX_CONSEQUENCES = 12

#: Given the GM and the old and new rules, says what in play would change, in a sentence for each thing.
on_rules_previewed: Hook[Callable[[Member, Ruleset, Ruleset], Iterable[str]]] = Hook()
#: Given the old and new rules, adds the rows that the new ones need. It must delete nothing.
after_rules_change: Hook[Callable[[OpenEntry, Ruleset, Ruleset], None]] = Hook()
#: Says whether play has begun. From then on, every change shows its effect first.
before_rules_edited: Hook[Callable[[Member], bool]] = Hook()


def has_begun(member: Member) -> bool:
    return any(sign(member) for sign in before_rules_edited)


@dataclass(frozen=True)
class Change:
    title: str
    before: str
    after: str


@dataclass(frozen=True)
class Effect:
    changes: list[Change]
    consequences: list[str]
    #: How many more consequences there are.
    more: int
    #: The titles of the options that come into use, and of those that are put away with their values.
    appearing: list[str]
    leaving: list[str]


def changes(old: Ruleset, new: Ruleset) -> list[Change]:
    return [
        Change(
            _(specs()[name].option.title),
            *wording.change_in_words(
                specs()[name], getattr(old, name), getattr(new, name), ladders=(old.ladder, new.ladder)
            ),
        )
        for name in differences(old, new)
    ]


def effect_of(gm: Member, new: Ruleset) -> Effect:
    old = gm.campaign.rules
    told = [*_odds(old, new), *(sentence for tell in on_rules_previewed for sentence in tell(gm, old, new))]
    return Effect(
        changes(old, new),
        told[:MAX_CONSEQUENCES],
        len(told[MAX_CONSEQUENCES:]),
        appearing=_only_under(new, but_not=old),
        leaving=_only_under(old, but_not=new),
    )


def preview(gm: Member, name: str, value: Any) -> dict[str, Any]:
    """The effect of changing one option, or the reason why it can't stand and what would mend that."""
    rules = gm.campaign.rules
    try:
        return {"effect": effect_of(gm, rules.but(**{name: value}))}
    except Refused as refusal:
        if not (other := mending.mend(rules, name, value)):
            return {"refusal": str(refusal)}
        (also,) = changes(rules, rules.model_copy(update=other))
        return {"effect": effect_of(gm, rules.but(**{name: value}, **other)), "also": also}


def _only_under(rules: Ruleset, *, but_not: Ruleset) -> list[str]:
    options = (spec.option for spec in specs().values())
    return [_(option.title) for option in options if option.when(rules) and not option.when(but_not)]


def _odds(old: Ruleset, new: Ruleset) -> Iterator[str]:
    for difficulty in (0, 2):
        before, after = (lookups.chance(rules, difficulty=difficulty) for rules in (old, new))
        if before != after:
            words = {"trait": new.ladder.name(0), "difficulty": new.ladder.name(difficulty)}
            sentence = _(
                "A %(trait)s trait reaches %(difficulty)s %(after)s of the time, instead of %(before)s."
            )
            yield sentence % (words | {"before": before, "after": after})
