"""The parts of a character."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from campaigns.models import Audience
from characters.documents.reading import traits_in
from characters.models import Character, Gear, Note, Trait
from settings.packs.format import CharacterEntry
from settings.packs.installing import Installer
from settings.packs.parts.part import Part, Parts, Sides, barred, column_part, grouped, is_shown, side_by_side
from settings.vocabulary import key_of

# Marks of these are stored, so the lists may not grow: every row would then look changed by its GM.
_TRAIT = ("kind", "level", "third", "description", "modifier", "applies_to", "odf", "ddf")
_GEAR = ("quantity", "description", "odf", "ddf", "shield", "skill", "ranged", "powered", "stuns", "price")
_SCALES = ("mass_scale", "strength_scale", "speed_scale", "capacity")


def character_parts(sides: Sides, new: CharacterEntry, row: Character) -> Parts:
    sheet = new.sheet
    parts = {
        "concept": column_part(row, {"concept": sheet.concept}),
        "portrait": Part(
            sides.pack.pictures.get(sheet.portrait),
            # An upload is encoded afresh, so the picture is known by the moment of its storing.
            row.portrait_id and sides.portraits[row.pk].strftime("%Y%m%d%H%M%S.%f")[:-3],
            lambda to: to.entry.update(row, portrait=to.picture(sheet.portrait)),
        ),
    }
    notes = grouped(sides.under(row.pk, Note, "character_id"), lambda each: each.audience == Audience.GM)
    for name, text, is_gms in (("notes", sheet.notes, False), ("GM's notes", sheet.gm_notes, True)):
        old = notes.get(is_gms, [])
        parts[name] = Part(
            text,
            [each.text for each in old],
            partial(_write_note, row, old, text, is_gms=is_gms),
            is_barred=not is_gms and sheet.hidden and is_shown(row),
        )
    # A player's numbers are theirs, even those that they have never touched.
    return parts | barred(_numbers(sides, new, row), row.owner_id is not None)


def _numbers(sides: Sides, new: CharacterEntry, row: Character) -> Parts:
    sheet = new.sheet
    strength = sheet.scale if sheet.strength_scale is None else sheet.strength_scale
    scales = (sheet.scale, strength, sheet.speed_scale, sheet.capacity if sheet.thing else None)
    parts = {"scale": column_part(row, dict(zip(_SCALES, scales, strict=True)))}
    listed: tuple[tuple[Any, list[dict[str, Any]], tuple[str, ...]], ...] = (
        (Trait, traits_in(sheet, sides.campaign.rules.ladder), _TRAIT),
        (Gear, [each.model_dump() for each in sheet.gear], _GEAR),
    )
    for model, given, columns in listed:
        offered = {f"{each.get('kind', 'gear')} {key_of(each['name'])}": each for each in given}
        rows = sides.under(row.pk, model, "character_id")
        held = {f"{getattr(each, 'kind', 'gear')} {key_of(each.name)}": each for each in rows}
        for key, values, old in side_by_side(offered, held):
            parts[key] = Part(
                values and [values.get(name) for name in columns],
                old and [getattr(old, name) for name in columns],
                partial(_write_on_sheet, model, row, values, old),
                is_barred=bool(values and old and values["hidden"] and is_shown(old)),
            )
    return parts


def _write_note(row: Character, old: Sequence[Note], text: str, to: Installer, *, is_gms: bool) -> None:
    if old:
        to.entry.update(old[0], **{"text": text} if text else {"archived": True})
    elif text:
        audience = Audience.GM if is_gms else Audience.OWNER if row.owner_id else Audience.TABLE
        to.entry.create(Note, character=row, text=text, audience=audience)


def _write_on_sheet(
    model: type[Trait | Gear], row: Character, new: dict[str, Any] | None, old: Any, to: Installer
) -> None:
    if new is None:
        to.entry.archive(old)
        return
    values = {name: value for name, value in new.items() if name != "hidden"}
    if old:
        to.entry.update(old, **{name: values[name] for name in (*_TRAIT, *_GEAR) if name in values})
    else:
        audience = Audience.GM if new["hidden"] else row.audience_of_numbers
        to.entry.create(model, character=row, audience=audience, kept_secret=new["hidden"], **values)
