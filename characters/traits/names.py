"""A sheet has one trait of a name. Whatever adds, renames or sets a trait by its name asks here first.

Two can still meet: in a file or an API call, or where one is hidden from the player who adds the other.
Nothing is dropped then. `rules.sheets.Sheet.find` says which one the name means, and the GM is told.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _

from campaigns.journal import UNDO, OpenEntry
from campaigns.models import Audience, Member, Row
from characters.models import Character, Trait
from characters.parts import parts_of
from rules import attributes
from rules.errors import Refused
from rules.sheets import Sheet, TraitKind, name_key
from rules.trait_names import kind_meant, refuse_taken


def held(member: Member, character: Character, kind: str, name: str) -> Trait | None:
    """Case is folded here, because the two databases fold it differently."""
    traits = Trait.objects.visible_to(member).with_ancestors().filter(character=character, kind=kind)
    return next((trait for trait in traits if name_key(trait.name) == name_key(name)), None)


def kind_of(member: Member, character: Character, kind: str, name: str, *, to_remove: bool = False) -> str:
    """The kind of the trait that someone means by a name, though they may have left `kind` at another."""
    sheet = _sheet(_seen(member, character))
    return kind_meant(sheet, TraitKind(kind), name, member.rules, to_remove=to_remove).value


def require_free(member: Member, character: Character, kind: str, name: str) -> None:
    """Only what the member can see is named, or the refusal would betray a secret."""
    refuse_taken(_sheet(_seen(member, character)), TraitKind(kind), name, member.rules)
    require_known(member, character, name)


def require_change_allowed(member: Member, trait: Trait, values: Mapping[str, Any]) -> None:
    name = values.get("name", trait.name)
    is_renamed = name_key(name) != name_key(trait.name)
    if is_renamed:
        require_free(member, trait.character, trait.kind, name)
    require_allowed_number(
        member, name, values.get("level", trait.level), was=None if is_renamed else trait.level
    )


def require_known(member: Member, character: Character, name: str) -> None:
    """Nobody builds on a level that they can't see."""
    is_overall = character.overall_level_for(member) != character.overall_level
    is_unwritten = is_overall and not _sheet(_seen(member, character)).find(name)
    if is_unwritten or attributes.attribute_named(name, member.rules) in hidden_attributes(member, character):
        raise Refused(_("The GM keeps the level of %(name)s hidden. Ask them to change it.") % {"name": name})


def require_allowed_number(member: Member, name: str, level: int | None, *, was: int | None = None) -> None:
    """A plain number has no price, so nothing else would stop a player from raising it."""
    usual = attributes.starting_level(name, member.rules)
    is_raised = attributes.is_plain_number(name, member.rules) and (level or 0) > max(usual, was or 0)
    if is_raised and not member.is_gm:
        raise Refused(
            _("Only the GM raises %(name)s above %(usual)s, since it has no price.")
            % {"name": name, "usual": usual}
        )


def hidden_attributes(
    member: Member, character: Character, traits: Sequence[Trait] | None = None
) -> list[str]:
    """Everyone has the campaign's attributes, so their names are no secret, even where their levels are."""
    if member.is_gm:
        return []
    if traits is None:
        traits = list(Trait.objects.filter(character=character).with_ancestors())
    seen = {name_key(trait.name) for trait in traits if trait.is_visible_to(member)}
    written = {name_key(trait.name) for trait in traits if trait.level is not None}
    is_overall = character.overall_level_for(member) != character.overall_level
    return [
        name
        for name in member.rules.attributes
        if name_key(name) not in seen and (is_overall or name_key(name) in written)
    ]


def namesakes(traits: Iterable[Trait]) -> list[list[Trait]]:
    by_name = defaultdict(list)
    for trait in traits:
        by_name[name_key(trait.name)].append(trait)
    return [group for group in by_name.values() if len(group) > 1]


def watch_namesakes(entry: OpenEntry, rows: Sequence[Row]) -> None:
    """Whatever else gives a sheet a second trait of a name tells the GM. An undo that would is refused."""
    named = {row for row in rows if isinstance(row, Trait) and entry.wrote(row, "name", "archived")}
    if not named:
        return
    for traits in parts_of(Trait, {trait.character_id for trait in named}).values():
        for group in namesakes(traits):
            if named.isdisjoint(group):
                continue
            words = {"name": group[0].character, "trait": group[0]}
            others = (trait for trait in group if trait not in named)
            if entry.row.kind == UNDO and any(trait.is_visible_to(entry.actor) for trait in others):
                raise Refused(
                    _("%(name)s has another trait called “%(trait)s” now. Rename or remove that first.")
                    % words
                )
            told = _("%(name)s has more than one trait called “%(trait)s”. The sheet says which is rolled.")
            entry.describe(told % words, about=group[0].character, audience=Audience.GM)


def _seen(member: Member, character: Character) -> list[Trait]:
    return parts_of(Trait, [character.pk], seen_by=member)[character.pk]


def _sheet(traits: Iterable[Trait]) -> Sheet:
    return Sheet("", traits=tuple(trait.snapshot() for trait in traits))
