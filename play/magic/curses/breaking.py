"""The ways to be rid of a curse before its time."""

from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from characters.models import Character
from characters.snapshots import sheet_of
from play.magic.curses.holding import BREAKING, STRUGGLING, lift
from play.magic.models import Curse
from play.rolls import owed
from play.rolls.attempts import Attempt
from play.rolls.models import OwedRoll
from rules.errors import Refused
from rules.magic.curses import BREAKING_WORDS, casting_skill

# The table may see one of these entries without knowing of any curse, so its kind must not name one.
KIND = "effect.ended"


def end_curse(actor: Member, curse_id: UUID) -> None:
    """Its written condition is met, or the GM just says so."""
    with journal(actor, KIND) as entry:
        curse = _curse(actor, curse_id)
        lift(entry, curse, how=curse.ends_when or _("the GM lifts it"))


def break_magic(actor: Member, curse_id: UUID, *, breaker: Character, difficulty: int | None) -> None:
    with journal(actor, KIND) as entry:
        curse, breaker = _curse(actor, curse_id), visible(Character, actor, breaker.pk)
        if curse.only_caster_breaks and breaker.pk != curse.caster_id:
            raise Refused(_("Only its caster can break this one."))
        if difficulty is None:
            lift(entry, curse, how=" ".join(BREAKING_WORDS))
            return
        skill = casting_skill(sheet_of(breaker), BREAKING_WORDS, actor.rules)
        label = " ".join(BREAKING_WORDS)
        _call_for(
            entry, curse, Attempt(breaker, skill.name, difficulty=difficulty, label=label, kind=BREAKING)
        )


def strain(actor: Member, curse_id: UUID, *, difficulty: int) -> None:
    with journal(actor, KIND) as entry:
        struggle(entry, _curse(actor, curse_id), difficulty=difficulty)


def struggle(entry: OpenEntry, curse: Curse, *, difficulty: int | None = None) -> None:
    attempt = Attempt(
        curse.victim,
        entry.campaign.rules.willpower_trait,
        difficulty=curse.willpower if difficulty is None else difficulty,
        label=_("Throwing off %(curse)s") % {"curse": curse},
        kind=STRUGGLING,
    )
    _call_for(entry, curse, attempt)


def after_the_roll(entry: OpenEntry, roll: OwedRoll, answer: owed.Answer) -> None:
    curse = Curse.objects.filter(pk=roll.context["curse"]).with_ancestors().first()
    if curse and answer.success:
        lift(
            entry, curse, how=_("thrown off by will") if roll.kind == STRUGGLING else " ".join(BREAKING_WORDS)
        )


def _call_for(entry: OpenEntry, curse: Curse, attempt: Attempt) -> None:
    """A roll against a hidden curse is made at once and in secret, or the wait would betray it."""
    roll = owed.owe(entry, attempt, context={"curse": str(curse.pk)}, secret=curse.audience == Audience.GM)
    if curse.audience == Audience.GM:
        owed.roll_owed(entry, roll)
    else:
        entry.describe(
            _("%(name)s is to roll: %(reason)s") % {"name": roll.character, "reason": roll}, about=roll
        )


def _curse(actor: Member, curse_id: UUID) -> Curse:
    curse = visible(Curse, actor, curse_id)
    require_gm(actor)
    return curse
