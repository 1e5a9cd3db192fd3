"""The catalogues as one campaign offers them: its own lists first, in the names and groups that it uses."""

from dataclasses import replace

from rules import catalogues
from rules.catalogues import Entry
from rules.options.lists import WEIGHTS, ListedTrait
from rules.options.traits import ListedGear
from rules.ruleset import Ruleset
from rules.sheets import TraitKind, name_key
from rules.text import gettext as _

BLANK = "…"


def offered(kind: TraitKind, rules: Ruleset) -> list[Entry]:
    hidden = set(map(name_key, rules.not_offered))
    return [entry for entry in known(kind, rules) if name_key(entry.name) not in hidden]


def gear(rules: Ruleset) -> list[ListedGear]:
    hidden = set(map(name_key, rules.not_offered))
    return [item for item in rules.gear if name_key(item.name) not in hidden]


def known(kind: TraitKind, rules: Ruleset) -> list[Entry]:
    """With those that aren't offered. The campaign's own entry replaces the catalogue's namesake."""
    first: dict[str, Entry] = {}
    for entry in _skills(rules) if kind is TraitKind.SKILL else _others(kind, rules):
        first.setdefault(name_key(entry.name), entry)
    return list(first.values())


def find(kind: TraitKind, name: str, rules: Ruleset) -> Entry:
    """A name that is in no catalogue is the player's own invention, and is as good as any."""
    wanted = name_key(name)
    return next((each for each in known(kind, rules) if name_key(each.name) == wanted), Entry(kind, name, ""))


def is_rated(kind: TraitKind) -> bool:
    return kind in (TraitKind.ATTRIBUTE, TraitKind.SKILL, TraitKind.PASSION)


def kind_names(rules: Ruleset) -> dict[TraitKind, tuple[str, str]]:
    """The singular and plural of each kind of trait that is chosen."""
    rated = (
        {
            TraitKind.ATTRIBUTE: (_("Faculty"), _("Faculties")),
            TraitKind.SKILL: (_("Aptitude"), _("Aptitudes")),
            TraitKind.PASSION: (_("Passion"), _("Passions")),
        }
        if rules.margin_conflicts
        else {
            TraitKind.ATTRIBUTE: (_("Attribute"), _("Attributes")),
            TraitKind.SKILL: (_("Skill"), _("Skills")),
        }
    )
    return rated | {
        TraitKind.GIFT: (_("Boon"), _("Boons")) if rules.distinctions else (_("Gift"), _("Gifts")),
        TraitKind.FAULT: (_("Bane"), _("Banes")) if rules.distinctions else (_("Fault"), _("Faults")),
        TraitKind.POWER: (_("Power"), _("Powers")),
    }


def weights(kind: TraitKind, rules: Ruleset) -> dict[float, str]:
    """How much a gift, fault or power can count for."""
    if rules.distinctions and kind is not TraitKind.POWER:
        return {1: kind_names(rules)[kind][0], 0: _("Neither boon nor bane")}
    return {1: _("Ordinary"), 0.5: _("Minor"), 2: _("Counts double"), 0: _("Counts for nothing")}


def _skills(rules: Ruleset) -> list[Entry]:
    own = [
        Entry(TraitKind.SKILL, row.name, _line(row.name), row.group or _("This campaign"), row.difficulty)
        for row in rules.skills
    ]
    if rules.broad_skills:
        return [*own, *catalogues.broad_skills(), *catalogues.narrow_skills()]
    skills = [*own, *catalogues.entries(TraitKind.SKILL)]
    return [_regrouped(entry, rules) for entry in skills] if rules.creation == "five-point" else skills


def _regrouped(entry: Entry, rules: Ruleset) -> Entry:
    group = catalogues.five_point_group(entry.group)
    return (
        entry
        if entry.group in rules.skill_groups or group not in rules.skill_groups
        else replace(entry, group=group)
    )


def _line(skill: str) -> str:
    entry = catalogues.find(TraitKind.SKILL, skill)
    return entry.line if entry else ""


def _others(kind: TraitKind, rules: Ruleset) -> list[Entry]:
    own = {TraitKind.GIFT: rules.gifts, TraitKind.FAULT: rules.faults, TraitKind.POWER: rules.powers}
    return [*(_entry(kind, row) for row in own.get(kind, ())), *_catalogued(kind, rules)]


def _entry(kind: TraitKind, row: ListedTrait) -> Entry:
    numbers = row.model_dump(include={"modifier", "applies_to", "ddf"})
    group = row.group or _("This campaign")
    return Entry(kind, row.name, row.description, group, weight=WEIGHTS[row.counts], **numbers)


def _catalogued(kind: TraitKind, rules: Ruleset) -> list[Entry]:
    entries = catalogues.entries(kind)
    if not rules.distinctions or kind is TraitKind.POWER:
        return list(entries)
    listed = (each for each in catalogues.distinctions() if each.kind is kind)
    return [
        *(
            replace(each, group=_("Distinctions") if each.weight else _("Neither boon nor bane"))
            for each in listed
        ),
        *(replace(each, weight=1) for each in entries),
    ]
