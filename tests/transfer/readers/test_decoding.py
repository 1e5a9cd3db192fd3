import pytest

from rules.errors import Refused
from transfer.readers.decoding import decode


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Name: Søren Ægir\nStrength: Good", "cp1252"),
        ("Name: Łukasz Żółć\nSiła: Good", "cp1250"),
        ("Name: Иван Петров\nСила: Good", "cp1251"),
        ("Name: 山田たろう\n剣術: Good", "cp932"),
    ],
)
def test_an_older_encoding_is_read_and_named(text, encoding):
    remarks = []
    assert decode(text.encode(encoding), remarks) == text
    assert remarks == [f"The file is not UTF-8, and was read as {encoding}. Check accented letters."]


@pytest.mark.parametrize("data", [b"Bow: Good", b"Bow: \x1b[1mGood\x1b[0m", b"Bow: Good\x1a", b"Bow: Good\0"])
def test_plain_text_needs_no_remark_and_loses_its_control_codes(data):
    remarks = []
    assert (decode(data, remarks), remarks) == ("Bow: Good", [])


def test_a_file_that_stops_inside_a_letter_is_refused():
    with pytest.raises(Refused, match="cut off"):
        decode("Name: Zoë".encode("utf-16")[:-1], [])
