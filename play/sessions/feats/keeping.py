"""Which successes keep their feats, inside an open journal entry."""

from copy import copy

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.readers import EVERYONE
from characters.snapshots import sheet_of
from play.rolls import consequences
from play.rolls.models import Owing, Roll
from play.rolls.owed import cancel_owed
from play.sessions.feats.terms import NOMINATED, terms_of, why_not_significant
from play.sessions.models import Feat, GameSession
from play.sessions.rolls import rolls_of
from rules.sheets import name_key


def obstacle(entry: OpenEntry, feat: Feat) -> str:
    """Why it can't be kept; empty if it can."""
    rules = entry.campaign.rules
    kept = list(Feat.objects.visible_to(entry.actor).filter(session=feat.session, character=feat.character))
    words = {"name": feat.character, "skill": feat.skill, "most": rules.feats_per_session}
    if any(name_key(each.skill) == name_key(feat.skill) for each in kept):
        return _("%(name)s already has this session's one feat in %(skill)s.") % words
    if not terms_of(feat, sheet_of(feat.character), rules).chance:
        return _("A feat in %(skill)s cannot succeed, so it takes up no slot.") % words
    if len(kept) >= rules.feats_per_session:
        return (
            _("%(name)s can keep %(most)s successes at most. Give one up in the wrap-up to make room.")
            % words
        )
    return ""


def success_behind(entry: OpenEntry, feat: Feat, *, besides: Roll | None = None) -> Roll | None:
    """The session's roll for it to rest on: an open one before a secret, then one that was nominated."""
    if feat.session is None:
        return None
    successes = [
        roll
        for roll in rolls_of(entry.actor, feat.session).filter(character=feat.character)
        if roll != besides
        and name_key(roll.truth.trait) == name_key(feat.skill)
        and not why_not_significant(roll, roll.truth)
    ]
    return max(
        successes, key=lambda roll: (roll.readers() == EVERYONE, bool(roll.significance)), default=None
    )


def adopt_feats(entry: OpenEntry, session: GameSession) -> None:
    """Take in those that were earned while no session was open, as far as this one has room for them."""
    for feat in Feat.objects.visible_to(entry.actor).filter(session=None).with_ancestors():
        moved = copy(feat)
        moved.session = session
        if obstacle(entry, moved):
            words = {"name": feat.character, "skill": entry.archive(feat)}
            entry.describe(
                _("This session has no room for %(name)s's feat in %(skill)s.") % words, about=feat
            )
        else:
            entry.update(feat, session=session)


def tell_of_nominations(entry: OpenEntry, session: GameSession) -> None:
    feats = Feat.objects.visible_to(entry.actor).filter(session=session).with_ancestors()
    kept = {(feat.character_id, name_key(feat.skill)): feat for feat in feats}
    for roll in rolls_of(entry.actor, session).filter(significance=NOMINATED):
        assert roll.character_id is not None
        feat = kept.get((roll.character_id, name_key(roll.truth.trait)))
        # To be told nothing would betray a secret feat, so the table hears of each that it can't see kept.
        if feat is None or feat.readers() | roll.readers() != feat.readers():
            words = {"name": roll.character, "skill": roll.truth.trait}
            text = _("%(name)s's %(skill)s was nominated but not kept, so that roll earns no feat.")
            entry.describe(text % words, about=roll if roll.trait else roll.truth)


def withdraw_if_failed(entry: OpenEntry, roll: Roll) -> None:
    """A roll that is corrected into a failure is significant no longer."""
    if roll.character and not roll.character.is_npc and why_not_significant(roll, roll.truth):
        withdraw(entry, roll)


def withdraw(entry: OpenEntry, roll: Roll) -> None:
    """A feat that was kept for a skill, and not for this one roll, can rest on another success in it."""
    for feat in Feat.objects.filter(earned_by=roll).with_ancestors():
        words = {"name": feat.character, "skill": feat.skill}
        if not roll.significance and (another := _as_open_a_success(entry, feat, roll)):
            entry.update(feat, earned_by=another)
        elif _is_taken_back(entry, feat):
            entry.archive(feat)
            entry.describe(_("%(name)s's feat in %(skill)s goes with the success.") % words, about=feat)
        else:
            entry.describe(_("%(name)s's feat in %(skill)s is settled, and stands.") % words, about=feat)
    entry.update(roll, significance="")


def _as_open_a_success(entry: OpenEntry, feat: Feat, lost: Roll) -> Roll | None:
    """A feat that the table has seen can't move to a secret roll: its staying would tell of that roll."""
    another = success_behind(entry, feat, besides=lost)
    return another if another and another.readers() | lost.readers() == another.readers() else None


def _is_taken_back(entry: OpenEntry, feat: Feat) -> bool:
    if feat.owed and feat.owed.state == Owing.WAITING:
        cancel_owed(entry, feat.owed)
    if feat.ends_at is None:
        return True
    rise = consequences.consequences_of(feat.owed.roll).first() if feat.owed and feat.owed.roll else None
    if rise is None or not consequences.can_be_taken_back(rise):
        return False
    consequences.take_back(entry, rise)
    return True
