"""A table of characters: one a row, one a column, or one trait a row."""

import re
from dataclasses import replace

from rules import catalogues
from rules.errors import Refused
from rules.sheets import TraitKind
from rules.text import gettext as _
from transfer.readers.drafts import MAX_TRAITS, ParsedCharacter, Reading
from transfer.readers.filling import Filler
from transfer.readers.grids import Grid
from transfer.readers.levels import whole_number
from transfer.readers.phrases import key, without_asides
from transfer.readers.ratings import read_value
from transfer.readers.stat_blocks.headings import Heading
from transfer.readers.stat_blocks.placing import fill_section
from transfer.readers.vocabulary import (
    CARRIED,
    LISTED,
    NAME_LABEL,
    RATED,
    Section,
    difficulty_called,
    is_label,
    section_called,
)

_ROLES = {
    "trait": r"(?:trait|skill|attribute|ability|stat|item)(?: ?name)?|skill attribute|attribute skill",
    "level": r"(?:(?:trait|skill) ?)?(?:level|rating|rank|value|score|lvl)",
    "type": r"(?:trait ?)?(?:type|kind|category|section)",
    "difficulty": r"(?:skill ?)?difficulty",
    "name": NAME_LABEL.pattern,
}
_NOTHING = ("", "-", "--", "n/a")
_TICKS = ("x", "yes", "y", "true", "✓", "✔")
_TOTAL = re.compile(r"(?:grand |sub ?)?totals?|sum|average")


def read_grid(grid: Grid, filler: Filler, reading: Reading) -> bool:
    """False when no row looks like a header."""
    if _is_laid_out(grid.rows[:60], filler):
        return False
    for at, header in enumerate(grid.rows[:30]):
        roles, body = _roles(header), grid.rows[at + 1 :]
        if sum(map(bool, header)) < 2 or not body:
            continue
        if "trait" in roles and "level" in roles:
            # With no column for it, the character's name is the title, or else the file's.
            is_named_above = at > 0 and "name" not in roles
            title = " ".join(filter(None, grid.rows[0])).strip("#*_ ") if is_named_above else grid.title
            _pass_over(grid.rows[is_named_above:at], reading)
            _trait_rows(header, body, roles, title, filler, reading)
        elif _is_sideways(header, body, filler):
            _pass_over(grid.rows[:at], reading)
            columns = [list(column) for column in zip(header, *body, strict=True)]
            _character_rows(_sideways_sections(columns), columns[0], columns[1:], 0, filler, reading)
        elif _is_header(header, body, roles, filler):
            above = grid.rows[at - 1] if at else []
            has_sections = any(section_called(cell) in RATED for cell in above)
            _pass_over(grid.rows[: at - has_sections], reading)
            sections = _spanned(above if has_sections else [""] * len(header))
            name_at = roles.get("name", None if _is_rated(body, filler) else 0)
            _character_rows(sections, header, body, name_at, filler, reading)
        else:
            continue
        return True
    return False


def _is_laid_out(rows: list[list[str]], filler: Filler) -> bool:
    """One sheet drawn in cells, with its labels and its lists where its maker pleased."""
    filled = [[cell for cell in row[:30] if cell] for row in rows]
    roles = [_roles(row) for row in filled]
    if any("type" in found and "level" in found for found in roles):
        return False
    if any(sum(bool(re.fullmatch(_ROLES["level"], key(cell))) for cell in row) > 1 for row in filled):
        return True
    headings = {section_called(row[0]) for row in filled if len(row) == 1 or all(map(section_called, row))}
    if any({"trait", "level"} <= set(found) for found in roles):
        return (
            bool(headings & {*LISTED, *CARRIED})
            or sum("level" in found for found in roles if "name" not in found) > 1
        )
    named = next((row for row in filled if len(row) > 1 and NAME_LABEL.fullmatch(key(row[0]))), None)
    if named is None or filler.is_attribute(named[1]) or is_label(named[1]):
        return False
    return (
        bool(headings - {None})
        if len(named) == 2
        else len(named) % 2 == 0
        and all(map(is_label, named[2::2]))
        and not any(map(filler.is_attribute, named))
    )


def _roles(header: list[str]) -> dict[str, int]:
    roles: dict[str, int] = {}
    for at, cell in enumerate(header):
        label = key(without_asides(cell[:100])[0])
        role = next((role for role, words in _ROLES.items() if re.fullmatch(words, label)), None)
        if role == "name" and "name" in roles and any(re.fullmatch(_ROLES["level"], key(c)) for c in header):
            # With both "Character" and "Name", the second kind names the trait.
            roles["name"], roles["trait"] = (roles["name"], at) if label == "name" else (at, roles["name"])
        elif role:
            roles.setdefault(role, at)
    if "level" in roles and "trait" not in roles and "name" in roles and len(header) - len(roles) < 2:
        roles["trait"] = roles.pop("name")
    return roles


def _is_header(header: list[str], body: list[list[str]], roles: dict[str, int], filler: Filler) -> bool:
    if any(filler.levels.read(cell) for cell in header):
        return False
    has_traits = any(filler.is_attribute(cell) or section_called(cell) for cell in header[1:])
    has_levels = any(filler.levels.read(cell) for row in body[:3] for cell in row[1:])
    if "name" in roles:
        return has_traits or (has_levels and all(header[1:]) and not filler.is_attribute(body[0][0]))
    if all(header) and _is_rated(body, filler):
        return has_levels
    return has_levels and sum(map(filler.is_attribute, header[1:])) >= 2 and "name" not in _roles(body[0])


def _is_rated(body: list[list[str]], filler: Filler) -> bool:
    """The first column holds levels in words, so it can't be names."""
    return all((level := filler.levels.read(row[0])) and level.is_word for row in body[:3])


def _is_sideways(header: list[str], body: list[list[str]], filler: Filler) -> bool:
    is_corner = not header[0] or _roles(header[:1]) or section_called(header[0]) in RATED
    if not is_corner:
        return False
    are_names = not any(
        not cell or filler.is_attribute(cell) or section_called(cell) or filler.levels.read(cell)
        for cell in header[1:]
    )
    labels = [row[0] for row in body[:MAX_TRAITS]]
    are_skills = 2 * _skills_among(labels) > len(labels) and not _skills_among(header[1:])
    return are_names and (are_skills or any(map(filler.is_attribute, labels)))


def _skills_among(cells: list[str]) -> int:
    return sum(catalogues.find(TraitKind.SKILL, cell) is not None for cell in cells)


def _spanned(cells: list[str]) -> list[Section]:
    """A merged cell over several columns leaves its text in the first."""
    sections = [Section.TRAITS]
    for cell in cells:
        found = section_called(cell) if cell else sections[-1]
        sections.append(found if found in RATED or found in LISTED else Section.TRAITS)
    return sections[1:]


def _sideways_sections(columns: list[list[str]]) -> list[Section]:
    return _spanned([label if not any(cells) else "" for label, *cells in zip(*columns, strict=True)])


def _pass_over(rows: list[list[str]], reading: Reading) -> None:
    for row in rows:
        reading.pass_over(", ".join(filter(None, row)))


def _character_rows(
    sections: list[Section],
    header: list[str],
    body: list[list[str]],
    name_at: int | None,
    filler: Filler,
    reading: Reading,
) -> None:
    for row in body:
        name = "" if name_at is None else " ".join(row[name_at].split())
        is_units = not name and not any(filler.levels.read(cell) for cell in row)
        if row == header or is_units or _TOTAL.fullmatch(key(name)):
            _pass_over([row], reading)
            continue
        draft = reading.start(name)
        for at, (section, label, cell) in enumerate(zip(sections, header, row, strict=True)):
            if at != name_at and cell.casefold() not in _NOTHING:
                _cell(draft, " ".join(label.split()), cell, section, filler)


def _cell(draft: ParsedCharacter, label: str, cell: str, section: Section, filler: Filler) -> None:
    label, section = _with_kind(label, section)
    listed = section_called(re.sub(r" ?[0-9]+$", "", label))
    rating = read_value(label, cell, filler.levels) if label else None
    source = f"{label}: {cell}".removeprefix(": ")
    if listed and (not rating or listed in (Section.GIFTS, Section.FAULTS)):
        text = cell if listed not in (*LISTED, *CARRIED, *RATED) else re.sub(r"\n| ?\| ?", "; ", cell)
        fill_section(draft, text, Heading(listed, is_plural=not label[-1].isdigit()), filler)
    elif filler.detail(draft, label, cell):
        return
    elif rating and (rating.level.is_word or key(label) not in ("id", "no", "row", "", "level")):
        filler.rate(draft, rating, section, source)
    elif section in LISTED and cell.casefold() in _TICKS:
        filler.item(draft, label, section)
    else:
        filler.give_up(draft, source)


def _with_kind(label: str, section: Section) -> tuple[str, Section]:
    """A header can say what it is: "Skill: Bow", "Bow (skill)"."""
    for pattern in (r"(?P<kind>\w+) ?[:.] ?(?P<name>.+)", r"(?P<name>.+) \((?P<kind>\w+)\)"):
        match = re.fullmatch(pattern, label)
        if match and (found := section_called(match["kind"])) and (found in RATED or found in LISTED):
            return match["name"], found
    return label, section


def _trait_rows(
    header: list[str],
    body: list[list[str]],
    roles: dict[str, int],
    title: str,
    filler: Filler,
    reading: Reading,
) -> None:
    drafts: dict[str, ParsedCharacter] = {}
    name = title
    for row in body:
        cells = {role: " ".join(row[at].split()) for role, at in roles.items()}
        is_total = _TOTAL.fullmatch(key(next(filter(None, row))))
        if row == header or is_total or (not drafts and not cells["trait"] and not cells.get("name")):
            _pass_over([row], reading)
            continue
        # People write the name once, and leave the cells below it empty.
        name = cells.get("name") or name
        if key(name) not in drafts:
            drafts[key(name)] = reading.start(name)
        draft = drafts[key(name)]
        if not cells.get("name") and name == title and draft.find(cells["trait"], TraitKind.ATTRIBUTE):
            raise Refused(_("%s is listed twice, and no Name column says whose each is.") % cells["trait"])
        others = {header[at]: cell for at, cell in enumerate(row) if cell and at not in roles.values()}
        _trait_row(draft, cells, others, section_called(header[roles["trait"]]), filler)


def _trait_row(
    draft: ParsedCharacter,
    cells: dict[str, str],
    others: dict[str, str],
    usual: Section | None,
    filler: Filler,
) -> None:
    kind, trait, value = cells.get("type", ""), cells["trait"], cells["level"]
    section = section_called(kind) or (usual if usual in RATED else None) or Section.TRAITS
    source = ": ".join(filter(None, (trait or kind, value)))
    factors = [f"{label} {others.pop(label)}" for label in list(others) if key(label) in ("odf", "ddf")]
    draft.notes.extend(f"{trait}, {label}: {cell}" for label, cell in others.items())
    rating = read_value(trait, value, filler.levels) if trait else None
    if section in CARRIED:
        details = ", ".join(filter(None, (*factors, value)))
        filler.item(draft, f"{trait} ({details})" if details else trait, section)
    elif section in LISTED and not rating:
        filler.item(draft, source if value not in _NOTHING else trait, section)
    elif section not in RATED and section not in LISTED:
        fill_section(draft, source, Heading(section), filler)
    elif (
        not source
        or filler.detail(draft, trait or kind, value)
        or (whole_number(trait) is not None and filler.detail(draft, kind, trait))
    ):
        return
    elif rating:
        difficulty = difficulty_called(cells.get("difficulty", "")) or rating.difficulty
        filler.rate(draft, replace(rating, difficulty=difficulty), section, source)
        if kind and not section_called(kind) and key(kind) != "trait":
            draft.remark(_("The type “%(kind)s” is unknown, so such traits are sorted by name."), kind=kind)
    else:
        filler.give_up(draft, source)
