"""The house rules as pages show them: for the GM to change, and for players to look up."""

from collections.abc import Callable, Mapping
from typing import Any

from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaigns.house_rules import lookups, mending, wording
from campaigns.house_rules.specs import Shape, Spec, specs
from rules.errors import Refused
from rules.ladder import Ladder
from rules.options.base import OptionGroup
from rules.presets import PRESETS, preset, preset_values
from rules.ruleset import GROUPS, Ruleset, options_of

#: These are a campaign's content, not its rules, so a preset leaves them alone.
KEPT_BY_PRESETS = ("skills", "gifts", "faults", "powers", "not_offered", "gear")


def with_preset(rules: Ruleset, name: str, *, keep_own: bool = False) -> Ruleset:
    kept = [*KEPT_BY_PRESETS, *(own_changes(rules, beside=name) if keep_own else [])]
    return Ruleset.of(preset_values(name) | {option: getattr(rules, option) for option in kept})


def own_changes(rules: Ruleset, *, beside: str) -> list[str]:
    """The table's departures from its present preset that can stand beside another preset."""
    nearest, changed = nearest_preset(rules)
    decided = differences(preset(nearest), preset(beside))
    own = {option: getattr(rules, option) for option in changed if option not in decided}
    return [] if mending.clashes(preset(beside), own) else list(own)


def differences(old: Ruleset, new: Ruleset) -> list[str]:
    return [name for name in specs() if getattr(old, name) != getattr(new, name)]


def nearest_preset(rules: Ruleset) -> tuple[str, list[str]]:
    """The preset that the rules are most like, and the options in which they differ from it."""
    found = {
        name: [option for option in differences(preset(name), rules) if option not in KEPT_BY_PRESETS]
        for name in PRESETS
    }
    return min(found.items(), key=lambda pair: len(pair[1]))


def overview(rules: Ruleset) -> dict[str, Any]:
    nearest, changed = nearest_preset(rules)
    groups = _groups(rules, lambda spec: True, {})
    for group in groups:
        for option in group["options"]:
            option["changed"] = option["name"] in changed
            flipped = {option["name"]: not option["is_on"]}
            option["flips_alone"] = option["shape"] is Shape.SWITCH and not mending.clashes(rules, flipped)
        first = group["options"][0]
        group["gist"] = first["words"] if first["shape"] is Shape.CHOICE or first["name"] == "dice" else ""
        group["changed"] = sum(option["changed"] for option in group["options"])
    return {
        "presets": [
            {"name": name, "title": _(each.title), "sentence": _(each.sentence), "current": name == nearest}
            for name, each in PRESETS.items()
        ],
        "nearest": _(PRESETS[nearest].title),
        "changed": sum(group["changed"] for group in groups),
        "groups": groups,
    }


def reference(rules: Ruleset) -> list[dict[str, Any]]:
    """Just this table's rules: what is switched off, or left empty, isn't mentioned."""

    def in_use(spec: Spec) -> bool:
        value = getattr(rules, spec.name)
        if spec.name == "not_offered":  # It may name the whole catalogue.
            return False
        if spec.shape is Shape.NUMBER and value == 0:
            return spec.schema.get("default") != 0
        return value is not False and value not in (None, "", (), "off", "none")

    return _groups(rules, in_use, lookups.tables(rules))


def spec_called(name: str) -> Spec:
    if name not in specs():
        raise Refused(_("There is no house rule called “%(name)s”.") % {"name": name[:40]})
    return specs()[name]


def _is_foreign(word: str) -> bool:
    """Every table accepts the English words of its ladder, but only an English one needs to read them."""
    return pgettext("ladder", word) != word


def rungs(ladder: Ladder) -> list[dict[str, Any]]:
    return [
        {
            "level": level,
            "word": ladder.name(level),
            "aliases": [word for word, same in ladder.aliases if same == level and not _is_foreign(word)],
        }
        for level in reversed(ladder.levels)
    ]


def _groups(
    rules: Ruleset, wanted: Callable[[Spec], bool], tables: Mapping[type[OptionGroup], Any]
) -> list[dict[str, Any]]:
    groups = []
    for group in GROUPS:
        shown = [specs()[name] for name, option in options_of(group).items() if option.when(rules)]
        if options := [_option(spec, rules) for spec in shown if wanted(spec)]:
            groups.append(
                {
                    "id": slugify(group.group_title),
                    "title": _(group.group_title),
                    "options": options,
                    "tables": tables.get(group, ()),
                }
            )
    return groups


def _option(spec: Spec, rules: Ruleset) -> dict[str, Any]:
    value = getattr(rules, spec.name)
    return {
        "name": spec.name,
        "title": _(spec.option.title),
        "sentence": _(spec.option.sentence),
        "shape": spec.shape,
        "is_on": value is True,
        "words": wording.in_words(spec, value, rules.ladder),
        "choices": " ".join(map(_, spec.choices.values())),
        "columns": [_(column.option.title) for column in spec.columns],
        "rows": wording.cells(spec, value, rules.ladder) if spec.shape is Shape.TABLE else [],
        "rungs": rungs(value) if spec.shape is Shape.LADDER else [],
    }
