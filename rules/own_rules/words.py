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
from rules.signs import signed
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
    """All but its outcomes."""
    lines = [_holders(move), *_roll(move, rules)]
    if move.cost:
        lines.append(_("It costs %(cost)s.") % {"cost": price(move.cost)})
    lines += [_("Option: %(option)s.") % {"option": describe_option(each)} for each in move.options]
    if move.rerolls:
        lines.append(_("Re-rolls: %(count)s. The last roll stands.") % {"count": _amount(move.rerolls)})
    if move.while_stopped:
        lines.append(_("Someone who can't act can still use it."))
    return lines


def describe_option(option: MoveOption) -> str:
    facts = [signed(option.modifier)] if option.modifier else []
    if option.cost:
        facts.append(_("costs %(cost)s") % {"cost": price(option.cost)})
    if option.most > 1:
        facts.append(_("up to %(most)s times") % {"most": option.most})
    return f"{option.name} ({', '.join(facts)})" if facts else option.name


def price(cost: Mapping[str, int]) -> str:
    return ", ".join(f"{amount} {name}" for name, amount in cost.items())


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


def hindrances(modifier: int, traits: Sequence[str], stops: bool, scope: Scope = Scope.ALL) -> Iterator[str]:
    if modifier:
        scopes = {
            Scope.ATTACK: _("%(modifier)s on attacks"),
            Scope.DEFENCE: _("%(modifier)s on defence"),
            Scope.IMPORTANT: _("%(modifier)s on important rolls"),
        }
        said = _("%(modifier)s on %(traits)s") if traits else scopes.get(scope)
        words = {"modifier": signed(modifier), "traits": ", ".join(traits)}
        yield (said or _("%(modifier)s on every roll")) % words
    if stops:
        yield _("can't act")


def _stage(stage: Stage, track: TrackDefinition, rules: Ruleset) -> str:
    facts = "; ".join(hindrances(stage.modifier, stage.traits, stage.stops_actions))
    words = {
        "at": rules.ladder.name(stage.at) if track.drains else stage.at,
        "stage": f"{stage.name} ({facts})" if facts else stage.name,
    }
    return (
        _("At %(at)s or more: %(stage)s.") if track.rising else _("At %(at)s or less: %(stage)s.")
    ) % words


def _rate(rate: Rate) -> str:
    if rate.per == "scene":
        fully = _("It recovers fully at the end of each scene.")
        better = _("It recovers %(amount)s at the end of each scene.")
        worse = _("It worsens by %(amount)s at the end of each scene.")
    elif rate.minutes is None:
        fully = _("It recovers fully at the end of each session.")
        better = _("It recovers %(amount)s at the end of each session.")
        worse = _("It worsens by %(amount)s at the end of each session.")
    elif rate.activity:
        fully = _("It recovers fully for every %(span)s of %(activity)s.")
        better = _("It recovers %(amount)s for every %(span)s of %(activity)s.")
        worse = _("It worsens by %(amount)s for every %(span)s of %(activity)s.")
    else:
        fully = _("It recovers fully for every %(span)s.")
        better = _("It recovers %(amount)s for every %(span)s.")
        worse = _("It worsens by %(amount)s for every %(span)s.")
    words = {"span": duration(rate.minutes or 0), "activity": rate.activity}
    if rate.amount == ALL:
        return fully % words
    return (better if rate.amount > 0 else worse) % (words | {"amount": abs(rate.amount)})


def _roll(move: MoveDefinition, rules: Ruleset) -> Iterator[str]:
    if move.joins_roll:
        yield from _joining(move)
        return
    if not move.is_rolled:
        yield _("Nothing is rolled.")
        return
    name = rules.ladder.name
    yield _rolled(move, rules)
    if move.modifier:
        yield _("The roll gets %(modifier)s.") % {"modifier": signed(move.modifier)}
    if move.ask_difficulty:
        yield _("The GM names the difficulty.")
    elif move.difficulty is not None:
        yield _("The difficulty is %(level)s.") % {"level": name(move.difficulty)}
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
    yield said % {"modifier": signed(move.modifier)}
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
        said = _("Roll %(trait)s, fixed at %(level)s.") if move.trait else _("Roll a fixed %(level)s.")
        return said % {"trait": move.trait, "level": rules.ladder.name(move.level)}
    if move.picking is None:
        return _("Roll %(trait)s.") % {"trait": move.trait}
    listed, any_trait = {
        Pick.CHOICE: (_("Roll your choice of %(traits)s."), _("Roll a trait of your choice.")),
        Pick.BEST: (_("Roll the best of %(traits)s."), _("Roll your best trait.")),
        Pick.LOWEST: (_("Roll the lowest of %(traits)s."), _("Roll your lowest trait.")),
        Pick.LOWEST_CHOSEN: (
            _("Roll the lowest that you choose of %(traits)s."),
            _("Roll the lowest of the traits that you choose."),
        ),
    }[move.picking]
    return listed % {"traits": ", ".join(move.traits)} if move.traits else any_trait


def describe_when(row: OutcomeRow, move: MoveDefinition, rules: Ruleset) -> str:
    tests = [_range(measure, least, most, rules) for measure, (least, most) in row.bounds.items()]
    if row.option:
        tests.append(_("With %(option)s") % {"option": row.option})
    return ", ".join(tests) or (_("Otherwise") if move.outcomes[1:] else _("Always"))


def _range(measure: str, least: int | None, most: int | None, rules: Ruleset) -> str:
    up_to, from_on, exactly, between = {
        "margin": (
            _("Margin %(most)s or less"),
            _("Margin %(least)s or more"),
            _("Margin %(least)s"),
            _("Margin %(least)s to %(most)s"),
        ),
        "result": (_("%(most)s or less"), _("%(least)s or more"), "%(least)s", _("%(least)s to %(most)s")),
        "natural": (
            _("Dice %(most)s or less"),
            _("Dice %(least)s or more"),
            _("Dice %(least)s"),
            _("Dice %(least)s to %(most)s"),
        ),
    }[measure]
    said = up_to if least is None else from_on if most is None else exactly if least == most else between
    name = rules.ladder.name if measure == "result" else signed
    return said % {"least": name(least or 0), "most": name(most or 0)}


def describe_change(name: str, each: Consequence, size: int | None) -> str:
    """Of a track or a pool."""
    words = {"name": name, "times": each.times, "option": each.per}
    if size is not None:
        return f"{name} {signed(size)}"
    if each.change != MARGIN:
        said = _("%(name)s %(size)s for each %(option)s") if each.per else "%(name)s %(size)s"
        return said % (words | {"size": signed((each.change or 0) * each.times)})
    if each.per:
        return _("%(name)s by %(times)s × the margin for each %(option)s") % words
    if each.times != 1:
        return _("%(name)s by %(times)s × the margin") % words
    return _("%(name)s by the margin") % words
