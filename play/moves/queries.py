"""Who has which moves, their odds, and how a use of one stands."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Member
from campaigns.prepared import prepared
from characters.models import Character, Trait
from characters.parts import parts_of
from characters.snapshots import sheet_from, sheet_of
from characters.wounds.queries import penalty_steps
from play.moves.costs import Means, means_of
from play.moves.kinds import describe_consequence, describe_row
from play.moves.models import Move, State, Use
from play.moves.outcomes import outcome_of
from play.tracks import queries as tracks
from rules.checks import Check, spending
from rules.dice.odds import percent
from rules.errors import Refused
from rules.explained import Step
from rules.own_rules import references, words
from rules.own_rules.definitions import MoveDefinition
from rules.own_rules.moves import Terms, best_first, check_of, odds_of, size_of, terms_for
from rules.sheets import Sheet, name_key
from rules.trait_checks import check_for, rating


@prepared
def defined(campaign_id: UUID) -> QuerySet[Move]:
    return Move.objects.filter(campaign=campaign_id)


def named(moves: Iterable[Move], name: UUID | str) -> Move | None:
    """By its name or its id."""
    return next((each for each in moves if name_key(str(name)) in (str(each.pk), name_key(each.name))), None)


def secrets_from(member: Member, moves: Iterable[Move] | None = None) -> list[str]:
    """The names of the tracks and moves that they must not hear of."""
    if member.is_gm:
        return []
    rules = (*tracks.defined(member.campaign_id), *(defined(member.campaign_id) if moves is None else moves))
    return [each.name for each in rules if not each.is_visible_to(member)]


def as_known_to(member: Member, move: MoveDefinition, secrets: Collection[str]) -> MoveDefinition:
    return move if member.is_gm else references.without(move, secrets)


@dataclass(frozen=True)
class User:
    """A character as one member knows them: enough to work out any move, with no further query."""

    member: Member
    character: Character
    sheet: Sheet
    wounds: Sequence[Step]
    means: Means
    secrets: Sequence[str]

    def odds(
        self, terms: Terms, check: Check | None, *, target: Character | None = None
    ) -> list[Fraction] | None:
        """None where they rest on an opponent whose level the member doesn't know."""
        move = terms.move
        if not move.opposed:
            return odds_of(terms, check)
        opponent = target and _resistance(self.member, move, target)
        return odds_of(terms, check, opponent=opponent) if opponent else None

    def check(self, terms: Terms, spend: str = "") -> Check | None:
        rules, is_gm = self.member.rules, self.member.is_gm
        if not terms.move.is_rolled:
            return None
        check = check_of(terms, self.sheet, rules, wounds=self.wounds)
        if not spend:
            return check
        opposed = bool(terms.move.opposed)
        return spending.before_the_dice(spending.Use(spend), check, rules, opposed=opposed, by_gm=is_gm)[0]

    def outlook(self, terms: Terms, *, target: Character | None = None, spend: str = "") -> dict[str, Any]:
        """Each outcome with its chance, and what stands in the way. A hidden cost is not told."""
        known, check = as_known_to(self.member, terms.move, self.secrets), self.check(terms, spend)
        odds = self.odds(terms, check, target=target)
        hidden = set(map(name_key, self.secrets))
        cost = {name: price for name, price in terms.cost.items() if name_key(name) not in hidden}
        return {
            "rows": [
                describe_row(row, known, self.member.rules)
                | ({"chance": percent(odds[place]), "share": round(odds[place] * 100)} if odds else {})
                | {"can_happen": not odds or odds[place] > 0}
                for place, row in enumerate(known.outcomes)
            ],
            "odds": odds,
            "steps": check.steps if check else (),
            "level": check.level if check else None,
            "trait": terms.trait,
            "difficulty": terms.difficulty,
            "cost": words.price(cost),
            "shortfall": self.means.shortfall(self.member, cost),
        }


def user_of(member: Member, character: Character, moves: Iterable[Move] | None = None) -> User:
    wounds = [step for step in penalty_steps(character, member.rules) if member.is_gm or not step.secret]
    sheet, means = sheet_of(character, seen_by=member), means_of(member.campaign, character)
    return User(member, character, sheet, wounds, means, secrets_from(member, moves))


def moves_of(member: Member, character: Character) -> list[dict[str, Any]]:
    """Each that the character has, with its odds as it would be rolled with no choice made."""
    moves = defined(member.campaign_id)
    if not (known := [move for move in moves if move.is_visible_to(member)]):
        return []
    user = user_of(member, character, moves)
    return [_listed(user, move) for move in known if move.is_held_by(user.sheet)]


def users_among(member: Member, characters: Sequence[Character]) -> list[Character]:
    """Those whom the member plays, and who have a move."""
    played = [each for each in characters if each.is_editable_by(member)]
    moves = [move for move in defined(member.campaign_id) if move.is_visible_to(member)] if played else []
    if not moves:
        return []
    traits = parts_of(Trait, [each.pk for each in played], seen_by=member)
    sheets = {each: sheet_from(each, traits[each.pk], (), ()) for each in played}
    return [each for each, sheet in sheets.items() if any(move.is_held_by(sheet) for move in moves)]


def with_parts(uses: QuerySet[Use]) -> QuerySet[Use]:
    related = ("character", "target", "roll__character", "roll__source", "roll__working")
    return uses.select_related(*related, "roll__opponent__working")


def use_behind(roll_id: UUID) -> Use | None:
    return _use.first(roll_id)


def use_values(member: Member, use: Use, *, secrets: Collection[str] | None = None) -> dict[str, Any]:
    """For someone who can see its roll."""
    outcome, is_theirs = outcome_of(use), use.character.is_editable_by(member)
    values: dict[str, Any] = {
        "roll_id": use.roll_id,
        "target": use.target.name if use.target and use.target.is_visible_to(member) else "",
        "state": use.state,
        "can_apply": is_theirs and use.state == State.WAITING,
        "can_skip": member.is_gm and use.state == State.WAITING,
        "rerolls": use.rerolls if is_theirs and not use.is_decided else 0,
    }
    if outcome is None:
        return values
    if secrets is None:
        secrets = secrets_from(member) if outcome.row.do else ()
    known = as_known_to(member, use.definition, secrets)
    # The size of a margin would tell a result that is withheld.
    is_open = member.is_gm or not (use.roll and use.roll.important)
    does = [
        describe_consequence(each, size=size_of(each, outcome.score, use.options) if is_open else None)
        for each in known.outcomes[outcome.place].do
    ]
    return values | {"text": outcome.row.text, "does": does}


@prepared
def _use(roll_id: UUID) -> QuerySet[Use]:
    return with_parts(Use.objects.filter(roll=roll_id))


def _listed(user: User, move: Move) -> dict[str, Any]:
    definition = move.definition
    values = {
        "id": move.pk,
        "name": move.name,
        "secret": move.is_secret,
        "is_rolled": definition.is_rolled,
        "asks": definition.asks_first,
    }
    try:
        return values | user.outlook(terms_for(definition, user.sheet, user.member.rules))
    except Refused as refusal:
        return values | {"rows": [], "odds": None, "cost": "", "shortfall": str(refusal)}


def _resistance(member: Member, move: MoveDefinition, target: Character) -> Check | None:
    """To a player, an NPC's trait that is hidden and one that is missing are equally unknown."""
    sheet, rules = sheet_of(target, seen_by=member), member.rules
    is_stranger = target.is_npc and not target.is_editable_by(member)
    trait = best_first(move.opposed, sheet, rules)[0]
    if is_stranger and (target.secret_numbers or not rating(sheet, trait, rules).source):
        return None
    wounds = [step for step in penalty_steps(target, rules) if member.is_gm or not step.secret]
    return check_for(sheet, trait, rules, modifiers=wounds)
