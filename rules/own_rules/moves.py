"""A move: what it rolls and costs, which outcome a roll comes to, and the odds of each."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rules.checks import Check
from rules.errors import Refused
from rules.explained import Step
from rules.own_rules.definitions import (
    MARGIN,
    MAX_REROLLS,
    MAX_STEP,
    Consequence,
    MoveDefinition,
    MoveOption,
    OutcomeRow,
    Pick,
)
from rules.own_rules.holding import amount_of, is_trained
from rules.ruleset import Ruleset
from rules.sheets import Sheet, Trait, TraitKind, name_key
from rules.text import gettext as _
from rules.trait_checks import cap_step, check_for, rating

#: A move that is owed can lead to another, this many times over.
MAX_CHAIN = 6


@dataclass(frozen=True, slots=True)
class Terms:
    """One use of a move, once every choice is made."""

    move: MoveDefinition
    trait: str
    #: Each option that was taken, with its number.
    options: Mapping[str, int]
    modifiers: tuple[Step, ...]
    cost: Mapping[str, int]
    difficulty: int | None


@dataclass(frozen=True, slots=True)
class Score:
    """What outcome rows are matched against."""

    margin: int = 0
    result: int = 0
    natural: int = 0


def terms_for(
    move: MoveDefinition,
    sheet: Sheet,
    rules: Ruleset,
    *,
    traits: Sequence[str] = (),
    options: Mapping[str, int] | None = None,
    difficulty: int | None = None,
) -> Terms:
    taken = _taken(move, options or {})
    modifiers = [Step(move.name, move.modifier)]
    cost, spelling = Counter[str](), dict[str, str]()
    for prices, times in ((move.cost, 1), *((option.cost, times) for option, times in taken)):
        for name, price in prices.items():
            cost[spelling.setdefault(name_key(name), name)] += price * times
    for option, times in taken:
        modifiers.append(
            Step(f"{option.name} ×{times}" if times > 1 else option.name, option.modifier * times)
        )
    return Terms(
        move,
        _trait(move, sheet, rules, traits),
        {option.name: times for option, times in taken},
        tuple(step for step in modifiers if step.amount),
        dict(+cost),
        move.difficulty if difficulty is None else difficulty,
    )


def choices_of(move: MoveDefinition, sheet: Sheet, rules: Ruleset) -> list[str]:
    """The traits that it may roll, best first."""
    rated = (trait.name for trait in sheet.traits if trait.level is not None)
    trained = [name for name in move.traits if move.no_default and is_trained(sheet, name)]
    return best_first(trained or move.traits or list(rated), sheet, rules)


def best_first(names: Sequence[str], sheet: Sheet, rules: Ruleset) -> list[str]:
    return sorted(names, key=lambda name: -rating(sheet, name, rules).level)


def rerolls_of(move: MoveDefinition, sheet: Sheet, rules: Ruleset) -> int:
    return min(max(amount_of(move.rerolls, sheet, rules), 0), MAX_REROLLS) if move.rerolls else 0


def check_of(terms: Terms, sheet: Sheet, rules: Ruleset, *, wounds: Sequence[Step] = ()) -> Check:
    move, trait = terms.move, terms.trait
    if move.level is not None:
        trait = trait or move.name
        sheet = replace(sheet, traits=(Trait(TraitKind.SKILL, trait, move.level),))
    modifiers = (*wounds, *terms.modifiers)
    check = check_for(sheet, trait, rules, modifiers=modifiers, difficulty=terms.difficulty, move=move.name)
    capping = cap_step(check.steps, move.cap, rules)
    return check.plus(capping) if capping else check


def score_of(
    *,
    result: int,
    natural: int,
    difficulty: int | None,
    opposed_by: int | None = None,
    verdict: bool | None = None,
) -> Score:
    """With nothing to beat, the margin is counted from Fair. Against an opponent 0 is a tie, and 1 wins.

    A `verdict` against the numbers, bought or given, makes it the barest success or miss, on even dice.
    """
    margin, wins = result - (difficulty or 0), 0
    if opposed_by is not None:
        falls_short = difficulty is not None and margin < 0
        margin, wins = min(margin, result - opposed_by) if falls_short else result - opposed_by, 1
    if verdict is None or verdict == (margin >= wins):
        return Score(margin, result, natural)
    barely = wins if verdict else -1
    return Score(barely, result + barely - margin, 0)


def row_for(move: MoveDefinition, score: Score, options: Collection[str] = ()) -> int:
    """The place of the first row that matches. The last matches anything."""
    taken = set(map(name_key, options))
    matching = (place for place, row in enumerate(move.outcomes) if _matches(row, score, taken))
    return next(matching, len(move.outcomes) - 1)


def odds_of(terms: Terms, check: Check | None, *, opponent: Check | None = None) -> list[Fraction]:
    """Of each outcome row, for one throw. A move that rolls nothing has no `check`."""
    move = terms.move
    if check is None:
        sure = row_for(move, Score(), terms.options)
        return [Fraction(place == sure) for place in range(len(move.outcomes))]
    # Open-ended dice are lumped only where no row can tell their totals apart.
    reach = MAX_STEP + abs(terms.difficulty or 0) + check.offset
    theirs = opponent.odds(reach + opponent.offset) if opponent else None
    against: Mapping[int, int] | dict[None, int] = theirs.ways if theirs else {None: 1}
    naturals = check.method.naturals(reach + (max(map(abs, theirs.ways)) if theirs else 0))
    ways = [0] * len(move.outcomes)
    for natural, own in naturals.ways.items():
        result = check.result_of(natural)
        for opposed_by, others in against.items():
            score = score_of(
                result=result, natural=natural, difficulty=terms.difficulty, opposed_by=opposed_by
            )
            ways[row_for(move, score, terms.options)] += own * others
    return [Fraction(count, naturals.out_of * (theirs.out_of if theirs else 1)) for count in ways]


def size_of(consequence: Consequence, score: Score, options: Mapping[str, int]) -> int:
    """Of a change, with its sign; or of damage, which a miss by 2 deals as much of as a win by 2."""
    given = consequence.damage or consequence.change or 0
    size = (score.margin if given == MARGIN else int(given)) * consequence.times
    if consequence.per:
        size *= sum(times for name, times in options.items() if name_key(name) == name_key(consequence.per))
    return abs(size) if consequence.damage else size


def _matches(row: OutcomeRow, score: Score, options: Collection[str]) -> bool:
    if row.option and name_key(row.option) not in options:
        return False
    return all(
        (least is None or getattr(score, name) >= least) and (most is None or getattr(score, name) <= most)
        for name, (least, most) in row.bounds.items()
    )


def _taken(move: MoveDefinition, wanted: Mapping[str, int]) -> list[tuple[MoveOption, int]]:
    offered = {name_key(option.name): option for option in move.options}
    taken: dict[str, tuple[MoveOption, int]] = {}
    for name, times in wanted.items():
        words = {"move": move.name, "option": name[:80]}
        if (option := offered.get(name_key(name))) is None:
            raise Refused(_("%(move)s has no option called “%(option)s”.") % words)
        if not 0 <= times <= option.most:
            raise Refused(
                _("%(option)s takes a number from 0 to %(most)s.") % (words | {"most": option.most})
            )
        place = f"group {name_key(option.group)}" if option.group else f"option {option.name}"
        if times and place in taken:
            words["other"] = taken[place][0].name
            raise Refused(_("“%(option)s” can't be taken with “%(other)s”. Choose one.") % words)
        if times:
            taken[place] = option, times
    return list(taken.values())


def _trait(move: MoveDefinition, sheet: Sheet, rules: Ruleset, chosen: Sequence[str]) -> str:
    """Left unchosen, it is the best that may be chosen."""
    if move.picking is None:
        return move.trait
    allowed = choices_of(move, sheet, rules)
    if not allowed:
        raise Refused(
            _("%(name)s has no trait to roll for %(move)s.") % {"name": sheet.name, "move": move.name}
        )
    if not (chosen and move.asks_for_traits):
        return allowed[-1 if move.picking is Pick.LOWEST else 0]
    keys = set(map(name_key, chosen))
    among = [name for name in allowed if name_key(name) in keys]
    if len({name_key(name) for name in among}) < len(keys) or (move.picking is Pick.CHOICE and len(keys) > 1):
        words = {"move": move.name, "traits": ", ".join(allowed)}
        raise Refused(_("%(move)s rolls one of these: %(traits)s.") % words)
    return among[-1]
