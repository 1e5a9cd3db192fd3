"""A step up on a sheet: what it would be, and taking it inside an open journal entry."""

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience, Member
from characters.building import writing
from characters.models import Character
from characters.snapshots import sheet_of
from characters.traits.names import require_known
from play.experience import ledger
from rules import experience
from rules.attributes import is_plain_number
from rules.creation import picks
from rules.errors import Refused
from rules.experience import Advance
from rules.ruleset import Ruleset
from rules.sheets import Sheet, Trait, TraitKind


def next_step(member: Member, character: Character, *, kind: str, name: str, related: str = "") -> Advance:
    if not experience.is_offered(member.rules):
        raise Refused(_("At this table, characters improve by experience feats."))
    require_known(member, character, name)
    wanted = picks.find(TraitKind(kind), name, member.rules).trait()
    sheet = sheet_of(character, seen_by=member)
    return priced(sheet, wanted, member.rules, related=related, height=character.height)


def priced(
    sheet: Sheet, wanted: Trait, rules: Ruleset, *, related: str = "", height: float | None
) -> Advance:
    """Every price shown or charged. Until a related attribute is chosen, it is taken to be the best."""
    related = related or next(iter(attributes_of(sheet, rules)), "")
    return experience.advance(sheet, wanted, rules, related=related, height=height)


def attributes_of(sheet: Sheet, rules: Ruleset) -> dict[str, int]:
    """The best comes first."""
    names = (*rules.attributes, *(trait.name for trait in sheet.of_kind(TraitKind.ATTRIBUTE)))
    levels = {
        name: sheet.level(name, default=sheet.overall_level or 0)
        for name in names
        if not is_plain_number(name, rules)
    }
    return dict(sorted(levels.items(), key=lambda each: -each[1]))


def in_words(kind: str, name: str, level: int | None, rules: Ruleset) -> str:
    if level is not None:
        return _("%(trait)s to %(level)s") % {
            "trait": name,
            "level": writing.level_in_words(name, level, rules),
        }
    return _("an end to %(trait)s") % {"trait": name} if kind == TraitKind.FAULT else name


def take(entry: OpenEntry, character: Character, step: Advance, cost: int) -> None:
    kind, name = step.trait.kind, step.trait.name
    trait = writing.write_trait(entry, character, kind, name, level=step.level)
    if kind is TraitKind.FAULT:
        entry.archive(trait)
    what = in_words(kind, name, step.level, entry.campaign.rules)
    if experience.uses_points(entry.campaign.rules):
        ledger.record(entry, character, -cost, what, secret=trait.audience == Audience.GM)
    entry.describe(_("%(name)s advances: %(what)s.") % {"name": character, "what": what}, about=trait)
