"""Rolls that someone chooses to make."""

from dataclasses import replace
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm, visible
from campaigns.journal import journal
from campaigns.models import Member, UndoBy
from characters.acting import require_able
from characters.models import Character, Trait
from play.rolls.attempts import Attempt
from play.rolls.models import Roll
from play.rolls.opposing import Opponent, oppose
from play.rolls.recording import make_roll
from rules.attributes import is_plain_number
from rules.dice.method import Method
from rules.dice.notation import parse_method
from rules.dice.typed import Typed
from rules.errors import Refused
from rules.trait_checks import refuse_set_dice, usual_method

KIND = "roll"


def rollable_trait(actor: Member, trait_id: UUID | str) -> Trait:
    trait = editable(Trait, actor, trait_id)
    if trait.level is None:
        raise Refused(_("%(trait)s has no level to roll. Give it one on the sheet.") % {"trait": trait})
    return trait


def roll_trait(actor: Member, trait_id: UUID, *, typed: Typed = None) -> Roll:
    with journal(actor, KIND) as entry:
        trait = rollable_trait(actor, trait_id)
        require_able(actor, trait.character)
        _refuse_plain_number(actor, trait.name)
        return make_roll(entry, Attempt(trait.character, trait, typed=typed))


def roll(actor: Member, attempt: Attempt, *, opponent: Opponent | None = None) -> Roll:
    with journal(actor, KIND) as entry:
        character = attempt.character and editable(Character, actor, attempt.character.pk)
        require_able(actor, character)
        _refuse_plain_number(actor, str(attempt.trait))
        refuse_gm_choices(actor, attempt)
        attempt = replace(attempt, character=character, opposed=opponent is not None)
        if attempt.times > 1 and attempt.typed is not None:
            raise Refused(_("Real dice are typed in for one roll at a time. Leave out the repeat."))
        made, *_repeats = [make_roll(entry, attempt, chosen_by=actor) for _time in range(attempt.times)]
        for offer in attempt.offers:
            offer.pay(entry)
        if attempt.offers:
            entry.keep_lines_to(made.readers())
        if opponent:
            oppose(entry, made, opponent)
        return made


def _refuse_plain_number(actor: Member, trait: str) -> None:
    if is_plain_number(trait, actor.rules):
        raise Refused(
            _("%(trait)s is a limit on points, not a level. A fight rolls the points.") % {"trait": trait}
        )


def refuse_gm_choices(actor: Member, attempt: Attempt) -> None:
    if attempt.important or attempt.ignores:
        require_gm(actor)
    if attempt.dice and not actor.is_gm:
        usual = usual_method(actor.rules)
        method = attempt.dice if isinstance(attempt.dice, Method) else parse_method(attempt.dice, usual)
        refuse_set_dice(method, actor.rules, usual)


def use_real_dice(actor: Member, *, wanted: bool) -> None:
    with journal(actor, "member.real_dice", undo_by=UndoBy.NOBODY) as entry:
        if wanted and not (actor.is_gm or actor.rules.real_dice):
            raise Refused(_("At this table the server throws players' dice."))
        entry.update(visible(Member, actor, actor.pk), real_dice=wanted)
