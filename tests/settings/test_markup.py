import time
from html.parser import HTMLParser
from urllib.parse import urlsplit

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from settings import markup
from settings.lore.rendering import Links, Target, to_html, to_plain
from settings.markup import Piece

BITS = [
    "[[",
    "]]",
    "|",
    "\\",
    "`",
    "```",
    "\n",
    "\n\n",
    "    ",
    ":::",
    ":::secret",
    " #1",
    "*",
    "<",
    ">",
    '"',
    "[",
    "]",
]
MORE = [
    "(",
    ")",
    "!",
    "&",
    "&#xe000;",
    "0",
    "\ue000",
    "\ue001",
    "Ford",
    "|---|",
    "- ",
    "javascript:x",
    "<script>",
    " ",
]
SCRAPS = st.lists(st.sampled_from(BITS + MORE) | st.text(max_size=2), max_size=14).map("".join)
PLAYER = Links({"ford": Target("/ford/")})


@pytest.mark.parametrize(
    ("source", "pieces"),
    [
        ("a\n:::secret\nb\n:::\nc", [Piece("a"), Piece("b", True), Piece("c")]),
        ("a\r\n::: SECRET #7\r\nb\r\n:::", [Piece("a"), Piece("b", True, 7)]),
        (":::secret\nnever closed\n\nat all", [Piece("never closed\n\nat all", True)]),
        (":::secret on one line :::\nopen", [Piece("on one line", True), Piece("open")]),
        (
            "Open. :::secret mid-line ::: Open again.",
            [Piece("Open."), Piece("mid-line", True), Piece("Open again.")],
        ),
        (":::secret\na\n:::secret\nb\n:::\nc\n:::\nd", [Piece("a\n\nb\n\nc", True), Piece("d")]),
        ("a\n:::\nb", [Piece("a\n:::\nb")]),
        (":::secret\n:::", []),
    ],
)
def test_fences_divide_a_text_into_passages(source, pieces):
    assert markup.split(source) == pieces


@settings(max_examples=300)
@given(SCRAPS)
def test_opening_and_saving_a_text_keeps_every_secret_secret(source):
    pieces = markup.split(source)
    again = markup.split(markup.join(pieces))
    assert [each.text for each in again if each.secret] == [each.text for each in pieces if each.secret]


@settings(max_examples=300)
@given(SCRAPS, SCRAPS)
def test_a_link_to_something_hidden_never_shows_its_name(before, after):
    text = f"{before} [[Xyzzy]] {after}"
    assert "Xyzzy" not in to_html(text, PLAYER) + to_plain(text, PLAYER)


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))


BARE_TAGS = (
    "p br hr h2 h3 h4 h5 h6 em strong s code pre blockquote ul li table thead tbody tr th td "
    "b i u del ins mark sub sup small kbd"
)
ATTRIBUTES = {tag: set() for tag in BARE_TAGS.split()} | {
    "a": {"href", "class", "title", "rel"},
    "div": {"class", "tabindex"},
    "ol": {"start"},
    "span": {"class"},
}


@settings(max_examples=300)
@given(SCRAPS)
@example('[[Ford" onclick="x|a" onclick="x]] <b onclick="x">b</b> <script>x</script>')
@example('[a](/b "[[Ford]] onclick=x") [c](/d[[Ford]]) ![e](/f.png)')
@example("[a](javascript:x) [b](JaVaScRiPt&colon;x) <javascript:x> [c](data:text/html,x)")
@example('```x" onclick="x\ny\n```\n\n| a |\n|:-:|\n| b |')
def test_no_text_becomes_a_script_or_a_stray_attribute(text):
    tags = Tags(to_html(f"Start.\n\n{text}", Links({}, new_url="/new/"))).found
    assert tags
    for tag, attributes in tags:
        assert tag in ATTRIBUTES
        assert attributes.keys() <= ATTRIBUTES[tag]
        assert urlsplit(attributes.get("href") or "").scheme in ("", "http", "https", "mailto")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("[[FÖRD]]", ">FÖRD</a>"),
        ("[[Ford|the <b>crossing]]", ">the &lt;b&gt;crossing</a>"),
        ("| a |\n|---|\n| [[Ford\\|it]] |", '<td><a href="/ford/"'),
        ("[[Cult|some folk]]", "<p>some folk</p>"),
        ("[[Cult]]", "something unknown"),
        ("<script>x</script>", "&lt;script&gt;"),
        ("A ==**b** [[Cult|c]]== d", "A <mark><strong>b</strong> c</mark> d"),
        ("a == b, `==c==`", "a == b, <code>==c==</code>"),
        ('H<SUB class="x">2</SUB>O <span class="unknown">a</span> <name>', "H<sub>2</sub>O a &lt;name&gt;"),
        ("<div>a</div><div>b</div>", "<p>a<br>\nb</p>"),
        ("> [!tip|wide]- Eels\n> Many. ^a1", "<p><strong>Eels</strong></p>\n<p>Many.</p>"),
        ("> [!secret]\n> Not hidden.", "[!secret]"),
    ],
)
def test_links_are_drawn_for_their_reader(text, html):
    assert html in to_html(text, PLAYER)


def test_retargeting_keeps_labels_and_other_links():
    text = "[[ford]], [[Ford|it]], [[Fordham]]"
    assert (
        markup.retarget(text, old="Ford", new=r"Bridge \1") == r"[[Bridge \1]], [[Bridge \1|it]], [[Fordham]]"
    )


@pytest.mark.parametrize("unit", ["[[", "[[a|", ":", ": ", " ", "::: ", "[[a]]"])
def test_a_long_awkward_text_is_read_quickly(unit):
    text, start = unit * (100_000 // len(unit)), time.process_time()
    markup.split(text)
    markup.linked_names(text)
    assert time.process_time() - start < 1


@pytest.mark.parametrize("margin", ["", "> "])
def test_a_table_that_would_be_mostly_padding_stays_as_typed(margin):
    sparse = ["|a" * 200, "|-" * 200, *["|x"] * 330]
    html = to_html("".join(f"{margin}{line}\n" for line in sparse) + "\n|a|b|\n|-|-|\n|short|", PLAYER)
    assert (html.count("<td>"), html.count("|x")) == (2, 330)


def test_one_text_has_only_so_many_cells(monkeypatch):
    monkeypatch.setattr("settings.lore.tables.MAX_CELLS", 9)
    assert to_html("|a|b|\n|-|-|\n|c|d|\n# Next\n" * 3, PLAYER).count("<table>") == 2
