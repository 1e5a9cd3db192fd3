"""A sheet's traits as plain values. There may be hundreds, so nothing is looked up for each."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.models import Member
from characters.figures import figures_of
from characters.models import Character, Trait
from characters.traits.forms import RATED
from characters.traits.names import namesakes
from characters.traits.words import headings, is_number, is_offered, level_in_words
from rules import aspects
from rules.attributes import unwritten_attributes
from rules.ruleset import Ruleset
from rules.sheets import Effect, Sheet, TraitKind, name_key

#: A shorter list of skills reads better without headings.
_GROUP_FROM = 13
_ANY = UUID(int=0)


def address(route: str, *arguments: Any) -> Callable[[object], str]:
    """Reverse a route once, for many ids. The id is its last argument."""
    before, _any, after = reverse(route, args=[*arguments, _ANY]).rpartition(str(_ANY))
    return lambda row_id: f"{before}{row_id}{after}"


@dataclass(frozen=True)
class Section:
    kind: str
    title: str
    invitation: str
    is_rated: bool
    traits: list[dict[str, Any]]


def sections(
    member: Member,
    character: Character,
    traits: Sequence[Trait],
    *,
    shift: int,
    narrow: Sequence[Effect] = (),
    hidden: Collection[str] = (),
) -> list[Section]:
    """`shift` is what wounds and effects add to every roll; `narrow` effects reach the traits they name."""
    rules, lines = member.rules, _Lines(member, character, shift, narrow)
    if character.is_editable_by(member):
        traits = [*traits, *_unwritten_attributes(member, character, traits, hidden)]
    return [
        Section(
            kind.value,
            title,
            invitation,
            kind in RATED,
            lines.of([t for t in traits if t.kind == kind], kind),
        )
        for kind, (title, invitation) in headings(rules).items()
        if is_offered(kind, rules) or any(trait.kind == kind for trait in traits)
    ]


def namesake_warnings(traits: Sequence[Trait], rules: Ruleset) -> list[str]:
    warnings = []
    for group in namesakes(traits):
        sheet = Sheet("", traits=tuple(trait.snapshot() for trait in group))
        meant = group[sheet.traits.index(sheet.find(group[0].name))]
        words = {
            "trait": f"{meant} {level_in_words(meant, rules)}".strip(),
            "name": meant,
            "heading": headings(rules)[TraitKind(meant.kind)][0],
        }
        warning = _(
            "More than one trait is called “%(name)s”. The rules and the dice box use %(trait)s, "
            "under %(heading)s. Rename or remove the other."
        )
        warnings.append(warning % words)
    return warnings


def _unwritten_attributes(
    member: Member, character: Character, traits: Sequence[Trait], hidden: Collection[str]
) -> list[Trait]:
    """Everyone has the campaign's attributes, written down or not. A hidden one is listed with no level."""
    overall = character.overall_level_for(member)
    sheet = Sheet(
        "",
        traits=tuple(trait.snapshot() for trait in traits),
        overall_level=overall,
        is_thing=character.is_thing,
    )
    return [
        Trait(id=None, kind=each.kind, name=each.name, level=None if each.name in hidden else each.level)
        for each in unwritten_attributes(sheet, member.rules)
    ]


class _Lines:
    def __init__(self, member: Member, character: Character, shift: int, narrow: Sequence[Effect]) -> None:
        campaign = member.campaign_id
        self.rules, self.shift, self.narrow = member.rules, shift, narrow
        self.can_roll = character.is_editable_by(member) and not character.is_template
        self.roll_url = address("rolls:trait", campaign)
        self.edit_url = address("characters:trait", campaign)
        self.audience_url = address("campaigns:audience", campaign, Trait._meta.label_lower)
        self.named_url = reverse("rolls:named", args=[campaign, character.pk])
        self.panel_url = reverse("rolls:panel", args=[campaign, character.pk])

    def of(self, traits: list[Trait], kind: TraitKind) -> list[dict[str, Any]]:
        grouped = kind is TraitKind.SKILL and len(traits) >= _GROUP_FROM and any(t.group for t in traits)
        if kind is TraitKind.ATTRIBUTE:
            order = {name_key(name): place for place, name in enumerate(self.rules.attributes)}
            traits.sort(key=lambda trait: order.get(name_key(trait.name), len(order)))
        elif kind is TraitKind.SKILL:
            traits.sort(key=lambda t: (grouped and not t.group, t.group if grouped else "", name_key(t.name)))
        lines = [self._line(trait) for trait in traits]
        if grouped:
            for line, trait, last in zip(lines, traits, [None, *traits], strict=False):
                if last is None or last.group != trait.group:
                    line["heading"] = trait.group or _("Other")
        return lines

    def _line(self, trait: Trait) -> dict[str, Any]:
        rules, pk = self.rules, str(trait.pk or "")
        rolled = trait.level is not None and not is_number(trait, rules)
        is_hidden = not pk and trait.level is None
        remarks = _remarks(trait, rules)
        shift = self.shift + sum(effect.modifier for effect in self.narrow if effect.reaches(trait.name))
        return {
            "id": pk,
            "name": trait.name,
            "heading": "",
            "level": trait.level,
            "is_number": is_number(trait, rules),
            "is_hidden": is_hidden,
            "word": _("Hidden") if is_hidden else level_in_words(trait, rules, shift=shift),
            "base": level_in_words(trait, rules) if rolled and shift else "",
            "rung": str(max((trait.level or 0) + shift - rules.ladder.lowest + 1, 0)) if rolled else "",
            "secret": trait.is_secret,
            "detection": trait.detection,
            "remarks": any(remarks.values()),
            **remarks,
            "roll_url": (self.roll_url(pk) if pk else self.named_url)
            if (rolled or is_hidden) and self.can_roll
            else "",
            "panel_url": f"{self.panel_url}?trait={pk}"
            if pk
            else f"{self.panel_url}?name={quote(trait.name)}",
            "edit_url": self.edit_url(pk),
            "audience_url": self.audience_url(pk),
        }


def _remarks(trait: Trait, rules: Ruleset) -> dict[str, Any]:
    """What is shown under a trait's name. Attributes and skills show no description, for brevity."""
    if trait.kind == TraitKind.ASPECT:
        return {"description": trait.description, "boxes": _boxes(trait)}
    return {
        "description": "" if trait.kind in RATED else trait.description,
        "facts": figures_of(trait, rules),
    }


def _boxes(aspect: Trait) -> list[dict[str, Any]]:
    """A tap on an empty box ticks up to it; a tap on a ticked one clears from it."""
    return [
        {"number": box, "ticked": box <= aspect.ticked, "sets": box - 1 if box <= aspect.ticked else box}
        for box in range(1, aspects.boxes_at(aspect.level or 0) + 1)
    ]
