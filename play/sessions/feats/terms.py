"""Which rolls count as a success, and on what terms a kept one is tested."""

from django.utils.translation import gettext as _

from play.rolls.models import Figures, Roll
from play.sessions.models import Feat
from rules import feats
from rules.ruleset import Ruleset
from rules.sheets import Sheet, SkillDifficulty, TraitKind
from rules.trait_checks import is_broad

NOMINATED, CONFIRMED = "nominated", "confirmed"


def why_not_significant(roll: Roll, figures: Figures) -> str:
    """Empty for a roll that qualifies. With no difficulty stated, the baseline is the one to reach."""
    if roll.character is None or roll.character.is_npc:
        return _("Only a player character's roll can be a significant success.")
    if figures.trait_kind != TraitKind.SKILL:
        return _("Only a skill roll can be a significant success: attributes and gifts don't rise this way.")
    if roll.stepwise or (figures.success is None and (roll.opposed or roll.awaits_verdict)):
        return _("That roll's verdict isn't in yet.")
    if not (figures.success if figures.success is not None else (figures.result or 0) >= 0):
        return _("A failed roll can't be a significant success.")
    return ""


def terms_of(feat: Feat, sheet: Sheet, rules: Ruleset) -> feats.Feat:
    name = feat.trait.name if feat.trait else feat.skill
    return feats.feat_for(
        sheet, name, rules, starts_at=feat.starts_at, difficulty=SkillDifficulty(feat.difficulty)
    )


def difficulty_rolled(figures: Figures, rules: Ruleset) -> SkillDifficulty:
    """How hard a skill that is not on the sheet was taken to be, which its roll's level tells."""
    if rules.broad_skills and "/" in figures.trait:  # Another skill may have lent the level.
        return SkillDifficulty.MOST
    if is_broad(Sheet(""), figures.trait, rules):
        return SkillDifficulty.MOST
    unusual = (SkillDifficulty.EASY, SkillDifficulty.HARD)
    found = (each for each in unusual if rules.default_level(each) == figures.level)
    return next(found, SkillDifficulty.MOST)
