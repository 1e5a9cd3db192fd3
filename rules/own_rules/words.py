"""Each definition in words, for the players' reference, the editor and the sheet."""

from collections.abc import Iterator, Mapping, Sequence

from rules.clock import duration
from rules.own_rules.definitions import (
    ALL,
    MARGIN,
    Amount,
    Consequence,
    Definition,
    MoveDefinition,
    MoveOption,
    OutcomeRow,
    Pick,
    Rate,
    Stage,
    TrackDefinition,
    Who,
)
from rules.ruleset import Ruleset
from rules.sheets import Scope
from rules.text import gettext as _


def describe_track(track: TrackDefinition, rules: Ruleset) -> list[str]:
    worst_last = sorted(track.stages, key=lambda stage: stage.at, reverse=not track.rising)
    return [
        _holders(track),
        _bounds(track, rules),
        *(_stage(stage, track, rules) for stage in worst_last),
        *map(_rate, track.recovery),
    ]


def describe_move(move: MoveDefinition, rules: Ruleset) -> list[str]:
    """All but its outcomes, which `describe_row` gives."""
    lines = [_holders(move), *_roll(move, rules)]
    if move.cost:
        lines.append(_("It costs %(cost)s.") % {"cost": price(move.cost)})
    lines += [_("Option: %(option)s.") % {"option": describe_option(each)} for each in move.options]
    if move.rerolls:
        lines.append(_("Re-rolls: %(count)s. The last roll stands.") % {"count": _amount(move.rerolls)})
    if move.while_stopped:
        lines.append(_("Someone who can't act can still use it."))
    return lines


def describe_row(row: OutcomeRow, move: MoveDefinition, rules: Ruleset) -> dict[str, object]:
    return {
        "when": _when(row, move, rules),
        "text": row.text,
        "does": list(map(describe_consequence, row.do)),
    }


def describe_option(option: MoveOption) -> str:
    facts = [_signed(option.modifier)] if option.modifier else []
    if option.cost:
        facts.append(_("costs %(cost)s") % {"cost": price(option.cost)})
    if option.most > 1:
        facts.append(_("up to %(most)s times") % {"most": option.most})
    return f"{option.name} ({', '.join(facts)})" if facts else option.name


def describe_consequence(each: Consequence, *, size: int | None = None) -> str:
    """Once the dice are down, the `size` of a change or of damage is known."""
    words = {"name": getattr(each, each.kind), "size": _size(each, size)}
    said = {
        "track": "%(name)s %(size)s",
        "pool": "%(name)s %(size)s",
        "effect": _effect(each).replace("%", "%%"),
        "end": _("%(name)s ends"),
        "damage": _("Damage: %(size)s"),
        "heal": _("Every wound heals") if each.heal == ALL else _("The worst wound heals by %(name)s"),
        "owe": _("Must roll %(name)s"),
        "table": _("A roll on %(name)s"),
    }[each.kind] % words
    return _("Target: %(consequence)s") % {"consequence": said} if each.on == "target" else said


def price(cost: Mapping[str, int]) -> str:
    return ", ".join(f"{amount} {name}" for name, amount in cost.items())


def _signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def _holders(definition: Definition) -> str:
    if definition.needs and definition.who is not Who.CHOSEN:
        return {
            Who.EVERYONE: _("Anyone with one of these has it: %(traits)s."),
            Who.NPCS: _("An NPC with one of these has it: %(traits)s."),
        }.get(definition.who, _("A player character with one of these has it: %(traits)s.")) % {
            "traits": ", ".join(definition.needs)
        }
    return {
        Who.PLAYERS: _("Every player character has it."),
        Who.EVERYONE: _("Everyone has it."),
        Who.NPCS: _("Every NPC has it."),
        Who.CHOSEN: _("The GM says who has it."),
        Who.PARTY: _("The party shares it."),
    }[definition.who]


def _amount(amount: Amount) -> str:
    if amount.is_plain:
        return str(amount.base)
    source = amount.trait or _("levels of %(gift)s") % {"gift": amount.gift}
    scaled = source if amount.times == 1 else f"{amount.times} × {source}"
    return f"{amount.base} + {scaled}" if amount.base else scaled


def _bounds(track: TrackDefinition, rules: Ruleset) -> str:
    if track.max is None:
        words = {"trait": track.drains, "floor": rules.ladder.name(track.floor)}
        return _("Each point lost lowers %(trait)s a level, down to %(floor)s.") % words
    start = 0 if track.start is None and track.rising else track.start
    if start is None:
        return _("It runs from 0 to %(most)s, and starts full.") % {"most": _amount(track.max)}
    return _("It runs from 0 to %(most)s, and starts at %(start)s.") % {
        "most": _amount(track.max),
        "start": start,
    }


def _hindrance(modifier: int, traits: Sequence[str], stops: bool, scope: Scope = Scope.ALL) -> Iterator[str]:
    if modifier:
        scopes = {
            Scope.ATTACK: _("attacks"),
            Scope.DEFENCE: _("defence"),
            Scope.IMPORTANT: _("important rolls"),
        }
        rolls = ", ".join(traits) or scopes.get(scope) or _("every roll")
        yield _("%(modifier)s on %(rolls)s") % {"modifier": _signed(modifier), "rolls": rolls}
    if stops:
        yield _("can't act")


def _stage(stage: Stage, track: TrackDefinition, rules: Ruleset) -> str:
    facts = "; ".join(_hindrance(stage.modifier, stage.traits, stage.stops_actions))
    words = {
        "at": rules.ladder.name(stage.at) if track.drains else stage.at,
        "stage": f"{stage.name} ({facts})" if facts else stage.name,
    }
    return (
        _("At %(at)s or more: %(stage)s.") if track.rising else _("At %(at)s or less: %(stage)s.")
    ) % words


def _rate(rate: Rate) -> str:
    if rate.minutes is None:
        when = _("at the end of each scene") if rate.per == "scene" else _("at the end of each session")
    else:
        span = {"span": duration(rate.minutes), "activity": rate.activity}
        when = (_("for every %(span)s of %(activity)s") if rate.activity else _("for every %(span)s")) % span
    if rate.amount == ALL:
        return _("It recovers fully %(when)s.") % {"when": when}
    said = (
        _("It recovers %(amount)s %(when)s.") if rate.amount > 0 else _("It worsens by %(amount)s %(when)s.")
    )
    return said % {"amount": abs(rate.amount), "when": when}


def _roll(move: MoveDefinition, rules: Ruleset) -> Iterator[str]:
    if move.joins_roll:
        yield from _joining(move)
        return
    if not move.is_rolled:
        yield _("Nothing is rolled.")
        return
    name = rules.ladder.name
    words = {"trait": _rolled(move, rules) + (f" {_signed(move.modifier)}" if move.modifier else "")}
    if move.ask_difficulty:
        yield _("Roll %(trait)s against a difficulty that the GM names.") % words
    elif move.difficulty is not None:
        yield _("Roll %(trait)s against %(level)s.") % (words | {"level": name(move.difficulty)})
    else:
        yield _("Roll %(trait)s.") % words
    if move.no_default:
        yield _("It can't be rolled untrained.")
    if move.opposed:
        said = (
            _("The target resists with the best of: %(traits)s.")
            if move.opposed[1:]
            else _("The target resists with %(traits)s.")
        )
        yield said % {"traits": ", ".join(move.opposed)}
    if move.cap is not None:
        yield _("With every modifier, it counts as %(level)s at most.") % {"level": name(move.cap)}


def _joining(move: MoveDefinition) -> Iterator[str]:
    said = _("Tick it in the roll panel for %(modifier)s on that roll, or use it before your next.")
    yield said % {"modifier": _signed(move.modifier)}
    if move.about:
        yield {
            "aspect": _("It draws on one of your aspects."),
            "passion": _("It draws on one of your passions."),
            "gift": _("It draws on one of your gifts."),
            "fault": _("It draws on one of your faults."),
            "power": _("It draws on one of your powers."),
        }[move.about]
    if move.boxes:
        yield _("Boxes that it ticks: %(count)s.") % {"count": move.boxes}


def _rolled(move: MoveDefinition, rules: Ruleset) -> str:
    if move.level is not None:
        words = {"trait": move.trait, "level": rules.ladder.name(move.level)}
        return (_("%(trait)s, fixed at %(level)s") if move.trait else _("a fixed %(level)s")) % words
    if move.picking is None:
        return move.trait
    return {
        Pick.CHOICE: _("your choice of %(traits)s"),
        Pick.BEST: _("the best of %(traits)s"),
        Pick.LOWEST: _("the lowest of %(traits)s"),
        Pick.LOWEST_CHOSEN: _("the lowest that you choose of %(traits)s"),
    }[move.picking] % {"traits": ", ".join(move.traits) or _("your traits")}


def _when(row: OutcomeRow, move: MoveDefinition, rules: Ruleset) -> str:
    measures = {"margin": _("Margin %(range)s"), "result": "%(range)s", "natural": _("Dice %(range)s")}
    tests = []
    for measure, (least, most) in row.bounds.items():
        name = rules.ladder.name if measure == "result" else _signed
        ends = {"least": name(least or 0), "most": name(most or 0)}
        if least is None or most is None:
            span = _("%(most)s or less") if least is None else _("%(least)s or more")
        else:
            span = "%(least)s" if least == most else _("%(least)s to %(most)s")
        tests.append(measures[measure] % {"range": span % ends})
    if row.option:
        tests.append(_("With %(option)s") % {"option": row.option})
    return ", ".join(tests) or (_("Otherwise") if move.outcomes[1:] else _("Always"))


def _size(each: Consequence, size: int | None) -> str:
    given = each.damage or each.change or 0
    if size is not None:
        return str(size) if each.damage else _signed(size)
    if given == MARGIN:
        said = (
            _("by the margin") if each.times == 1 else _("by %(times)s × the margin") % {"times": each.times}
        )
    else:
        said = _size(each, int(given) * each.times)
    return _("%(size)s for each %(option)s") % {"size": said, "option": each.per} if each.per else said


def _effect(each: Consequence) -> str:
    facts = list(_hindrance(each.modifier, each.traits, each.stops_actions, each.scope))
    if each.minutes:
        facts.append(_("for %(span)s") % {"span": duration(each.minutes)})
    if each.rounds:
        facts.append(
            _("for 1 round") if each.rounds == 1 else _("for %(count)s rounds") % {"count": each.rounds}
        )
    if each.until:
        ends = {
            "roll": _("for the next such roll"),
            "fight": _("until the fight ends"),
            "scene": _("until the scene ends"),
            "session": _("until the session ends"),
        }
        facts.append(ends[each.until])
    return f"{each.effect} ({'; '.join(facts)})" if facts else each.effect
