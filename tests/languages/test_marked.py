"""No screen holds text that a translator can't reach.

In the pseudo-language every message is in Cyrillic letters, so what is left in Latin ones was never marked,
unless a test typed it in.
"""

import ast
import re
import string
import textwrap
from importlib import import_module
from pathlib import Path

import pytest
from babel.messages import Catalog
from bs4 import BeautifulSoup
from django.template.base import Lexer, TokenType
from django.utils import translation

from tests.access.area import AreaTable, area_called, each_area, route_of
from tests.access.crawl import LINK
from tests.factories import browser_of
from translations import files
from translations.extracting import ROOT

#: Django's own messages are in Cyrillic too.
PSEUDO = "ru"
CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
LETTERS = str.maketrans(string.ascii_letters, CYRILLIC + CYRILLIC.upper())
KEPT = re.compile(r"(%(?:\(\w+\))?[-+0-9.]*[sdgfr%]|\{\w*\}|</?[a-z][^<>]*>|&\w+;)")
SPOKEN = ("aria-label", "title", "placeholder", "alt", "hx-confirm", "label")
#: The same in every language: names, notation, addresses and the keys of a keyboard.
UNIVERSAL = re.compile(
    r"Penuche|Discord|English|Deutsch|Español|Français|Ctrl|JSON|CSV|Markdown|Obsidian|OpenAPI"
    r"|[Xx]yzzy\S+|user \d+|\d*d[F%\d]\w*(?: padded| halveneg)?|https?://\S+|(?<!\w)/\S+"
)
#: What is marked or is a comment, and the blocks and partials that hold only classes or attributes.
NOT_BARE_TEXT = re.compile(
    r"(?s)\{% (blocktranslate|comment)\b.*?\{% end\1 %\}"
    r"|\{% block (?:body_)?class %\}.*?\{% endblock.*?%\}"
    r"|\{% partialdef \w+ %\}(?:aria|hx)-.*?\{% endpartialdef %\}"
)
#: These are the manual's, or a program's.
IN_ENGLISH = ("docs/", "credits/", "api/")


def disguised(message):
    return "".join(
        piece if at % 2 else piece.translate(LETTERS) for at, piece in enumerate(KEPT.split(message))
    )


@pytest.fixture(scope="session")
def pseudo_folder(wanted, tmp_path_factory):
    catalogue = Catalog(PSEUDO, fuzzy=False)
    for each in (each for each in wanted if each.id):
        said = (disguised(each.id[1]),) * catalogue.num_plurals if each.pluralizable else disguised(each.id)
        catalogue.add(each.id, said, context=each.context)
    file = tmp_path_factory.mktemp("locale") / PSEUDO / "LC_MESSAGES" / "django.mo"
    file.parent.mkdir(parents=True)
    file.write_bytes(files.compiled(catalogue))
    return file.parents[2]


@pytest.fixture
def pseudo(settings, pseudo_folder):
    settings.LOCALE_PATHS = [pseudo_folder]
    settings.LANGUAGES = [*settings.LANGUAGES, (PSEUDO, "Псевдо")]
    with translation.override(PSEUDO):
        yield


def texts_in(html):
    page = BeautifulSoup(html, "html.parser")
    for unread in page.select("script, style, code, kbd, pre, textarea, [lang=en], [translate=no]"):
        unread.decompose()
    yield from page.stripped_strings
    yield from (tag[name] for name in SPOKEN for tag in page.select(f"[{name}]"))


def english_in(text, typed=frozenset()):
    words = re.findall(r"[A-Za-z]{2,}", UNIVERSAL.sub("", text))
    return [word for word in words if word.lower() not in typed]


def words_typed_by(*modules):
    """In the strings of these modules, but for their routes, keys and documentation."""
    trees = (ast.parse(Path(module).read_text()) for module in modules)
    nodes = [node for tree in trees for node in ast.walk(tree)]
    unsaid = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    unsaid |= {
        id(node.args[0]) for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "Route"
    }
    said = (node.value for node in nodes if isinstance(node, ast.Constant) and id(node) not in unsaid)
    return {word for text in said if isinstance(text, str) for word in re.findall("[a-z]{2,}", text.lower())}


def written_with(area):
    """The files of the area's own strings: itself, the factories, and any test data that it imports."""
    borrowed = re.findall(r"(?m)^from (tests\.\S+) import", Path(area.__file__).read_text())
    return [import_module(name).__file__ for name in {area.__name__, "tests.factories", *borrowed}]


def screens_of(table, member, routes):
    """The area's pages and dialogs, and those that they lead to among its own routes."""
    stated = [route.path(table) for route in routes]
    own = set(map(route_of, stated))
    shared = [table.url(path) for path in ("", "table/", "log/", f"characters/{table.hero.pk}/")]
    queue, seen = list(dict.fromkeys([*shared, *stated])), set()
    clients = [browser_of(member, htmx=htmx) for htmx in (False, True)]
    while queue:
        path = queue.pop()
        if path in seen or path[1:].startswith(IN_ENGLISH):
            continue
        seen.add(path)
        reply = clients[0].get(path, headers={"Accept-Language": PSEUDO})
        if reply.status_code != 200 or "html" not in reply.get("Content-Type", ""):
            reply = clients[1].get(path, headers={"Accept-Language": PSEUDO})
        if "html" in reply.get("Content-Type", ""):
            yield path, (html := reply.getvalue().decode())
            links = (link for _attribute, link in LINK.findall(html) if link.startswith(table.url()))
            fresh = {route_of(link): link for link in links if "?" not in link}
            queue += [link for route, link in fresh.items() if route in own - set(map(route_of, seen))]


@pytest.mark.slow
@pytest.mark.same_on_any_database
@each_area
def test_an_areas_screens_hold_no_unmarked_text(db, pseudo, name):
    area = area_called(name)
    table = AreaTable.for_area(area)
    typed = words_typed_by(*written_with(area))
    # A graph breaks a long name into lines.
    typed |= {line.lower() for marker in table.markers for line in textwrap.wrap(marker, 11)}
    screens = [each for member in (table.gm, table.player) for each in screens_of(table, member, area.ROUTES)]
    found = {
        text[:150]: (words[:5], route_of(path))
        for path, html in screens
        for text in texts_in(html)
        if (words := english_in(text, typed))
    }
    assert all(re.search("[а-я]", html) for path, html in screens if "<html" in html)
    assert not found, "\n".join(map(str, found.items()))


def test_no_template_holds_unmarked_text():
    """This reaches the states that no area shows."""
    found = {}
    for file in (ROOT / "templates").rglob("*.html"):
        source = NOT_BARE_TEXT.sub(" ", file.read_text())
        html = "".join(
            each.contents if each.token_type is TokenType.TEXT else " " for each in Lexer(source).tokenize()
        )
        found |= {text: file.name for text in texts_in(html) if english_in(text)}
    assert not found, "\n".join(map(str, found.items()))
