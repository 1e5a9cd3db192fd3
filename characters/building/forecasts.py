"""What a change of house rules would do to the party's sheets, and the attributes that it adds to them."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.journal import OpenEntry
from campaigns.models import Member
from characters.building.drafts import drafts_of
from characters.models import Character, Trait
from characters.queries import party
from rules import creation, scale
from rules.attributes import is_plain_number, unwritten_level
from rules.creation.draft import Draft
from rules.ruleset import Ruleset
from rules.sheets import Sheet, TraitKind, name_key

_BUDGETS_LISTED = 2


def on_sheets(gm: Member, old: Ruleset, new: Ruleset) -> Iterator[str]:
    characters = list(party(gm))
    if characters and (added := [name for name in new.attributes if name not in old.attributes]):
        yield _("Player characters gain these attributes: %(names)s.") % {"names": ", ".join(added)}
    dropped = [
        name for name in old.attributes if name not in new.attributes and not is_plain_number(name, old)
    ]
    if characters and dropped:
        yield _("These stay on the sheets that have them: %(names)s.") % {"names": ", ".join(dropped)}
    drafts = drafts_of(gm, characters)
    budgets = {each.pk: list(_budget(drafts[each.pk], old, new)) for each in characters}
    if (rebudgeted := sum(map(bool, budgets.values()))) > _BUDGETS_LISTED:
        yield ngettext(
            "%(n)s character's building budget changes.",
            "%(n)s characters' building budgets change.",
            rebudgeted,
        ) % {"n": rebudgeted}
        budgets = {}
    for character in characters:
        sheet = drafts[character.pk].sheet
        changes = [*_words(sheet, old, new), *_size(character, old, new), *budgets.get(character.pk, ())]
        if changes:
            yield f"{character.name}: {' '.join(changes)}"


def add_attributes(entry: OpenEntry, old: Ruleset, new: Ruleset) -> None:
    added = [name for name in new.attributes if name not in old.attributes]
    characters = list(party(entry.actor)) if added else []
    traits = Trait.objects.filter(character__in=characters, level__isnull=False)
    held = {(pk, name_key(name)) for pk, name in traits.values_list("character_id", "name")}
    entry.create_all(
        Trait(
            character=character,
            kind=TraitKind.ATTRIBUTE.value,
            name=name,
            level=unwritten_level(name, new, overall_level=character.overall_level),
            audience=character.audience_of_numbers,
        )
        for character in characters
        for name in added
        if (character.pk, name_key(name)) not in held
    )


def _words(sheet: Sheet, old: Ruleset, new: Ruleset) -> Iterator[str]:
    """One trait, the best whose word changes, stands for them all."""
    rated = [
        (each.level, each.name)
        for each in sheet.traits
        if each.level is not None and not is_plain_number(each.name, old)
    ]
    if renamed := [
        (level, name) for level, name in rated if old.ladder.name(level) != new.ladder.name(level)
    ]:
        level, name = max(renamed)
        words = {"trait": name, "old": old.ladder.name(level), "new": new.ladder.name(level)}
        yield _("%(old)s %(trait)s will read %(new)s, and rolls the same.") % words


def _size(character: Character, old: Ruleset, new: Ruleset) -> Iterator[str]:
    before, after = (scale.describe(character.mass_scale, rules, size=character.size) for rules in (old, new))
    if before != after:
        yield _("“%(old)s” will read “%(new)s”.") % {"old": before, "new": after}


def _budget(draft: Draft, old: Ruleset, new: Ruleset) -> Iterator[str]:
    before, after = creation.budget(draft, old), creation.budget(draft, new)
    if before.headline != after.headline:
        yield _("The budget goes from “%(old)s” to “%(new)s”.") % {
            "old": before.headline,
            "new": after.headline,
        }
