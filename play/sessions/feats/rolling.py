"""Feats as owed rolls, inside an open journal entry."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.journal import Draft
from campaigns.models import Audience
from characters.models import Trait
from characters.snapshots import sheet_of
from play.rolls.attempts import Attempt
from play.rolls.models import OwedRoll, Owing
from play.rolls.owed import Answer, owe
from play.rolls.sums import stored
from play.sessions.feats.terms import terms_of
from play.sessions.models import Feat, GameSession
from rules import feats
from rules.ruleset import Ruleset
from rules.sheets import TraitKind

FEAT = "feat"


def call_for_feats(entry: Draft, session: GameSession) -> None:
    rules = entry.campaign.rules
    if rules.advancement != "feats":
        return
    for feat in Feat.objects.visible_to(entry.actor).filter(session=session, owed=None).with_ancestors():
        terms = terms_of(feat, sheet_of(feat.character), rules)
        learning, *adjustments = terms.steps
        attempt = Attempt(
            feat.character,
            learning.label,
            level=learning.amount,
            modifiers=adjustments,
            difficulty=terms.level,
            audience=Audience.OWNER if feat.trait and feat.trait.is_secret else Audience.TABLE,
            label=_reason(terms, rules),
            kind=FEAT,
            plain=True,
        )
        unknown_to_player = feat.trait is not None and feat.trait.audience == Audience.GM
        entry.update(feat, owed=owe(entry, attempt, secret=unknown_to_player), audience=Audience.TABLE)


def settle_feat(entry: Draft, owed: OwedRoll, answer: Answer) -> None:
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
    _reprice_waiting_feats(entry, feat)


def _raise_skill(entry: Draft, feat: Feat, terms: feats.Feat) -> Trait:
    skills = Trait.objects.filter(character=feat.character, kind=TraitKind.SKILL).with_ancestors()
    if known := next((skill for skill in skills if skill.name == terms.skill), None):
        return entry.update(known, level=terms.new_level)
    values: dict[str, Any] = {"name": terms.skill, "level": terms.new_level, "difficulty": feat.difficulty}
    return entry.create(Trait, character=feat.character, kind=TraitKind.SKILL, **values)


def _reprice_waiting_feats(entry: Draft, risen: Feat) -> None:
    """Someone who was away may have feats from two sessions waiting for the same skill."""
    rules = entry.campaign.rules
    others = Feat.objects.filter(character=risen.character, skill=risen.skill, owed__state=Owing.WAITING)
    for feat in others:
        terms = terms_of(feat, sheet_of(feat.character), rules)
        assert feat.owed is not None
        entry.update(
            feat.owed, difficulty=terms.level, modifiers=stored(terms.steps[1:]), reason=_reason(terms, rules)
        )


def _reason(terms: feats.Feat, rules: Ruleset) -> str:
    words = {"skill": terms.skill, "level": rules.ladder.name(terms.new_level)}
    return _("Experience feat: %(skill)s to %(level)s") % words
