"""Rolls that someone chooses to make."""

from dataclasses import dataclass, replace
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm, visible
from campaigns.journal import Draft, journal
from campaigns.models import Audience, Member, UndoBy
from characters.models import Character, Trait
from play.rolls.attempts import Attempt
from play.rolls.models import Roll
from play.rolls.owed import owe
from play.rolls.recording import make_roll
from rules.dice.method import Method
from rules.dice.notation import parse_method
from rules.dice.typed import Typed
from rules.errors import Refused
from rules.trait_checks import refuse_set_dice, usual_method

KIND = "roll"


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


def rollable_trait(actor: Member, trait_id: UUID | str) -> Trait:
    trait = editable(Trait, actor, trait_id)
    if trait.level is None:
        raise Refused(_("%(trait)s has no level to roll. Give it one on the sheet.") % {"trait": trait})
    return trait


def roll_trait(actor: Member, trait_id: UUID, *, typed: Typed = None) -> Roll:
    with journal(actor, KIND) as entry:
        trait = rollable_trait(actor, trait_id)
        return make_roll(entry, Attempt(trait.character, trait, typed=typed))


def roll(actor: Member, attempt: Attempt, *, opponent: Opponent | None = None) -> Roll:
    with journal(actor, KIND) as entry:
        character = attempt.character and editable(Character, actor, attempt.character.pk)
        refuse_gm_choices(actor, attempt)
        attempt = replace(attempt, character=character, opposed=opponent is not None)
        made = make_roll(entry, attempt, chosen_by=actor)
        if opponent:
            _oppose(entry, made, opponent)
        return made


def refuse_gm_choices(actor: Member, attempt: Attempt) -> None:
    if attempt.important or attempt.ignores:
        require_gm(actor)
    if attempt.dice and not actor.is_gm:
        usual = usual_method(actor.rules)
        method = attempt.dice if isinstance(attempt.dice, Method) else parse_method(attempt.dice, usual)
        refuse_set_dice(method, actor.rules, usual)


def _oppose(entry: Draft, first: Roll, opponent: Opponent) -> None:
    """People roll for their own characters, so another's answer waits on them."""
    actor = entry.actor
    if first.stepwise:
        raise Refused(_("An opposed roll is thrown all at once."))
    character = opponent.character and visible(Character, actor, opponent.character.pk)
    answer = replace(opponent.attempt(actor), character=character, against=first, audience=first.audience)
    if (
        character is None
        or character.owner_id == actor.pk
        or (actor.is_gm and (not character.owner_id or first.audience == Audience.GM))
    ):
        make_roll(entry, answer)
    else:
        owe(entry, replace(answer, label=_("Opposed roll")), secret=first.audience == Audience.GM)


def use_real_dice(actor: Member, *, wanted: bool) -> None:
    with journal(actor, "member.real_dice", undo_by=UndoBy.NOBODY) as entry:
        if wanted and not (actor.is_gm or actor.rules.real_dice):
            raise Refused(_("At this table the server throws players' dice."))
        entry.update(visible(Member, actor, actor.pk), real_dice=wanted)
