"""What a name means on a sheet, which has one trait of each."""

from collections.abc import Collection

from rules.attributes import attribute_named
from rules.creation import picks
from rules.dice.notation import refuse_near_miss
from rules.errors import Refused
from rules.ruleset import Ruleset
from rules.sheets import Sheet, TraitKind, name_key
from rules.text import gettext as _


def kind_meant(
    sheet: Sheet, kind: TraitKind, name: str, rules: Ruleset, *, to_remove: bool = False
) -> TraitKind:
    """Whoever asks for the skill Strength means the attribute. A gift called Strength is refused."""
    if sheet.find(name, kind):
        return kind
    taken = _kind_taking(sheet, name, rules)
    if taken and (to_remove or (picks.is_rated(kind) and picks.is_rated(taken))):
        return taken
    refuse_taken(sheet, kind, name, rules)
    return kind


def refuse_taken(sheet: Sheet, kind: TraitKind, name: str, rules: Ruleset) -> None:
    """Refuse a new trait whose name is on the sheet, or is one of the attributes that everyone has."""
    if sheet.find(name, kind):
        raise Refused(_("“%(name)s” is already on this sheet. Change that one instead.") % {"name": name})
    if (taken := _kind_taking(sheet, name, rules)) and taken is not kind:
        raise Refused(
            _("“%(name)s” is already on this sheet, under %(heading)s. Choose another name.")
            % {"name": name, "heading": heading_of(taken, rules)}
        )


def spelled(typed: str, known: Collection[str], rules: Ruleset) -> str:
    """Query what is one letter off a known name, and is no skill itself. Quotation marks insist on it."""
    if (name := typed.strip('"“”„ ')) != typed.strip():
        return name
    listed = (*known, *(skill.name for skill in picks.known(TraitKind.SKILL, rules)))
    if name_key(name) not in {name_key(part) for each in listed for part in (each, *each.split("/"))}:
        refuse_near_miss(name, known, _("If you mean it as it is, put it in quotation marks."))
    return name


def heading_of(kind: TraitKind, rules: Ruleset) -> str:
    others = {TraitKind.ASPECT: _("Aspects"), TraitKind.PASSION: _("Passions")}
    return others.get(kind) or picks.kind_names(rules)[kind][1]


def _kind_taking(sheet: Sheet, name: str, rules: Ruleset) -> TraitKind | None:
    if trait := sheet.find(name):
        return trait.kind
    return TraitKind.ATTRIBUTE if attribute_named(name, rules) else None
