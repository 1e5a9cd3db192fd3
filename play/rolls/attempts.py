"""What someone sets out to roll, and the check that their sheet makes of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import and_
from typing import NamedTuple

from django.utils.translation import gettext as _

from campaigns.models import Member
from campaigns.readers import EVERYONE, GMS_ONLY, Readers
from characters.models import Character, Effect, Trait
from characters.parts import parts_of
from characters.wounds.queries import penalty_steps
from play.rolls.models import Roll
from play.rolls.offers import Offer
from rules.attributes import attribute_named
from rules.checks import Check
from rules.dice.method import PLAIN, Method
from rules.dice.notation import parse_method
from rules.dice.typed import Typed
from rules.errors import Refused
from rules.explained import Step
from rules.ruleset import Ruleset
from rules.sheets import Scope, Sheet, SkillDifficulty
from rules.trait_checks import (
    Rating,
    cap_step,
    criticals_decide,
    ignoring,
    lift,
    rating,
    usual_method,
    with_signs,
)


@dataclass(frozen=True)
class Attempt:
    character: Character | None = None
    #: On the sheet or not. With neither this nor `level`, the roll is situational: dice alone.
    trait: str | Trait = ""
    #: Used in place of the sheet's level for the trait.
    level: int | None = None
    third: int = 0
    #: How hard the skill is, should it be untrained.
    skill_difficulty: SkillDifficulty = SkillDifficulty.MOST
    #: A high attribute lifts an untrained skill to Mediocre.
    lifted: bool = False
    modifiers: Sequence[Step] = ()
    #: Gifts and faults whose modifiers apply.
    gifts: Sequence[Trait] = ()
    scope: Scope = Scope.ALL
    difficulty: int | None = None
    #: Notation or a method; by default the campaign's. Words alone are added to the campaign's.
    dice: str | Method | None = None
    typed: Typed = None
    #: "table", "owner" (the roller and the GM) or "gm". By default those in the scene, unless a detection.
    audience: str = ""
    label: str = ""
    kind: str = ""
    #: Plain 4dF, with no wounds, effects, thirds or points.
    plain: bool = False
    ignores_wounds: bool = False
    #: The label of one penalty to waive; or, with `softens`, to turn from -1 into a virtual minus.
    ignores: str = ""
    softens: bool = False
    important: bool = False
    #: No point can be spent once it is rolled, since its consequence follows at once.
    final: bool = False
    #: A use of Fudge points that is declared beforehand; see `play.rolls.points`.
    spend: str = ""
    stepwise: str = ""
    #: Another roll will answer this one; or this one answers that.
    opposed: bool = False
    against: Roll | None = None
    #: Who is named as rolling, when it is neither a character nor the actor.
    roller: str = ""
    #: The name of the move that it is for, to which an effect can be limited.
    move: str = ""
    #: The most that the level can come to, after every modifier.
    cap: int | None = None
    #: The dice box can ask for the same roll several times.
    times: int = 1
    #: Those that were taken in the roll panel, to be paid for with the roll.
    offers: Sequence[Offer] = ()

    @property
    def sufferer(self) -> Character | None:
        """Whose wounds and effects count. They reach a trait or a level, never dice alone."""
        return self.character if (self.trait or self.level is not None) and not self.plain else None


@dataclass(frozen=True)
class Prepared:
    check: Check
    rating: Rating | None
    #: Who may see all that went into the check.
    readers: Readers = EVERYONE
    #: The trait that gives the level, and the gifts and effects that modify it. Secret ones too.
    trait: Trait | None = None
    modifying: Sequence[Trait | Effect] = ()

    @property
    def spent(self) -> list[Effect]:
        """The effects that this roll uses up."""
        return [row for row in self.modifying if isinstance(row, Effect) and row.ends_with_roll]

    @property
    def is_detection(self) -> bool:
        return bool(self.rating and self.rating.source and self.rating.source.detection)


class Listed(NamedTuple):
    step: Step
    readers: Readers


def prepare(
    attempt: Attempt, rules: Ruleset, *, chosen_by: Member | None = None, seen_by: Member | None = None
) -> Prepared:
    """A hidden trait is simply missing to the player who chooses it, unless it is an attribute that everyone
    has. `seen_by` leaves out every secret."""
    traits = _traits(attempt, rules, chosen_by=chosen_by, seen_by=seen_by)
    sheet = _sheet(attempt.character, traits)
    rated = _rating(attempt, sheet, rules)
    trait = next((row for row in traits if rated and rated.source and str(row.pk) == rated.source.id), None)
    rows: list[Trait | Effect] = [*attempt.gifts, *_effects(attempt, rated)]
    listed = [
        *(_trait_steps(attempt, rated, trait) if rated else []),
        *(each for each in _modifiers(attempt, rows, rules) if seen_by is None or seen_by in each.readers),
    ]
    if capping := cap_step([each.step for each in listed], attempt.cap, rules):
        listed.append(Listed(capping, EVERYONE))
    method = _method(attempt, sheet, rated, rules)
    decisive = criticals_decide(rules, method) and not attempt.plain
    check = Check(tuple(each.step for each in listed), method, attempt.difficulty, decisive)
    if attempt.ignores:
        check = ignoring(check, attempt.ignores, rules, soften=attempt.softens, after=int(bool(rated)))
    readers = reduce(and_, (each.readers for each in listed), EVERYONE)
    return Prepared(check, rated, readers, trait, rows)


def _trait_steps(attempt: Attempt, rated: Rating, trait: Trait | None) -> list[Listed]:
    """A lift's size tells the level, so it is as secret as the level is."""
    level = _trait_step(attempt, rated, trait)
    if attempt.lifted and (step := lift(rated)):
        return [level, Listed(replace(step, secret=level.step.secret), level.readers)]
    return [level]


def _trait_step(attempt: Attempt, rated: Rating, trait: Trait | None) -> Listed:
    if trait:
        return Listed(rated.step, trait.readers())
    character = attempt.character
    if (
        attempt.level is None
        and character
        and (character.secret_numbers or character.overall_level_is_secret)
    ):
        return Listed(replace(rated.step, secret=True), GMS_ONLY)
    return Listed(rated.step, EVERYONE)


def _modifiers(attempt: Attempt, rows: Sequence[Trait | Effect], rules: Ruleset) -> Iterator[Listed]:
    wounded = attempt.sufferer if not attempt.ignores_wounds else None
    for step in (
        *(penalty_steps(wounded, rules) if wounded else ()),
        *attempt.modifiers,
        *(each.step for each in attempt.offers),
    ):
        yield Listed(step, GMS_ONLY if step.secret else EVERYONE)
    for row in rows:
        yield Listed(Step(row.name, row.modifier, row.is_secret), row.readers())


def _traits(
    attempt: Attempt, rules: Ruleset, *, chosen_by: Member | None, seen_by: Member | None
) -> list[Trait]:
    if isinstance(attempt.trait, Trait):
        return [attempt.trait]
    if not (attempt.character and attempt.trait) or attempt.level is not None:
        return []
    chooser = seen_by or (None if attribute_named(attempt.trait, rules) else chosen_by)
    rows = Trait.objects.visible_to(chooser) if chooser else Trait.objects.all()
    traits = list(rows.filter(character=attempt.character, level__isnull=False))
    for trait in traits:
        trait.character = attempt.character
    return traits


def _sheet(character: Character | None, traits: Sequence[Trait]) -> Sheet:
    """No more of the sheet than a roll needs, since rolling is the hot path."""
    if character is None:
        return Sheet("")
    snapshots = tuple(trait.snapshot() for trait in traits)
    return Sheet(
        character.name,
        traits=snapshots,
        is_npc=character.follows_npc_rules,
        overall_level=character.overall_level,
    )


def _rating(attempt: Attempt, sheet: Sheet, rules: Ruleset) -> Rating | None:
    name = str(attempt.trait).strip()
    if attempt.level is not None:
        return Rating(name, None, attempt.level, name or rules.ladder.name(attempt.level))
    if name and attempt.character is None:
        raise Refused(
            _("“%(trait)s” needs a character to roll it. Choose one, or type a level.") % {"trait": name}
        )
    return rating(sheet, name, rules, difficulty=attempt.skill_difficulty) if name else None


def _effects(attempt: Attempt, rated: Rating | None) -> list[Effect]:
    if (character := attempt.sufferer) is None:
        return []
    scopes = [Scope.ALL, attempt.scope, *([Scope.IMPORTANT] if attempt.important else [])]
    held = parts_of(Effect, [character.pk])[character.pk]
    names = (rated.name if rated else "", attempt.move)
    effects = [
        each for each in held if each.modifier and each.scope in scopes and each.snapshot().reaches(*names)
    ]
    for effect in effects:
        effect.character = character
    return effects


def _method(attempt: Attempt, sheet: Sheet, rated: Rating | None, rules: Ruleset) -> Method:
    usual = PLAIN if attempt.plain else usual_method(rules, sheet)
    method = attempt.dice if isinstance(attempt.dice, Method) else parse_method(attempt.dice or "", usual)
    if not method.dice.on_ladder and (rated or attempt.stepwise or attempt.opposed):
        raise Refused(
            _("%(dice)s gives a number, not a level. Roll it alone, or use Fudge dice.") % {"dice": method}
        )
    if attempt.plain:
        return method
    return with_signs(method, rules, attempt.third or (rated.source.third if rated and rated.source else 0))
