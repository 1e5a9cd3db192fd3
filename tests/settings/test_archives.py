import zipfile
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.errors import Refused
from settings.packs.archives import Archive, Limits


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return buffer.getvalue()


def test_an_archive_reads_as_paths_and_contents_without_clutter():
    data = zipped({"a/b.md": "text", "a/": "", "__MACOSX/a/._b.md": "x", ".obsidian/app.json": "{}"})
    assert dict(Archive(data)) == {"a/b.md": b"text"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a ZIP"),
        (zipped({"a.md": "text" * 50})[:-30], "cut off"),
        (zipped({"../a.md": ""}), "outside"),
        (zipped({"a/../../b.md": ""}), "outside"),
        (zipped({"/a.md": ""}), "outside"),
        (zipped({"C:\\a.md": ""}), "outside"),
        (zipped({"..\\a.md": ""}), "outside"),
        (zipped({"inner.ZIP": ""}), "inside the archive"),
        (zipped({"a.md": "", "./a.md": ""}), "twice"),
        (zipped({"a.md": ""}, zipfile.ZIP_BZIP2), "unusual"),
        (zipped({"a.md": "x" * 101}), "larger than 100"),
        (zipped({"a.md": "x" * 100, "b.md": "x" * 100}), "Unpacked"),
        (zipped({f"{n}.md": "" for n in range(4)}), "more than 3 files"),
        (zipped({f"{n}.md": "" for n in range(100)}), "more than 3 files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_archive_is_refused_with_its_cause(data, cause):
    with pytest.raises(Refused, match=cause):
        Archive(data, Limits(files=3, file_bytes=100, total_bytes=150))


def test_a_file_that_understates_its_size_is_refused():
    data = bytearray(zipped({"a.md": "x" * 100_000}))
    size_at = data.index(b"PK\x01\x02") + 24
    data[size_at : size_at + 4] = (10).to_bytes(4, "little")
    with pytest.raises(Refused, match="damaged"):
        Archive(bytes(data))["a.md"]


SOUND = zipped({"a.md": "some text " * 5, "b/c.md": "more"})


@settings(max_examples=300)
@given(st.lists(st.tuples(st.integers(0, len(SOUND) - 1), st.integers(0, 255)), min_size=1, max_size=6))
def test_a_corrupted_archive_is_refused_or_read_truly(changes):
    data = bytearray(SOUND)
    for at, value in changes:
        data[at] = value
    try:
        contents = set(Archive(bytes(data)).values())
    except Refused:
        return
    assert contents <= {b"some text " * 5, b"more", b""}
