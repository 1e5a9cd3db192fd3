import unicodedata

import pytest

from settings.packs.archives import Archive
from tests.factories import UserFactory
from tests.transfer.archives import comparable, files_of, zipped
from transfer.archive.importing import import_campaign
from transfer.readers.notes import read_notes

DECOMPOSED = unicodedata.normalize("NFD", "Éowyn.md")


@pytest.mark.parametrize("name", [DECOMPOSED.encode(), "Éowyn.md".encode(), "Éowyn.md".encode("cp437")])
def test_a_name_whose_encoding_the_zip_does_not_state_is_read(name):
    stand_in = "x" * len(name)
    archive = Archive(zipped({stand_in: "A shieldmaiden."}).read().replace(stand_in.encode(), name))
    assert list(archive) == ["Éowyn.md"]
    assert archive[DECOMPOSED] == b"A shieldmaiden."
    assert [note.path for note in read_notes(archive).notes] == ["Éowyn.md"]


def test_an_export_that_was_unpacked_and_zipped_again_is_imported(table):
    table.character("Éowyn")
    files = files_of(table.gm)
    again = {f"the-long-thaw 2/{path}": data for path, data in files.items()}
    again |= {"the-long-thaw 2/.DS_Store": b"", "__MACOSX/the-long-thaw 2/._manifest.json": b""}
    assert comparable(files_of(import_campaign(UserFactory(), zipped(again)))) == comparable(files)
