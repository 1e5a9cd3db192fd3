"""The second half of an opposed roll, inside an open journal entry."""

from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.access import visible
from campaigns.journal import OpenEntry
from campaigns.models import Audience, Member
from characters.models import Character
from play.rolls.attempts import Attempt
from play.rolls.models import OwedRoll, Roll
from play.rolls.owed import Answer, OwedKind, owe
from play.rolls.recording import make_roll
from play.rolls.revising import revise, sum_of
from rules.errors import Refused

#: The kinds of owed roll: one that answers a roll, and one that the GM has set an opponent against.
OPPOSED, VERSUS = "opposed", "versus"


@dataclass(frozen=True)
class Opponent:
    """A character's trait, or someone with no sheet at a level."""

    character: Character | None = None
    trait: str = ""
    level: int | None = None
    #: For one with no sheet.
    name: str = ""

    def __str__(self) -> str:
        return str(self.character or self.name or _("Opponent"))

    def stored(self) -> dict[str, Any]:
        character_id = str(self.character.pk) if self.character else None
        return {"character": character_id, "trait": self.trait, "level": self.level, "name": self.name}

    @classmethod
    def of(cls, owed: OwedRoll) -> "Opponent":
        characters = Character.objects.including_archived().filter(campaign=owed.campaign_id)
        character_id = owed.context["character"]
        return cls(
            **owed.context | {"character": character_id and characters.filter(pk=character_id).first()}
        )

    def attempt(self, actor: Member) -> Attempt:
        if self.character:
            return Attempt(self.character, self.trait, level=self.level)
        rules = actor.rules
        dice = None if rules.npc_dice == "same" else rules.npc_dice
        return Attempt(level=self.level, dice=dice, roller=str(self))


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


def meet(entry: OpenEntry, first: Roll, opponent: Opponent) -> None:
    """The GM chose this opponent beforehand, so it answers at once, unless it is a player's."""
    answer = replace(opponent.attempt(entry.actor), against=first, audience=first.audience)
    if opponent.character and opponent.character.player_id and first.audience != Audience.GM:
        owe(entry, replace(answer, kind=OPPOSED, label=_("Opposed roll")))
    else:
        make_roll(entry, answer)


def _meet_the_named(entry: OpenEntry, owed: OwedRoll, answer: Answer) -> None:
    if answer.roll:
        meet(entry, answer.roll, Opponent.of(owed))


AGAINST_THE_NAMED = OwedKind(
    _meet_the_named, revisable=True, opponent=lambda owed, member: Opponent.of(owed).attempt(member)
)


def answered(entry: OpenEntry, owed: OwedRoll, answer: Answer) -> None:
    """A rolled answer has settled both rolls already. A waived one wins."""
    if answer.roll is None and (first := owed.against):
        revise(entry, first, sum_of(entry, first), why=_("The opponent wins without rolling"), verdict=False)


def called_off(entry: OpenEntry, owed: OwedRoll) -> None:
    if first := owed.against:
        revise(entry, first, sum_of(entry, first), why=_("Nobody opposes it"), opposed=False)
