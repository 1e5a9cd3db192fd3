"""Every message that needs translating: those marked in the code and templates, and the shipped data."""

import re
from collections.abc import Iterator
from gettext import NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils import translation
from django.utils.translation.template import templatize

from rules import catalogues, text
from rules.localising import NAME, folded
from rules.presets import PRESETS, preset
from rules.sheets import TraitKind
from settings.packs.localising import local_pack
from settings.packs.shipped import shipped, shipped_rules

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = (
    "rules",
    "accounts",
    "campaigns",
    "characters",
    "play",
    "settings",
    "story",
    "transfer",
    "penuche",
)

_MARKS: dict[str, Any] = {
    **DEFAULT_KEYWORDS,
    **{f"{mark}_lazy": arguments for mark, arguments in DEFAULT_KEYWORDS.items()},
    **dict.fromkeys(("gettext_noop", "noop")),
}
_NAME_MARKS: dict[str, Any] = dict.fromkeys(("name_noop", "name_lazy"))


def messages() -> Catalog:
    found = Catalog(fuzzy=False)
    _add_shipped_data(found)
    for file, source in _sources():
        place = [(file.relative_to(ROOT).as_posix(), 0)]
        for _line, message, comments, context in _marked(source, _MARKS, hint=r"gettext|\b_\("):
            found.add(message, context=context, locations=place, auto_comments=comments)
        for _line, name, _comments, _context in _marked(source, _NAME_MARKS, hint="name_noop|name_lazy"):
            found.add(folded(name), context=NAME, locations=place)
    return found


def _sources() -> Iterator[tuple[Path, str]]:
    for package in PACKAGES:
        for file in sorted((ROOT / package).rglob("*.py")):
            yield file, file.read_text(encoding="utf-8")
    for file in sorted((ROOT / "templates").rglob("*.html")):
        # Django turns a template into calls of gettext. Python's tokenizer would mind their indentation.
        yield file, re.sub(r"(?m)^[ \t]+", "", templatize(file.read_text(encoding="utf-8")))


def _marked(source: str, marks: dict[str, Any], *, hint: str) -> Iterator[tuple[Any, ...]]:
    """Tokenizing is slow, so a file without the `hint` is passed over."""
    if re.search(hint, source):
        yield from extract("python", BytesIO(source.encode()), marks, ["Translators:"])


class _Listener(NullTranslations):
    """A language that notes all that it is asked for, and answers in English."""

    def __init__(self, found: Catalog) -> None:
        super().__init__()
        self.found, self.place = found, ""

    def pgettext(self, context: str, message: str) -> str:
        if any(map(str.isalpha, message)):
            self.found.add(message, context=context, locations=[(self.place, 0)])
        return message


def _add_shipped_data(found: Catalog) -> None:
    """Take it all in as a campaign would, and note what that looks up."""
    packs = {f"settings/rule_packs/{key}": pack for key, pack in shipped_rules().items()}
    packs |= {f"settings/worlds/{key}": pack for key, pack in shipped().items()}
    # A language of its own each time, since what has been translated once is kept.
    listener = _Listener(found)
    text.use(listener, lambda: f"listener {id(listener)}")
    try:
        listener.place = "rules/presets.py"
        for name in PRESETS:
            preset(name)
        listener.place = "rules/catalogues"
        for kind in TraitKind:
            catalogues.entries(kind)
        catalogues.broad_skills()
        catalogues.narrow_skills()
        catalogues.distinctions()
        catalogues.five_point_group("")
        for listener.place, pack in packs.items():
            local_pack(pack)
    finally:
        text.use(translation, translation.get_language)
