"""A move's roll, whether it is chosen or owed, inside an open journal entry."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated
from uuid import UUID

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from campaigns.journal import OpenEntry
from campaigns.models import Audience
from characters.models import Character
from characters.snapshots import sheet_of
from play.moves import costs, queries
from play.moves.models import MOVE, Use
from play.rolls import owed as owed_rolls
from play.rolls.attempts import Attempt, prepare
from play.rolls.models import OwedRoll, Roll
from play.rolls.opposing import OPPOSED, Opponent, oppose
from play.rolls.owed import Answer
from play.rolls.sums import stored
from rules.errors import Refused
from rules.own_rules.definitions import MoveDefinition
from rules.own_rules.moves import MAX_CHAIN, Terms, best_first, rerolls_of, terms_for


class OwedMove(BaseModel):
    """An owed roll's context."""

    move: MoveDefinition
    target: UUID | None
    depth: int = Field(ge=0, le=MAX_CHAIN)
    options: dict[str, Annotated[int, Field(ge=1)]] = {}


def attempt_for(character: Character, terms: Terms, *, target: Character | None) -> Attempt:
    move = terms.move
    return Attempt(
        character,
        terms.trait,
        level=move.level,
        modifiers=terms.modifiers,
        difficulty=terms.difficulty,
        label=move.name,
        kind=MOVE,
        move=move.name,
        cap=move.cap,
        opposed=bool(move.opposed and target),
    )


def resist(entry: OpenEntry, roll: Roll, move: MoveDefinition, target: Character | None) -> None:
    if not (roll.opposed and target):
        return
    trait = best_first(move.opposed, sheet_of(target), entry.campaign.rules)[0]
    if target.is_visible_to(entry.actor):
        oppose(entry, roll, Opponent(target, trait))
    else:
        # The GM can have a player owe a move against someone unseen.
        owed_rolls.owe(entry, Attempt(target, trait, against=roll, kind=OPPOSED, label=_("Opposed roll")))


def owe(
    entry: OpenEntry,
    character: Character,
    move: MoveDefinition,
    *,
    target: Character | None = None,
    difficulty: int | None = None,
    depth: int = 0,
    secret: bool = False,
) -> OwedRoll:
    """It rolls the best of any choice of traits. Options are taken as it is rolled."""
    target = None if move.opposed and target == character else target
    terms = terms_for(move, sheet_of(character), entry.campaign.rules, difficulty=difficulty)
    attempt = attempt_for(character, terms, target=target)
    audience = Audience.GM if secret else _audience_for(entry, attempt)
    context = OwedMove(move=move, target=target.pk if target else None, depth=depth).model_dump(
        mode="json", exclude_defaults=True
    )
    owed = owed_rolls.owe(
        entry, replace(attempt, audience=audience), context=context, secret=audience == Audience.GM
    )
    entry.describe(_("%(name)s must roll %(move)s.") % {"name": character, "move": move.name}, about=owed)
    return owed


def as_a_move(owed: OwedRoll, attempt: Attempt) -> Attempt:
    move = move_of(owed)
    return replace(attempt, move=move.name, cap=move.cap, opposed=bool(move.opposed and _target(owed)))


def take_options(entry: OpenEntry, owed: OwedRoll, options: Mapping[str, int]) -> None:
    """Options are chosen, so with any of them the whole cost has to be met."""
    actor, terms = entry.actor, _terms(owed, options)
    if not terms.options:
        return
    means = costs.means_of(entry.campaign, owed.character)
    if means.shortfall(actor, terms.cost):
        raise Refused(means.shortfall(actor, terms.cost, secrets=queries.secrets_from(actor)))
    entry.update(owed, modifiers=stored(terms.modifiers), context=owed.context | {"options": terms.options})


def after_owed(entry: OpenEntry, owed: OwedRoll, answer: Answer) -> None:
    """One that is waived has no outcome. A cost is paid as far as it can be, since there was no choice."""
    if answer.roll is None:
        return
    move, target, character = move_of(owed), _target(owed), owed.character
    options = owed.context.get("options", {})
    if cost := _terms(owed, options).cost if options else move.cost:
        costs.pay(entry, costs.means_of(entry.campaign, character), cost)
    resist(entry, answer.roll, move, target)
    entry.create(
        Use,
        audience=Audience.OWNER,
        character=character,
        target=target,
        roll=answer.roll,
        data=move.stored(),
        options=options,
        rerolls=rerolls_of(move, sheet_of(character), entry.campaign.rules) if move.rerolls else 0,
        depth=owed.context["depth"],
    )


def _audience_for(entry: OpenEntry, attempt: Attempt) -> str:
    """The request names the trait, so it can be no more open than the trait is."""
    prepared = prepare(attempt, entry.campaign.rules)
    trait = prepared.trait
    if prepared.is_detection or (trait and trait.audience == Audience.GM):
        return Audience.GM
    return Audience.OWNER if trait and trait.is_secret else ""


def move_of(owed: OwedRoll) -> MoveDefinition:
    return MoveDefinition.model_validate(owed.context["move"])


def _terms(owed: OwedRoll, options: Mapping[str, int]) -> Terms:
    return terms_for(move_of(owed), sheet_of(owed.character), owed.campaign.rules, options=options)


def _target(owed: OwedRoll) -> Character | None:
    target_id = owed.context["target"]
    return Character.objects.filter(campaign=owed.campaign_id, pk=target_id).first() if target_id else None
