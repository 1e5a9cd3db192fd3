from dataclasses import replace
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.access import editable, require_gm, visible
from campaigns.journal import journal
from campaigns.models import Audience, Member
from characters.acting import require_able
from characters.models import Character
from play.contests import helping, scoring
from play.contests.models import Contest
from play.rolls.actions.asking import audience_for
from play.rolls.actions.rolling import KIND
from play.rolls.attempts import Attempt
from play.rolls.models import Roll
from play.rolls.opposing import Opponent
from play.rolls.recording import audience_of, make_roll
from rules.contests import Goal, Scoring
from rules.errors import Refused

MAX_AT_ONCE = 20


def begin_contest(
    actor: Member, character_id: UUID, *, trait: str, opponent: Opponent, goal: Goal, name: str = ""
) -> Contest:
    """It is no more open than the trait that is rolled."""
    with journal(actor, "contest.begun") as entry:
        require_gm(actor)
        character = visible(Character, actor, character_id)
        other = opponent.character and visible(Character, actor, opponent.character.pk)
        if other == character:
            raise Refused(_("Choose two different characters."))
        if Contest.objects.filter(campaign=entry.campaign, is_closed=False).count() >= MAX_AT_ONCE:
            raise Refused(_("%(most)s contests are on the table. End one first.") % {"most": MAX_AT_ONCE})
        if other and other.is_secret and not character.is_secret:
            raise Refused(
                _("%(name)s is hidden. Reveal them first, so that players see the score.") % {"name": other}
            )
        audience = audience_for(entry, Attempt(character, trait))
        if audience == Audience.GM and (character.player_id or (other and other.player_id)):
            words = {"name": character, "trait": trait}
            raise Refused(
                _("%(name)s's %(trait)s is secret. Choose another trait, or name them as the opponent.")
                % words
            )
        contest = entry.create(
            Contest,
            name=name or _("Contest"),
            character=character,
            trait=trait,
            opponent=other,
            opponent_name=opponent.name,
            opponent_trait=opponent.trait,
            level=opponent.level,
            scoring=goal.scoring.value,
            target=goal.target,
            **audience_of(actor, Attempt(character, audience=audience)),
        )
        if goal.scoring is Scoring.WINS:
            line = ngettext(
                "%(contest)s: %(one)s against %(other)s, to %(target)s win.",
                "%(contest)s: %(one)s against %(other)s, to %(target)s wins.",
                goal.target,
            )
        else:
            line = _("%(contest)s: %(one)s against %(other)s, to a total margin of %(target)s.")
        told = {"contest": contest, "one": character, "other": opponent, "target": goal.target}
        entry.describe(line % told, about=contest)
        scoring.keep_score(entry, contest)
    return contest


def end_contest(actor: Member, contest_id: UUID) -> None:
    with journal(actor, "contest.ended") as entry:
        contest = visible(Contest, actor, contest_id)
        require_gm(actor)
        if not contest.is_closed:
            scoring.close(entry, contest)


def lend_a_hand(actor: Member, helped_id: UUID, attempt: Attempt) -> Roll:
    """The attempt is the helper's. If it succeeds, the other's next roll is the better for it."""
    with journal(actor, KIND) as entry:
        helped = visible(Character, actor, helped_id)
        helper = editable(Character, actor, attempt.character.pk if attempt.character else "")
        require_able(actor, helper)
        helping.refuse_unless_wanted(helper, helped)
        label = _("Helping") if helped.is_secret else _("Helping %(name)s") % {"name": helped}
        roll = make_roll(
            entry, replace(attempt, character=helper, label=label, kind=helping.KIND), chosen_by=actor
        )
        helping.follow(entry, roll, helped)
    return roll
