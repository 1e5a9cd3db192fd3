"""The second half of an opposed roll, inside an open journal entry."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from campaigns.access import visible
from campaigns.journal import OpenEntry
from campaigns.models import Audience, Member
from characters.models import Character
from play.rolls.attempts import Attempt
from play.rolls.models import OwedRoll, Roll
from play.rolls.owed import Answer, owe
from play.rolls.recording import make_roll
from play.rolls.revising import revise, sum_of
from rules.errors import Refused

OPPOSED = "opposed"


@dataclass(frozen=True)
class Opponent:
    """A character's trait, or someone with no sheet at a level."""

    character: Character | None = None
    trait: str = ""
    level: int | None = None

    def attempt(self, actor: Member) -> Attempt:
        if self.character:
            return Attempt(self.character, self.trait)
        rules = actor.rules
        dice = None if rules.npc_dice == "same" else rules.npc_dice
        return Attempt(level=self.level, dice=dice, roller=_("Opponent"))


def oppose(entry: OpenEntry, first: Roll, opponent: Opponent) -> None:
    """People roll for their own characters, so another's answer waits on them."""
    actor, blind = entry.actor, first.audience == Audience.GM
    if first.stepwise:
        raise Refused(_("An opposed roll is thrown all at once."))
    character = opponent.character and visible(Character, actor, opponent.character.pk)
    answer = replace(opponent.attempt(actor), character=character, against=first, audience=first.audience)
    player_id = character.player_id if character else actor.pk
    is_theirs = player_id == actor.pk or (actor.is_gm and (blind or player_id is None))
    # Someone who throws real dice throws the other side's too.
    by_hand = character is not None and first.typed and actor.real_dice
    if is_theirs and not by_hand:
        make_roll(entry, answer)
    else:
        owe(entry, replace(answer, kind=OPPOSED, label=_("Opposed roll")), secret=blind)


def answered(entry: OpenEntry, owed: OwedRoll, answer: Answer) -> None:
    """A rolled answer has settled both rolls already. A waived one wins."""
    if answer.roll is None and (first := owed.against):
        revise(entry, first, sum_of(entry, first), why=_("The opponent wins without rolling"), verdict=False)


def called_off(entry: OpenEntry, owed: OwedRoll) -> None:
    if first := owed.against:
        revise(entry, first, sum_of(entry, first), why=_("Nobody opposes it"), opposed=False)
