"""Each character's successes in a session, by skill, with the odds of the feat that each would earn."""

from collections import defaultdict
from dataclasses import dataclass, field
from uuid import UUID

from django.db.models import Q

from campaigns.models import Member
from campaigns.readers import EVERYONE
from characters.models import Character, Status
from characters.models.character import DEPARTED
from characters.snapshots import sheets_of
from play.rolls.models import Owing, Roll
from play.sessions.feats.terms import difficulty_rolled, terms_of, why_not_significant
from play.sessions.models import Feat, GameSession
from play.sessions.rolls import rolls_of
from rules import feats
from rules.dice.odds import percent
from rules.ruleset import Ruleset
from rules.sheets import Sheet, SkillDifficulty, TraitKind, name_key


@dataclass
class SkillLine:
    terms: feats.Feat
    #: How hard the skill is, should it not be on the sheet.
    difficulty: str = SkillDifficulty.MOST
    successes: int = 0
    #: Nominated or confirmed during play.
    flagged: bool = False
    labels: list[str] = field(default_factory=list)
    #: Set when the success is kept.
    feat_id: UUID | None = None
    #: Set while its roll waits.
    owed_id: UUID | None = None
    state: str = ""
    ends_at: int | None = None
    rose: bool = False
    #: How many of the successes the table didn't see.
    secret_successes: int = 0
    is_kept_secret: bool = False
    #: How many were rolled on a day before the session's own.
    earlier_successes: int = 0

    @property
    def is_from_an_earlier_day(self) -> bool:
        return 0 < self.successes == self.earlier_successes

    @property
    def is_secret(self) -> bool:
        """Its feat is a secret, or would be."""
        return self.is_kept_secret if self.feat_id else self.secret_successes == self.successes

    @property
    def chance(self) -> str:
        return percent(self.terms.chance)


@dataclass(frozen=True)
class Learner:
    id: UUID
    name: str
    is_mine: bool
    lines: list[SkillLine]

    @property
    def kept(self) -> list[SkillLine]:
        return [line for line in self.lines if line.feat_id]


def learners(member: Member, session: GameSession) -> list[Learner]:
    rules = member.rules
    its_feats = Feat.objects.visible_to(member).filter(session=session)
    kept = list(its_feats.with_ancestors().select_related("owed"))
    concerned = Q(pk__in={feat.character_id for feat in kept})
    if session.is_open:
        concerned |= ~Q(status__in=DEPARTED)
    party = list(Character.objects.visible_to(member).filter(concerned, is_npc=False, is_template=False))
    sheets = sheets_of(party, seen_by=member)
    lines: defaultdict[UUID, dict[str, SkillLine]] = defaultdict(dict)
    for feat in (feat for feat in kept if feat.character_id in sheets):
        line = _kept_line(feat, sheets[feat.character_id], rules)
        lines[feat.character_id][name_key(line.terms.skill)] = line
    staying = {each.pk for each in party if each.status not in DEPARTED}
    # Sifted here: given the characters, SQLite would read every roll that they ever made.
    for roll in rolls_of(member, session) if session.is_open else ():
        if roll.character_id in staying:
            _count(roll, member, lines[roll.character_id], sheets[roll.character_id], session)
    return [
        Learner(
            id=character.pk,
            name=character.name,
            is_mine=character.is_editable_by(member),
            lines=sorted(
                lines[character.pk].values(),
                key=lambda line: (line.is_from_an_earlier_day, not line.flagged, line.terms.skill),
            ),
        )
        for character in party
        if lines[character.pk] or (session.is_open and character.status == Status.ACTIVE)
    ]


def _kept_line(feat: Feat, sheet: Sheet, rules: Ruleset) -> SkillLine:
    state = feat.owed.state if feat.owed else ""
    return SkillLine(
        terms_of(feat, sheet, rules),
        feat_id=feat.pk,
        is_kept_secret=feat.readers() != EVERYONE,
        owed_id=feat.owed_id if state == Owing.WAITING else None,
        state=state,
        ends_at=feat.ends_at,
        rose=feat.rose,
    )


def _count(
    roll: Roll, member: Member, lines: dict[str, SkillLine], sheet: Sheet, session: GameSession
) -> None:
    figures = roll.figures_for(member)
    if why_not_significant(roll, figures):
        return
    key = name_key(figures.trait)
    if key not in lines:
        known = sheet.find(figures.trait, TraitKind.SKILL)
        difficulty = SkillDifficulty.MOST if known else difficulty_rolled(figures, member.rules)
        terms = feats.feat_for(sheet, figures.trait, member.rules, difficulty=difficulty)
        lines[key] = SkillLine(terms, difficulty=difficulty)
    line = lines[key]
    line.successes += 1
    line.earlier_successes += session.began_a_day_after(roll.created)
    line.secret_successes += roll.readers() != EVERYONE
    line.flagged |= bool(roll.significance)
    if roll.label and roll.label not in line.labels:
        line.labels.append(roll.label)
