"""The process that `converting` starts, free of Django: a question comes in, and its answer goes out."""

import base64
import io
import pickle
import re
import sys
from collections.abc import Callable
from typing import Any

import mammoth
import pypdf
from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

Markdown = tuple[str, dict[str, bytes]]

_FURNITURE = (
    "head, script, style, noscript, template, svg, nav, footer, button, iframe, [hidden], .mw-editsection"
)
_BLOCKS = ["p", "div", "li", "h1", "h2", "h3", "h4", "h5", "h6"]
_STYLES = "p[style-name='Title'] => h1:fresh\np[style-name='Quote'] => blockquote > p:fresh"
#: In an article, the title stands above every heading.
_UNDER_A_TITLE = "".join(
    f"\np[style-name='Heading {level}'] => h{level + 1}:fresh\np.Heading{level} => h{level + 1}:fresh"
    for level in range(1, 6)
)
#: Private characters stand for what the conversion would flatten.
_BREAK, _TAB = "\ue000", "\ue001"
#: A paragraph this short is a line of a sheet.
_SHORT = 100


class _Lines(MarkdownConverter):
    def convert_p(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if parent_tags & {"_inline", "li"} or "\n" in text.strip() or len(text) > _SHORT:
            return super().convert_p(el, text, parent_tags)  # type: ignore[misc]
        return f"\n{text.strip() or _BREAK}\n"

    def convert_div(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return self.convert_p(el, text, parent_tags)


def word(data: bytes, as_lines: bool) -> Markdown:
    styles = _STYLES if as_lines else f"{_STYLES}\np.Title => h1:fresh{_UNDER_A_TITLE}"
    result = mammoth.convert_to_html(io.BytesIO(data), style_map=styles, ignore_empty_paragraphs=not as_lines)
    kept = re.sub(r" {2,}", lambda gap: "\xa0" * len(gap[0]), result.value) if as_lines else result.value
    return html(kept.replace("\t", _TAB), as_lines)


def html(text: str, as_lines: bool) -> Markdown:
    page = BeautifulSoup(text, "html.parser")
    for tag in page.select(f'{_FURNITURE}, [style*="display:none"], [style*="display: none"]'):
        # A page may leave its head unclosed, and then the parser puts the body inside.
        if not tag.find("body"):
            tag.extract()
    _restyle(page)
    _flatten_tables(page)
    pictures = _pictures(page)
    converter = (_Lines if as_lines else MarkdownConverter)(
        heading_style="atx", bullets="-", table_infer_header=True, escape_misc=not as_lines
    )
    markdown = converter.convert_soup(page.find("main") or page)
    markdown = re.sub(rf"(?m)^{_BREAK}$", "", markdown).replace(_BREAK, "<br>").replace(_TAB, "\t")
    return re.sub(r"\n{3,}", "\n\n", markdown).strip() + "\n", pictures


def _restyle(page: BeautifulSoup) -> None:
    """Say in tags what word processors, forms and Foundry say in other ways."""
    for tag in page.select("b[style], span[style]"):
        if weight := re.search(r"font-weight: ?(\w+)", str(tag["style"])):
            tag.name = "b" if weight[1] in ("bold", "600", "700", "800") else "span"
    for tag in page.select("input[value]:not([type=hidden], [type=submit], [type=checkbox], [type=radio])"):
        tag.replace_with(f" {tag['value']} ")
    for tag in page.select("option:not([selected])"):
        tag.extract()
    for term in page.select("dt"):
        term.name = "p"
        if (meaning := term.find_next_sibling()) and meaning.name == "dd":
            term.extend([" " if term.get_text().strip().endswith(":") else ": ", meaning])
            meaning.name = "span"
    for tag in page.select("section.secret"):
        tag.insert(0, "%%")
        tag.append("%%")


def _flatten_tables(page: BeautifulSoup) -> None:
    """A Markdown cell is one line, and holds no table."""
    for table in page.select("table"):
        if table.find("table") or len(table.select("td, th")) == 1:
            for tag in [
                t for t in table.select("tbody, thead, tr, td, th") if t.find_parent("table") is table
            ]:
                tag.name = "div"
            table.name = "div"
    for cell in page.select("td, th"):
        for tag in cell.find_all("br"):
            tag.replace_with(_BREAK)
        blocks = [tag for tag in cell.find_all(_BLOCKS) if not tag.find(_BLOCKS) and tag.get_text().strip()]
        for tag in blocks[:-1]:
            tag.insert_after(_BREAK)
        for tag in cell.find_all(["ul", "ol", "li"]):
            tag.name = "span"


def _pictures(page: BeautifulSoup) -> dict[str, bytes]:
    """A picture that is only an address is dropped: nothing is ever fetched."""
    pictures: dict[str, bytes] = {}
    for tag in page.select("img"):
        if held := re.fullmatch(
            r"data:image/(png|jpeg|gif|webp);base64,([\w+/]+={0,2})", str(tag.get("src"))
        ):
            tag["src"] = path = f"picture-{len(pictures) + 1}.{held[1]}"
            pictures[path] = base64.b64decode(held[2] + "==")
        else:
            tag.extract()
    return pictures


def pdf(data: bytes, most_pages: int) -> str | None:
    document = pypdf.PdfReader(io.BytesIO(data))
    if len(document.pages) > most_pages:
        return None
    pages = [page for page in document.pages if "/Contents" in page]
    texts = [page.extract_text(extraction_mode="layout", layout_mode_space_vertically=True) for page in pages]
    fields = [f"{name}: {value}" for name, value in (document.get_form_text_fields() or {}).items() if value]
    return "\n\n".join([*texts, "\n".join(fields)])


if __name__ == "__main__":
    converters: dict[str, Callable[..., Any]] = {"word": word, "html": html, "pdf": pdf}
    kind, arguments = pickle.load(sys.stdin.buffer)
    pickle.dump(converters[kind](*arguments), sys.stdout.buffer)
