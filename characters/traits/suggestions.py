"""What to offer someone who is adding a trait: the campaign's own list first, then the catalogue."""

from rules import catalogues
from rules.catalogues import Entry
from rules.ruleset import Ruleset
from rules.sheets import TraitKind


def suggestions(kind: TraitKind, rules: Ruleset) -> list[Entry]:
    offered: dict[str, Entry] = {}
    for entry in (*_preferred(kind, rules), *catalogues.entries(kind)):
        offered.setdefault(entry.name.casefold(), entry)
    return list(offered.values())


def suggestion_for(kind: TraitKind, name: str, rules: Ruleset) -> Entry | None:
    return next(
        (entry for entry in suggestions(kind, rules) if entry.name.casefold() == name.casefold()), None
    )


def _preferred(kind: TraitKind, rules: Ruleset) -> list[Entry]:
    if kind is not TraitKind.SKILL:
        return (
            [entry for entry in catalogues.distinctions() if entry.kind is kind] if rules.distinctions else []
        )
    own = [Entry(kind, skill.name, "", skill.group, skill.difficulty) for skill in rules.skills]
    return [*own, *catalogues.broad_skills(), *catalogues.narrow_skills()] if rules.broad_skills else own
