"""The manual in `docs/`, served under its files' own names so that its relative links work unchanged."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath

from django.conf import settings
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils import translation
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe
from markdown_it import MarkdownIt

from campaigns import languages

SHELVES = {"guide": _("At the table"), "rules": _("The rules, as applied"), "": _("Hosting and reference")}

markdown = MarkdownIt("js-default")


@dataclass(frozen=True)
class Doc:
    name: str
    title: str
    html: SafeString

    @property
    def language(self) -> str:
        return _language_of(self.name)


@require_safe
def contents(request: HttpRequest) -> HttpResponse:
    """A campaign's pages link here with their language."""
    if (language := request.GET.get("language", "")) in dict(settings.LANGUAGES):
        translation.activate(language)
    shelves: dict[str, list[Doc]] = {folder: [] for folder in SHELVES}
    for name in _files():
        if name.endswith(".md") and _language_of(name) == languages.USUAL:
            shelves.get(name.rpartition("/")[0], shelves[""]).append(_translated(name))
    listing = [(SHELVES[folder], sorted(docs, key=lambda doc: doc.title)) for folder, docs in shelves.items()]
    return render(
        request, "pages/contents.html", {"shelves": listing, "for_players": _translated("guide/players.md")}
    )


@require_safe
def page(request: HttpRequest, name: str) -> HttpResponseBase:
    if name not in _files():
        raise Http404
    if not name.endswith(".md"):
        return FileResponse(_files()[name].open("rb"))
    if (doc := _read(name)).language != languages.USUAL:
        translation.activate(doc.language)
    return render(request, "pages/doc.html", {"doc": doc})


def credits(request: HttpRequest) -> HttpResponseBase:
    return page(request, "credits.md")


def _language_of(name: str) -> str:
    """The German for `players.md` is `players.de.md`."""
    return PurePosixPath(name).with_suffix("").suffix[1:] or languages.USUAL


def _translated(name: str) -> Doc:
    local = name.replace(".md", f".{languages.active()}.md")
    return _read(local if local in _files() else name)


@cache
def _files() -> dict[str, Path]:
    folder = settings.DOCS_DIR
    return {file.relative_to(folder).as_posix(): file for file in folder.rglob("*") if file.is_file()}


@cache
def _read(name: str) -> Doc:
    tokens = markdown.parse(_files()[name].read_text(encoding="utf-8"))
    headings = []
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            headings.append(tokens[index + 1].content.replace("`", ""))
            token.attrSet("id", slugify(headings[-1]))
        elif token.type in {"table_open", "fence"}:
            # These scroll sideways on a phone, which a keyboard can do only to what takes focus.
            token.attrSet("tabindex", "0")
    html = markdown.renderer.render(tokens, markdown.options, {})
    return Doc(name, headings[0] if headings else name, mark_safe(html))
