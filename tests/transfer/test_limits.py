"""Whole imports of real size, at their limits and one past them."""

import zipfile
from io import BytesIO

import openpyxl
import pytest

from campaigns.models import Campaign
from characters.models import Character
from rules.errors import Refused
from settings.models import Article
from tests.access.areas.log import png
from tests.transfer.archives import files_of, zipped
from transfer.archive import contents, layout
from transfer.archive.importing import import_campaign
from transfer.importing import notes as vaults
from transfer.importing.actions.characters import import_characters
from transfer.importing.actions.notes import import_notes
from transfer.importing.characters import read_characters
from transfer.readers import drafts, grids, notes
from transfer.readers.sheets import read_sheets
from transfer.readers.stat_blocks import blocks

pytestmark = pytest.mark.usefixtures("capped")


def filled(files, size, *, each, name):
    """A ZIP that really unpacks to this size. The filling is blank lines."""
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
        for number, start in enumerate(range(sum(map(len, files.values())), size, each), 100):
            archive.writestr(name(number), b"\n" * min(each, size - start))
    return BytesIO(file.getvalue())


def part(number):
    return layout.part_path("campaigns.member", number)


def archive_of_size(table, size):
    import_campaign(
        table.gm.user, filled(files_of(table.gm), size, each=contents.LIMITS.file_bytes, name=part)
    )


def archive_with_file(table, size):
    import_campaign(table.gm.user, zipped(files_of(table.gm) | {part(100): b"\n" * size}))


def archive_of_files(table, count):
    files = files_of(table.gm)
    import_campaign(table.gm.user, zipped(files | {part(100 + n): b"" for n in range(count - len(files))}))


def characters(table, count):
    upload = read_characters(table.gm, b"Name: Wren\nBow: Good\nGear: Axe (ODF +2)\n\n" * count, "")
    assert len(import_characters(table.gm, upload.pk)) == count


def traits(table, count):
    text = "Name,Trait,Level\n" + "".join(f"Wren,Skill{n}x,Good\n" for n in range(count))
    import_characters(table.gm, read_characters(table.gm, text.encode(), "a.csv").pk)


def vault(table, file):
    return import_notes(table.gm, vaults.read_vault(table.gm, {"vault.zip": file}).pk)


def vault_of_notes(table, count):
    vault(table, zipped({f"Ford {n}.md": f"Below [[Ford {n + 1}]]." for n in range(count)}))
    assert Article.objects.count() == count


def vault_of_text(table, size):
    text = b"Eels and more eels. " * 4000
    vault(table, zipped({f"Ford {at}.md": text[: size - at] for at in range(0, size, len(text))}))


def vault_of_pictures(table, count):
    picture = png().read()
    texts = {f"Ford {n}.md": f"![[{n}.png]]" for n in range(count)}
    vault(table, zipped(texts | {f"{n}.png": picture for n in range(count)}))


def vault_of_size(table, size):
    vault(table, filled({"Ford.md": b"Wet"}, size, each=vaults.LIMITS.file_bytes, name="{}.pdf".format))


def workbook_of_size(_table, size):
    book, file = openpyxl.Workbook(), BytesIO()
    for row in (["Name", "Bow"], ["Wren", "Good"]):
        book.active.append(row)
    book.save(file)
    with zipfile.ZipFile(file) as archive:
        files = {path: archive.read(path) for path in archive.namelist()}
    files["xl/worksheets/sheet1.xml"] += b" " * (size - sum(map(len, files.values())))
    read_sheets(zipped(files).read(), "a.xlsx")


def lines(_table, count):
    read_sheets(("Wren\nBow: Good\nNotes" + "\nWet" * (count - 3)).encode())


def line(_table, length):
    read_sheets(b"Wren\nBow: Good\nNotes\n" + b"e" * length)


IMPORTS = {
    "an archive's size": (contents.LIMITS.total_bytes, archive_of_size),
    "an archive's largest file": (contents.LIMITS.file_bytes, archive_with_file),
    "an archive's files": (contents.LIMITS.files, archive_of_files),
    "characters": (drafts.MAX_CHARACTERS, characters),
    "traits": (drafts.MAX_TRAITS, traits),
    "notes": (notes.MAX_NOTES, vault_of_notes),
    "a vault's text": (notes.MAX_TEXT_BYTES, vault_of_text),
    "pictures": (vaults.MAX_PICTURES, vault_of_pictures),
    "a vault's size": (vaults.LIMITS.total_bytes, vault_of_size),
    "a workbook's size": (grids.MAX_UNPACKED, workbook_of_size),
    "lines": (blocks.MAX_LINES, lines),
    "a line": (blocks.MAX_LINE, line),
}


@pytest.mark.slow
@pytest.mark.parametrize("what", IMPORTS)
def test_an_import_is_refused_past_its_limit_and_taken_at_it(table, what):
    limit, attempt = IMPORTS[what]
    with pytest.raises(Refused):
        attempt(table, limit + 1)
    assert (Campaign.objects.count(), Character.objects.count(), Article.objects.count()) == (1, 0, 0)
    attempt(table, limit)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        (contents.MAX_VALUES_IN_ROW, "an id of its own"),
        (contents.MAX_VALUES_IN_ROW + 1, "too large"),
        (10**7, "too large"),
    ],
)
def test_a_row_that_would_swell_in_memory_is_refused_unread(table, values, cause):
    pairs, odd = divmod(values - 2, 2)
    row = b'{"id": [' + b"{}," * pairs + b"0," * odd + b"0]}"
    with pytest.raises(Refused, match=cause):
        import_campaign(table.gm.user, zipped(files_of(table.gm) | {part(1): row}))


@pytest.mark.slow
def test_a_vault_full_of_the_largest_notes_is_refused_before_it_is_all_read(table):
    text = b"Eels and more eels. " * (notes.MAX_NOTE_BYTES // 20)
    count = vaults.LIMITS.total_bytes // len(text)
    with pytest.raises(Refused, match="MB of text"):
        vaults.read_vault(table.gm, {"vault.zip": zipped({f"{n}.md": text for n in range(count)})})
