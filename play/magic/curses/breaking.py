"""The rolls that rid someone of a curse before its time, inside an open journal entry."""

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience
from play.magic.curses.effects import STRUGGLING, lift
from play.magic.models import Curse
from play.rolls import owed
from play.rolls.attempts import Attempt
from play.rolls.models import OwedRoll
from rules.magic.curses import BREAKING_WORDS, in_words


def struggle(entry: OpenEntry, curse: Curse, *, difficulty: int | None = None) -> None:
    attempt = Attempt(
        curse.victim,
        entry.campaign.rules.willpower_trait,
        difficulty=curse.willpower if difficulty is None else difficulty,
        label=_("Throwing off %(curse)s") % {"curse": curse},
        kind=STRUGGLING,
    )
    call_for(entry, curse, attempt)


def after_the_roll(entry: OpenEntry, roll: OwedRoll, answer: owed.Answer) -> None:
    curse = Curse.objects.filter(pk=roll.context["curse"]).with_ancestors().first()
    if curse and answer.success:
        lift(
            entry, curse, how=_("thrown off by will") if roll.kind == STRUGGLING else in_words(BREAKING_WORDS)
        )


def call_for(entry: OpenEntry, curse: Curse, attempt: Attempt) -> None:
    """A roll against a hidden curse is made at once and in secret, or the wait would betray it."""
    roll = owed.owe(entry, attempt, context={"curse": str(curse.pk)}, secret=curse.audience == Audience.GM)
    if curse.audience == Audience.GM:
        owed.roll_owed(entry, roll)
    else:
        entry.describe(
            _("%(name)s is to roll: %(reason)s") % {"name": roll.character, "reason": roll}, about=roll
        )
