"""The parts of a pack's definitions, and of what a campaign has only one of."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from django.utils.translation import gettext as _

from campaigns import pictures
from campaigns.models import Cover
from campaigns.themes import USUAL
from characters.building.defining import define_kit
from characters.building.models import Kit
from play.moves.models import Move
from play.own_rules.defining import define_move, define_track
from play.tracks.models import Track
from rules.creation import lists
from rules.errors import Refused
from rules.presets import preset
from rules.ruleset import Ruleset
from rules.sheets import name_key
from settings.models import StarChart
from settings.packs.definitions import DefinitionEntry, named_by
from settings.packs.installing import Installer
from settings.packs.merging import change_rules
from settings.packs.parts.part import Item, Part, Parts, Sides, column_part
from settings.vocabulary import key_of

#: The section of what a campaign has only one of: its house rules, its calendar and its star map.
SETTINGS = "settings"
HOUSE_RULES, CALENDAR, STAR_MAP = "house rules", "calendar", "star map"


def definition_parts(sides: Sides, new: DefinitionEntry) -> Parts | None:
    rules = sides.campaign.rules
    if new.section == "attributes":
        return {} if new.key[1] in map(name_key, rules.attributes) else None
    if new.section in lists.ROWS:
        part = _listed(rules, new.section, new.definition)
        return {"row": part} if part.held else None
    model: Any = {"tracks": Track, "moves": Move, "kits": Kit}[new.section]
    rows = sides.under(sides.campaign.pk, model, "campaign_id")
    if (row := next((each for each in rows if name_key(each.name) == new.key[1]), None)) is None:
        return None
    part = Part(
        _stated(new.definition),
        [_stated(row.definition), row.audience],
        partial(_write_definition, sides.merger.fitted(new), row),
        is_barred=row.is_secret != new.definition.hidden,
    )
    return {"definition": part}


def settings_items(sides: Sides) -> Iterator[Item]:
    campaign, manifest = sides.campaign, sides.pack.manifest
    yield Item(SETTINGS, HOUSE_RULES, _("House rules and look"), _house_rules(sides) | _look(sides))
    if manifest.calendar:
        part = column_part(campaign, {"calendar": manifest.calendar.model_dump(mode="json")})
        yield Item(SETTINGS, CALENDAR, _("The calendar"), {"dates": part} if campaign.calendar else None)
    if travel := manifest.travel:
        chart, parts = StarChart.objects.filter(campaign=campaign).first(), None
        if chart:
            stars = [star.model_dump() for star in sides.pack.stars]
            is_lost = {chart.party_at, chart.bound_for} - {"", *(star["name"] for star in stars)}
            ships = StarChart.ships_from(travel.ships, travel.ranges)
            parts = {
                "stars": replace(column_part(chart, {"stars": stars}), is_barred=bool(is_lost)),
                "travel": column_part(chart, {"reach": travel.reach, "ships": ships}),
            }
        yield Item(SETTINGS, STAR_MAP, _("The star map"), parts)


def _house_rules(sides: Sides) -> Parts:
    rules, given = sides.campaign.rules, sides.pack.manifest.rules
    wanted, parts = Ruleset.of(given), {}
    offered, held, usual = wanted.stored(), rules.stored(), preset().stored()
    for name in filter(offered.__contains__, given):
        if name in lists.ROWS:
            for row in lists.rows_of(wanted, name):
                parts[f"{name} {key_of(row.name)}"] = _listed(rules, name, row)
            continue
        parts[name] = Part(
            [offered[name]] if offered[name] != usual[name] else None,
            [held[name]] if held[name] != usual[name] else None,
            partial(_write_rules, partial(Ruleset.but, **{name: offered[name]})),
            is_barred=held[name] != offered[name] and _conflicts(rules, name, offered[name]),
        )
    return parts


def _look(sides: Sides) -> Parts:
    campaign, manifest, parts = sides.campaign, sides.pack.manifest, {}
    if manifest.theme and not sides.pack.is_rules:
        parts["theme"] = Part(
            manifest.theme if manifest.theme != USUAL else "",
            campaign.theme if campaign.theme != USUAL else "",
            lambda to: to.entry.update(to.entry.campaign, theme=manifest.theme),
        )
    if manifest.cover and not sides.pack.is_rules:
        # It is only ever added, since nothing tells the pack's from the GM's.
        has_one = Cover.objects.filter(campaign=campaign).exists()
        parts["cover"] = Part(
            True, has_one, lambda to: pictures.store_cover(to.entry, to.encoded[manifest.cover])
        )
    return parts


def _write_definition(new: DefinitionEntry, row: Any, to: Installer) -> None:
    if new.section == "tracks":
        define_track(to.entry, new.definition, row)
    elif new.section == "moves":
        define_move(to.entry, new.definition, row, known=named_by([new.definition]))
    else:
        define_kit(to.entry, new.definition, row)


def _write_rules(change: Callable[[Ruleset], Ruleset], to: Installer) -> None:
    change_rules(to.entry, change(to.entry.campaign.rules))


def _conflicts(rules: Ruleset, name: str, value: Any) -> bool:
    try:
        rules.but(**{name: value})
    except Refused:
        return True
    return False


def _listed(rules: Ruleset, listing: str, row: lists.Row) -> Part:
    held = lists.row_called(rules, listing, row.name)
    save = partial(lists.with_row_saved, listing=listing, row=row, was=row.name)
    return Part(_stated(row), held and _stated(held), partial(_write_rules, save))


def _stated(definition: Any) -> dict[str, Any]:
    return definition.model_dump(mode="json", exclude_defaults=True)
