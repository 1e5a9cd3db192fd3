"""The moves that the roll panel offers, and the options that an owed move does."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from django.forms import Field
from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Member
from characters.models import Character, Trait
from play.moves import actions, joining, owing, queries
from play.moves.forms import option_fields, options_in
from play.moves.kinds import describe_consequence
from play.moves.models import Move
from play.moves.queries import User
from play.rolls.models import OwedRoll
from play.rolls.offers import Offer
from rules.explained import Step
from rules.own_rules import words
from rules.signs import signed


def offers(member: Member, character: Character) -> Iterator[Offer]:
    """Only those that can be paid for."""
    every = queries.defined(member.campaign_id)
    moves = [move for move in every if move.definition.joins_roll and move.is_visible_to(member)]
    if not moves:
        return
    user, traits = queries.user_of(member, character, every), joining.traits_of(member, character)
    for move in moves:
        definition = move.definition
        if not move.is_held_by(user.sheet) or user.means.shortfall(member, definition.cost):
            continue
        if not definition.about:
            yield _offer(user, move, None)
        for trait in traits:
            if trait.kind == definition.about and joining.free_boxes(trait) >= definition.boxes:
                yield _offer(user, move, trait)


def owed_options(owed: OwedRoll, member: Member) -> dict[str, Field]:
    """A hidden move's are the GM's to take."""
    move = owing.move_of(owed)
    if not move.options or (move.hidden and not member.is_gm):
        return {}
    return option_fields(queries.as_known_to(member, move, queries.secrets_from(member)))


def take_owed_options(entry: OpenEntry, owed: OwedRoll, values: Mapping[str, Any]) -> None:
    if (move := owing.move_of(owed)).options:
        owing.take_options(entry, owed, options_in(values, move))


def _offer(user: User, move: Move, subject: Trait | None) -> Offer:
    definition = queries.as_known_to(user.member, move.definition, user.secrets)
    facts = [_("costs %(cost)s") % {"cost": words.price(definition.cost)}] if definition.cost else []
    if subject and definition.boxes:
        facts.append(_("boxes left: %(left)s") % {"left": joining.free_boxes(subject)})
    facts += map(describe_consequence, definition.consequences)
    label = f"{move}: {subject}" if subject else move.name
    label += f" {signed(definition.modifier)}" + (f" ({'; '.join(facts)})" if facts else "")
    return Offer(
        key=f"{move.pk}:{subject.pk if subject else ''}",
        step=Step(joining.label_of(definition, subject), definition.modifier, secret=move.is_secret),
        label=label,
        pay=partial(
            actions.join_roll, character_id=user.character.pk, move_id=move.pk, about=str(subject or "")
        ),
    )
