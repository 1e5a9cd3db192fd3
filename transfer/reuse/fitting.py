"""Sheets and scenarios that were written under one campaign's house rules, as another's read them."""

import re
from collections.abc import Iterator, Sequence

from django.utils import translation
from django.utils.translation import gettext as _

from characters.models import Character, Trait
from rules.attributes import attribute_named, is_plain_number, starting_level, unwritten_level
from rules.ladder import Ladder
from rules.ruleset import Ruleset, options_of
from rules.sheets import TraitKind, name_key
from story.scenes.outline import BOLD

_TERM = re.compile(r"(?<=[,(])(\s*)([^,().]*[^,().\s])")


def fit_traits(
    character: Character, traits: Sequence[Trait], old: Ruleset, new: Ruleset, *, written_in: str
) -> tuple[list[Trait], list[str]]:
    """Unsaved traits, and what to say of them. A level counts from the baseline, so it stays."""
    fitted, remarks = [], []
    for trait in traits:
        is_attribute = trait.kind == TraitKind.ATTRIBUTE
        with translation.override(written_in):
            was_a_number, translated = is_plain_number(trait.name, old), attribute_named(trait.name, new)
        if is_attribute:
            trait.name = attribute_named(trait.name, new) or translated or trait.name
        if is_attribute and was_a_number != is_plain_number(trait.name, new):
            told = _(
                "%(name)s's %(trait)s is not kept, since it is a level in only one of the two campaigns."
            )
            remarks.append(told % {"name": character, "trait": trait})
            if not attribute_named(trait.name, new):
                continue
            trait.level = starting_level(trait.name, new)
        fitted.append(trait)
    if gained := [] if character.is_thing else list(_attributes_gained(character, fitted, old, new)):
        told = _("%(name)s gains this campaign's attributes: %(attributes)s.")
        remarks.append(told % {"name": character, "attributes": ", ".join(map(str, gained))})
    return [*fitted, *gained], remarks


def _attributes_gained(
    character: Character, traits: Sequence[Trait], old: Ruleset, new: Ruleset
) -> Iterator[Trait]:
    """One that does another's job here, as Health may do Damage Capacity's, starts as that one stands."""
    held = {name_key(each.name): each for each in traits}
    jobs = [field for field in options_of(Ruleset) if field.endswith("_trait")]
    for name in new.attributes:
        if name_key(name) in held or attribute_named(name, old):
            continue
        before = (getattr(old, job) for job in jobs if name_key(getattr(new, job)) == name_key(name))
        rated = (each for was in before if (each := held.get(name_key(was))) and each.level is not None)
        attribute = Trait(character=character, kind=TraitKind.ATTRIBUTE.value, name=name)
        if like := next(rated, None):
            attribute.level, attribute.audience = like.level, like.audience
            attribute.kept_secret = like.kept_secret
            yield attribute
        elif not character.is_npc:
            attribute.level = unwritten_level(name, new, overall_level=character.overall_level)
            attribute.audience = character.audience_of_numbers
            yield attribute


def with_calls_reworded(text: str, old: Ladder, new: Ladder) -> str:
    """ "**Tracking, Good**" keeps its difficulty, where the new ladder has another word for that level."""

    def reworded(term: re.Match[str]) -> str:
        level = old.find(term[2])
        return term[0] if level is None or new.find(term[2]) == level else term[1] + new.name(level)

    return BOLD.sub(lambda call: _TERM.sub(reworded, call[0][:-2]) + "**", text)
