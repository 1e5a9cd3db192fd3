from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import journal
from campaigns.models import Member, UndoBy
from characters.models import Character, Trait
from characters.snapshots import sheet_of
from play.rolls.models import Owing, Roll
from play.sessions.feats import keeping
from play.sessions.feats.terms import CONFIRMED, NOMINATED, difficulty_rolled, why_not_significant
from play.sessions.models import Feat, GameSession
from play.sessions.rolls import session_holding
from rules.errors import Refused
from rules.feats import TERRIBLE, invented_level
from rules.sheets import SkillDifficulty, TraitKind, name_key


def mark_significant(actor: Member, roll_id: UUID) -> str:
    """A player nominates a roll; the GM confirms one. Returns why it earns no feat, if it earns none."""
    with journal(actor, "feat.marked", undo_by=UndoBy.ACTOR) as entry:
        roll = visible(Roll, actor, roll_id)
        session = _session_to_mark_in(actor, roll)
        assert roll.character is not None
        words = {"name": roll.character, "skill": roll.figures_for(actor).trait}
        about = roll if roll.trait else roll.figures_for(actor)
        if not actor.is_gm:
            if not roll.significance:
                entry.update(roll, significance=NOMINATED)
                entry.describe(_("%(name)s's %(skill)s is nominated as significant.") % words, about=about)
            return ""
        if roll.significance == CONFIRMED:
            return ""
        entry.update(roll, significance=CONFIRMED)
        entry.describe(_("%(name)s's %(skill)s is a significant success.") % words, about=about)
        feat = _unsaved_feat(session, roll.character, roll.truth.trait)
        feat.earned_by = roll
        if feat.trait is None:
            feat.difficulty = difficulty_rolled(roll.truth, actor.rules)
        if not (obstacle := keeping.obstacle(entry, feat)):
            entry.create_all([feat])
        return obstacle


def keep_success(
    actor: Member,
    session_id: UUID,
    *,
    character: Character,
    skill: str,
    difficulty: str = SkillDifficulty.MOST,
    no_default: bool = False,
    known_skill: str = "",
    penalty: int = 0,
) -> None:
    """With `known_skill`, `skill` is a new one, invented by using that at a `penalty`."""
    with journal(actor, "feat.kept") as entry:
        require_gm(actor)
        session = _open(visible(GameSession, actor, session_id))
        _require_feats(actor)
        feat = _unsaved_feat(session, visible(Character, actor, character.pk), skill)
        feat.difficulty = difficulty or SkillDifficulty.MOST
        if known_skill:
            feat.starts_at = _invented_from(feat, known_skill, penalty=penalty)
        elif no_default:
            feat.starts_at = TERRIBLE
        if obstacle := keeping.obstacle(entry, feat):
            raise Refused(obstacle)
        feat.earned_by = keeping.success_behind(entry, feat)
        if feat.earned_by and feat.earned_by.significance:
            entry.update(feat.earned_by, significance=CONFIRMED)
        entry.create_all([feat])
        words = {"name": feat.character, "skill": feat.skill}
        entry.describe(_("%(name)s keeps a significant success in %(skill)s.") % words, about=feat)


def drop_success(actor: Member, feat_id: UUID) -> None:
    with journal(actor, "feat.dropped") as entry:
        require_gm(actor)
        feat = visible(Feat, actor, feat_id)
        if feat.owed and feat.owed.state != Owing.CANCELLED:
            raise Refused(_("That feat has been asked for. Cancel its roll, or undo it."))
        entry.archive(feat)
        words = {"name": feat.character, "skill": feat.skill}
        entry.describe(_("%(name)s gives up the success in %(skill)s.") % words, about=feat)


def _require_feats(actor: Member) -> None:
    if actor.rules.advancement != "feats":
        raise Refused(_("This table doesn't use experience feats."))


def _open(session: GameSession) -> GameSession:
    if not session.is_open:
        raise Refused(_("%(session)s has ended. The GM can reopen it.") % {"session": session})
    return session


def _session_to_mark_in(actor: Member, roll: Roll) -> GameSession | None:
    if not roll.is_played_by(actor):
        raise PermissionDenied(_("Only the roll's own player or the GM can do that."))
    _require_feats(actor)
    if reason := why_not_significant(roll, roll.figures_for(actor)):
        raise Refused(reason)
    session = session_holding(actor, roll)
    return session and _open(session)


def _unsaved_feat(session: GameSession | None, character: Character, skill: str) -> Feat:
    traits = Trait.objects.filter(character=character).with_ancestors()
    same = [trait for trait in traits if name_key(trait.name) == name_key(skill)]
    known = next((trait for trait in same if trait.kind == TraitKind.SKILL), None)
    attributes = {name_key(name) for name in character.campaign.rules.attributes}
    if not known and (same or name_key(skill) in attributes):
        raise Refused(_("%(name)s is not a skill, and only skills rise by feats.") % {"name": skill})
    return Feat(
        session=session,
        character=character,
        trait=known,
        skill=known.name if known else skill,
    )


def _invented_from(feat: Feat, known_skill: str, *, penalty: int) -> int:
    if feat.trait:
        raise Refused(
            _("%(skill)s is on the sheet already. Give the new skill a name of its own.") % {"skill": feat}
        )
    known = sheet_of(feat.character).find(known_skill, TraitKind.SKILL)
    if known is None or known.level is None:
        raise Refused(
            _("%(name)s has no skill called “%(skill)s”.") % {"name": feat.character, "skill": known_skill}
        )
    return invented_level(known=known.level, penalty=penalty)
