"""Feats as owed rolls, inside an open journal entry."""

from collections.abc import Collection, Sequence
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience, Row
from characters.models import Character, Trait
from characters.models.character import DEPARTED
from characters.snapshots import sheet_of
from play.rolls.attempts import Attempt
from play.rolls.models import OwedRoll, Owing, Roll
from play.rolls.owed import Answer, cancel_owed, owe
from play.rolls.sums import stored
from play.sessions.feats.terms import terms_of
from play.sessions.models import Feat, GameSession
from rules import feats
from rules.ruleset import Ruleset
from rules.sheets import TraitKind

FEAT = "feat"


def call_for_feats(entry: OpenEntry, session: GameSession) -> None:
    rules = entry.campaign.rules
    if rules.advancement != "feats":
        return
    uncalled = Feat.objects.visible_to(entry.actor).filter(session=session, owed=None)
    for feat in uncalled.exclude(character__status__in=DEPARTED).with_ancestors():
        owed = owe(entry, Attempt(feat.character, kind=FEAT, plain=True))
        entry.update(feat, owed=entry.update(owed, **_columns(feat, rules)))


def refresh_feat(entry: OpenEntry, owed: OwedRoll) -> None:
    """An undo or a house rule may have changed its terms while it waited."""
    if feat := Feat.objects.filter(owed=owed).with_ancestors().first():
        entry.update(owed, **_columns(feat, entry.campaign.rules))


def follow_traits(entry: OpenEntry, changed: Sequence[Row]) -> None:
    """A waiting feat follows its skill, whether that is edited, hidden, or raised by another feat.

    It follows the roll that earned it too, which the GM may reveal.
    """
    characters = {
        row.character_id
        for row in changed
        if isinstance(row, Trait) or (isinstance(row, Roll) and row.entry_id != entry.id)
    }
    if characters:
        for feat in _waiting(characters):
            assert feat.owed is not None
            entry.update(feat.owed, **_columns(feat, entry.campaign.rules))


def set_aside_for_the_departed(entry: OpenEntry, changed: Sequence[Row]) -> None:
    """Nobody waits on the dead or retired. If one comes back, ending the session again calls for the feat."""
    if departed := [row for row in changed if isinstance(row, Character) and row.status in DEPARTED]:
        for feat in _waiting(departed):
            assert feat.owed is not None
            cancel_owed(entry, feat.owed)
            entry.update(feat, owed=None)
            words = {"name": feat.character, "skill": feat.skill}
            entry.describe(_("%(name)s's feat in %(skill)s is set aside.") % words, about=feat)


def _waiting(characters: Collection[Character | UUID | None]) -> QuerySet[Feat]:
    feats = Feat.objects.filter(character__in=characters, owed__state=Owing.WAITING)
    return feats.with_ancestors().select_related("owed__character")


def _columns(feat: Feat, rules: Ruleset) -> dict[str, Any]:
    """The owed roll names the skill and its level, so it is no more open than the skill or the success."""
    terms = terms_of(feat, sheet_of(feat.character), rules)
    learning, *adjustments = terms.steps
    audience = _audience(feat)
    return {
        "trait": learning.label,
        "level": learning.amount,
        "modifiers": stored(adjustments),
        "difficulty": terms.level,
        "reason": _reason(terms, rules),
        "audience": audience,
        "roll_audience": audience,
    }


def _audience(feat: Feat) -> Audience:
    audiences = {row.audience for row in (feat, feat.trait, feat.earned_by) if row}
    if Audience.GM in audiences:
        return Audience.GM
    return Audience.TABLE if audiences == {Audience.TABLE} else Audience.OWNER


def settle_feat(entry: OpenEntry, owed: OwedRoll, answer: Answer) -> None:
    feat = Feat.objects.filter(owed=owed).with_ancestors().first()
    if feat is None:
        return
    rules = entry.campaign.rules
    terms = terms_of(feat, sheet_of(feat.character), rules)
    level = terms.new_level if answer.success else terms.level
    entry.update(feat, ends_at=level, rose=bool(answer.success))
    words = {"name": feat.character, "skill": terms.skill, "level": rules.ladder.name(level)}
    if not answer.success:
        entry.describe(_("%(name)s's %(skill)s stays %(level)s.") % words, about=feat)
        return
    trait = _raise_skill(entry, feat, terms)
    entry.describe(_("%(name)s's %(skill)s rises to %(level)s!") % words, about=[feat, trait])


def _raise_skill(entry: OpenEntry, feat: Feat, terms: feats.Feat) -> Trait:
    skills = Trait.objects.filter(character=feat.character, kind=TraitKind.SKILL).with_ancestors()
    if known := next((skill for skill in skills if skill.name == terms.skill), None):
        return entry.update(known, level=terms.new_level)
    values: dict[str, Any] = {"name": terms.skill, "level": terms.new_level, "difficulty": feat.difficulty}
    return entry.create(
        Trait, character=feat.character, kind=TraitKind.SKILL, audience=_audience(feat), **values
    )


def _reason(terms: feats.Feat, rules: Ruleset) -> str:
    words = {"skill": terms.skill, "level": rules.ladder.name(terms.new_level)}
    return _("Experience feat: %(skill)s to %(level)s") % words
