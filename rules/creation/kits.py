"""Kits: races and templates. A kit's parts go on the sheet, and the budget sees only its one price."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StrictBool

from rules.attributes import attribute_named
from rules.creation.draft import Charge, Draft
from rules.localising import EITHER, either_in_words, name_noop
from rules.options.lists import Sentence
from rules.options.traits import Label, ListedGear
from rules.own_rules.definitions import MAX_NAMES, Level, Name, Names, Part, Positive, Text
from rules.own_rules.sense import Nonsense
from rules.ruleset import Ruleset
from rules.sheets import Sheet, Trait, TraitKind, name_key
from rules.text import gettext as _
from rules.text import ngettext, pgettext
from rules.trait_checks import rating

#: How far below a template's minimums an apprentice may start.
MAX_EASED = 2

_OR_NAME = BeforeValidator(lambda given: {"name": given} if isinstance(given, str) else given)


class KitTrait(Part):
    """What is left unsaid comes from the campaign's lists, or the catalogue."""

    name: Name
    description: Sentence = ""
    modifier: Level = 0
    applies_to: Label = ""
    odf: Level | None = None
    ddf: Level = 0
    #: A fault that no gift can buy off.
    fixed: StrictBool = False


class KitItem(ListedGear):
    """What is left unsaid comes from the campaign's list of gear."""

    quantity: Positive = 1


Levels = Annotated[dict[Name, Level], Field(max_length=MAX_NAMES)]
Traits = Annotated[tuple[Annotated[KitTrait, _OR_NAME], ...], Field(max_length=MAX_NAMES)]


class KitDefinition(Part):
    name: Name
    text: Text = ""
    #: A character has one race, and any number of templates.
    kind: Literal["race", "template"] = "race"
    #: In gifts. A negative price is in faults.
    price: Level = 0
    #: Added to Mass and Strength Scale.
    scale: Level = 0
    #: Changes of level.
    attributes: Levels = {}
    skills: Levels = {}
    gifts: Traits = ()
    faults: Traits = ()
    powers: Traits = ()
    gear: Annotated[tuple[Annotated[KitItem, _OR_NAME], ...], Field(max_length=MAX_NAMES)] = ()
    #: The sheet starts at these levels, which are paid for as usual. "Spear or Sword" asks for either.
    minimums: Levels = {}
    #: Gifts and faults that suit it.
    suggests: Names = ()
    #: Only the GM knows of it.
    hidden: StrictBool = False

    @property
    def traits(self) -> list[tuple[TraitKind, KitTrait]]:
        parts = {TraitKind.GIFT: self.gifts, TraitKind.FAULT: self.faults, TraitKind.POWER: self.powers}
        return [(kind, trait) for kind, traits in parts.items() for trait in traits]

    @property
    def changes(self) -> list[tuple[TraitKind, str, int]]:
        parts = {TraitKind.ATTRIBUTE: self.attributes, TraitKind.SKILL: self.skills}
        return [(kind, name, by) for kind, levels in parts.items() for name, by in levels.items()]


def check(kit: KitDefinition) -> None:
    seen = set()
    named = [*(each[:2] for each in kit.changes), *((kind, trait.name) for kind, trait in kit.traits)]
    for kind, name in named:
        if name_key(name) in seen:
            raise Nonsense(f"{kind}s", _("“%(name)s” is listed twice.") % {"name": name})
        seen.add(name_key(name))
    for kind, name, by in kit.changes:
        if not by:
            raise Nonsense(f"{kind}s", _("Change %(name)s by a number other than 0.") % {"name": name})
    for kind, trait in kit.traits:
        if trait.fixed and kind is not TraitKind.FAULT:
            raise Nonsense(f"{kind}s", _("Only a fault can be fixed."))


def fitted(kit: KitDefinition, rules: Ruleset, *, eased: int = 0) -> KitDefinition:
    """The kit in this campaign's names for attributes, with its minimums lowered for an apprentice."""
    attributes: dict[str, int] = {}
    for name, by in kit.attributes.items():
        own = _attribute_for(name, rules)
        attributes[own] = attributes.get(own, 0) + by
    minimums = {_attribute_for(name, rules): level - eased for name, level in kit.minimums.items()}
    return kit.model_copy(update={"attributes": attributes, "minimums": minimums})


def _attribute_for(name: str, rules: Ruleset) -> str:
    stand_ins = {
        name_noop("Dexterity"): rules.agility_trait,
        name_noop("Intelligence"): "Reasoning",
        "Damage Capacity": rules.capacity_trait,
        "Health": rules.infection_trait,
        "Strength": rules.strength_trait,
    }
    stand_in = next((own for usual, own in stand_ins.items() if name_key(usual) == name_key(name)), "")
    return attribute_named(name, rules) or attribute_named(stand_in, rules) or name


def unmet(kit: KitDefinition, sheet: Sheet, rules: Ruleset) -> dict[str, int]:
    return {
        names: level
        for names, level in kit.minimums.items()
        if all(rating(sheet, name, rules).level < level for name in names.split(EITHER))
    }


def paid_for(draft: Draft, kits: Iterable[KitDefinition], rules: Ruleset) -> Draft:
    """The draft as the budget takes it: without what its kits gave, and with their prices."""
    kits = tuple(kits)
    if not kits:
        return draft
    sheet, grown = draft.sheet, sum(kit.scale for kit in kits)
    own = filter(None, (own_part(trait, kits, rules) for trait in sheet.traits))
    bare = replace(
        sheet,
        # A power that a kit gave still meets another's need of it.
        traits=tuple(
            replace(each, requires=tuple(name for name in each.requires if not sheet.find(name)))
            for each in own
        ),
        mass_scale=sheet.mass_scale - grown,
        strength_scale=sheet.strength_scale - grown,
    )
    charges = (charge for kit in kits for charge in _charges(kit, sheet))
    return replace(
        draft, sheet=bare, charges=(*draft.charges, *charges), warnings=tuple(_warnings(kits, sheet, rules))
    )


def own_part(trait: Trait, kits: Iterable[KitDefinition], rules: Ruleset) -> Trait | None:
    """What a trait would be without the kits. None if they gave all of it."""
    key, by = name_key(trait.name), 0
    for kit in kits:
        if any(kind is trait.kind and name_key(each.name) == key for kind, each in kit.traits):
            return None
        by += sum(amount for _kind, name, amount in kit.changes if name_key(name) == key)
    if trait.level is None or not by:
        return trait
    is_untrained = trait.kind is TraitKind.SKILL and trait.level - by <= rules.default_level(trait.difficulty)
    return None if is_untrained else replace(trait, level=trait.level - by)


def _charges(kit: KitDefinition, sheet: Sheet) -> Iterator[Charge]:
    yield Charge(kit.name, gifts=kit.price)
    for fault in _dropped(kit, sheet):
        yield Charge(_("%(fault)s, bought off") % {"fault": fault.name}, gifts=1)


def _dropped(kit: KitDefinition, sheet: Sheet) -> list[KitTrait]:
    return [fault for fault in kit.faults if sheet.find(fault.name) is None]


def _warnings(kits: Iterable[KitDefinition], sheet: Sheet, rules: Ruleset) -> Iterator[str]:
    for kit in kits:
        for names, level in unmet(kit, sheet, rules).items():
            words = {"kit": kit.name, "trait": either_in_words(names), "level": rules.ladder.name(level)}
            yield _("%(kit)s asks for %(trait)s at %(level)s or better.") % words
        for fault in _dropped(kit, sheet):
            if fault.fixed:
                yield _("%(kit)s can't buy off %(fault)s.") % {"kit": kit.name, "fault": fault.name}


def price_in_words(gifts: int) -> str:
    if gifts > 0:
        return ngettext("Costs %(n)s gift", "Costs %(n)s gifts", gifts) % {"n": gifts}
    if gifts < 0:
        return ngettext("Counts as %(n)s fault", "Counts as %(n)s faults", -gifts) % {"n": -gifts}
    return pgettext("price", "Free")


def in_words(kit: KitDefinition, rules: Ruleset) -> dict[str, Any]:
    """For building, the editor and the players' reference."""
    kit = fitted(kit, rules)
    changes = [f"{name}\N{NO-BREAK SPACE}{by:+}" for _kind, name, by in kit.changes]
    facts = {
        _("Scale"): [f"{kit.scale:+}"] if kit.scale else [],
        _("Levels"): changes,
        _("Gifts"): [each.name for each in kit.gifts],
        _("Faults"): [
            _("%(fault)s (can't be bought off)") % {"fault": each.name} if each.fixed else each.name
            for each in kit.faults
        ],
        _("Powers"): [each.name for each in kit.powers],
        _("Gear"): [
            f"{each.name} × {each.quantity}" if each.quantity > 1 else each.name for each in kit.gear
        ],
        _("At least"): [
            f"{rules.ladder.name(level)} {either_in_words(name)}" for name, level in kit.minimums.items()
        ],
        _("Suggested"): list(kit.suggests),
    }
    return {
        "name": kit.name,
        "text": kit.text,
        "is_race": kit.kind == "race",
        "price": price_in_words(kit.price),
        "facts": [(title, ", ".join(items)) for title, items in facts.items() if items],
    }
