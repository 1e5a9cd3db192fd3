"""How a pack meets a campaign that may hold an earlier edition of it.

A `Receipt` keeps two marks for each part that a pack brought: of what the pack said, and of what the campaign
then held. A part is updated when the first has moved and the second has not.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from hashlib import sha256
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _

from campaigns import pictures
from campaigns.changes import changes_of
from campaigns.journal import OpenEntry
from campaigns.models import Audience, Campaign, Entry
from characters.models import Character
from rules.ruleset import Ruleset
from rules.text import ENGLISH
from settings.models import Article, Map, Passage, RandomTable, Receipt, Revision
from settings.packs.format import Pack
from settings.packs.installing import Installer
from settings.packs.localising import local_pack
from settings.packs.parts.house_rules import CALENDAR, HOUSE_RULES, SETTINGS, STAR_MAP
from settings.packs.parts.lore import text_held
from settings.packs.parts.pairing import Pairing
from settings.packs.parts.part import Item, Part
from settings.packs.reading import naming
from settings.packs.shipped import first_edition, shipped_rules
from settings.vocabulary import key_of

#: The kind of the entry that brings a pack.
INSTALLED = "world.installed"
#: By an item's path and a part's name: the pack's mark, and the campaign's.
Marks = dict[str, dict[str, list[str]]]

_RULES = f"{SETTINGS}/{HOUSE_RULES}"
#: A mark that matches nothing, so that its part counts as the GM's own.
_NEVER = "-"
#: Among an item's parts, it says that nothing is known of those that aren't listed.
_UNKNOWN = "?"
_SECTIONS = {Article: "articles", Character: "characters", RandomTable: "tables", Map: "maps"}


def mark_of(value: Any) -> str:
    if not value:
        return ""
    text = json.dumps(value, sort_keys=True, default=lambda content: sha256(content).hexdigest())
    return sha256(text.encode()).hexdigest()[:10]


def arrivals(campaign: Campaign, pack: Pack) -> list[Any]:
    """The ids of the entries that brought a world of this name. Before receipts, only the log told of it."""
    entries = Entry.objects.filter(campaign=campaign, kind=INSTALLED, undone=False)
    name = pack.manifest.name
    # The release that kept no receipts spoke only English.
    words = (f"The world of {name} arrives.", f"{name} arrives. ")
    told = entries.values_list("pk", "lines")
    return [pk for pk, lines in told if any(line["text"].startswith(words) for line in lines)]


def as_first_named(campaign: Campaign, pack: Pack) -> Pack:
    """A shipped pack in the language in which it first came, or a change of language would bring it twice."""
    if not pack.is_shipped:
        return pack
    held = Receipt.objects.filter(campaign=campaign, key=pack.key).values_list("language", flat=True).first()
    language = held or (ENGLISH if arrivals(campaign, pack) else campaign.language)
    with translation.override(language):
        if not pack.is_rules:
            return local_pack(pack)
        return pack if language == campaign.language else shipped_rules()[pack.key]


class Update:
    """With no earlier edition, it adds all that the campaign has no name for, and updates nothing."""

    def __init__(self, campaign: Campaign, pack: Pack, *, restore: bool = False) -> None:
        """`restore` brings back what was removed."""
        self.campaign, self.pack = campaign, pack
        self.receipt = Receipt.objects.filter(campaign=campaign, key=pack.key).first()
        self.marks = self._earlier_marks()
        self.pairing = Pairing(campaign, pack)
        self.items = list(self.pairing.items())
        known = [item for item in self.items if item.path in self.marks]
        self.removed = [item for item in known if item.parts is None and not restore]
        self.new = [
            each for each in self.items if each.parts is None and (restore or each.path not in self.marks)
        ]
        #: By an item's path, the names of the parts to write.
        self.due: dict[str, list[str]] = {}
        self.kept: list[Item] = []
        for item in known:
            self._weigh(item)
        #: What the campaign has under one of the pack's names, but didn't get from it.
        self.clashes = [item for item in self.items if item.parts is not None and item.path not in self.marks]
        self.additions = self._hidden_alike(self._without_the_known())

    @property
    def updated(self) -> list[Item]:
        return [item for item in self.items if item.path in self.due]

    @property
    def new_theme(self) -> str:
        return self.pack.manifest.theme if "theme" in self.due.get(_RULES, ()) else ""

    def rules_after(self) -> Ruleset:
        """The house rules with the options that an update sets. It changes their lists row by row."""
        due, given = self.due.get(_RULES, ()), self.pack.manifest.rules
        return self.campaign.rules.but(**{name: given[name] for name in due if name in given})

    def carry_out(self, entry: OpenEntry, encoded: Mapping[str, pictures.Encoded]) -> Installer:
        installer = Installer(entry, self.additions, encoded)
        if self.marks:
            self._announce(entry)
            installer.add_new()
        else:
            installer.add_contents()
        for item in self.updated:
            with naming(item.name):
                for name in self.due[item.path]:
                    (item.parts or {})[name].write(installer)
        manifest = self.pack.manifest
        payments = [each.model_dump(mode="json") for each in manifest.payments]
        self._write_receipt(entry, marks=self._new_marks(entry.campaign), payments=payments)
        return installer

    def decline(self, entry: OpenEntry) -> None:
        """This edition is offered no more, and can still be added."""
        self._write_receipt(entry, marks=self.marks)

    def _write_receipt(self, entry: OpenEntry, **values: Any) -> None:
        values |= {"name": self.pack.manifest.name, "version": self.pack.version}
        if self.receipt:
            entry.update(self.receipt, **values)
        else:
            language = ENGLISH if self.marks else entry.campaign.language
            entry.create(Receipt, key=self.pack.key, language=language, **values)

    def _earlier_marks(self) -> Marks:
        if self.receipt:
            # An upload that bears a shipped pack's name is a GM's own work.
            return {} if self.pack.version and not self.receipt.version else self.receipt.marks
        if not (entries := arrivals(self.campaign, self.pack)):
            return {}
        return first_edition(self.pack) or _marks_from_the_journal(self.campaign, entries)

    def _weigh(self, item: Item) -> None:
        marks, is_kept = self.marks[item.path], False
        if item.path == _RULES and not self._took_the_rules(item):
            return
        for name, part in (item.parts or {}).items():
            offered, held = marks.get(name, ("", ""))
            if offered == mark_of(part.offered) or (_UNKNOWN in marks and name not in marks):
                continue
            if part.offered == part.held:
                continue
            if held == mark_of(part.held) and not part.is_barred:
                self.due.setdefault(item.path, []).append(name)
            else:
                is_kept = True
        if is_kept:
            self.kept.append(item)

    def _took_the_rules(self, item: Item) -> bool:
        """A world can be added without its house rules. Its later editions then leave them alone too."""
        marks = self.marks[item.path]
        same = (
            marks[name][1] == mark_of(part.held)
            for name, part in (item.parts or {}).items()
            if marks.get(name, [""])[0] and name != "cover"
        )
        return self.pack.is_rules or any(same)

    def _without_the_known(self) -> Pack:
        pack, gone = self.pack, {item.path for item in self.removed}
        settled = gone | {i.path for i in self.items if i.parts is not None and i.path in self.marks}

        def left(section: str, entries: Any, out: set[str]) -> Any:
            return tuple(each for each in entries if f"{section}/{key_of(each.name)}" not in out)

        unwanted = {"calendar": f"{SETTINGS}/{CALENDAR}", "travel": f"{SETTINGS}/{STAR_MAP}"}
        blank: dict[str, Any] = {name: None for name, path in unwanted.items() if path in gone}
        return replace(
            pack,
            manifest=pack.manifest.model_copy(update=blank | ({"rules": {}} if self.marks else {})),
            # Those that the campaign holds stay listed, since articles and encounters are tied to them.
            characters=left("characters", pack.characters, gone),
            articles=left("articles", pack.articles, settled),
            tables=left("tables", pack.tables, settled),
            maps=left("maps", pack.maps, settled),
            definitions=tuple(
                each for each in pack.definitions if f"{each.section}/{key_of(each.name)}" not in settled
            ),
        )

    def _hidden_alike(self, pack: Pack) -> Pack:
        """A new article, sheet or map about something that the GM has hidden arrives hidden too."""
        if not self.marks:
            return pack
        articles, sheets = self.pairing.articles, self.pairing.sheets
        open_articles = {key_of(each.name): each for each in self.pack.articles if each.audience == "table"}
        hid = {key for key in open_articles if key in articles and articles[key].is_secret}
        their_sheets = {key_of(open_articles[key].sheet) for key in hid}
        shown = {key_of(c.name) for c in self.pack.characters if c.role != "bestiary" and not c.sheet.hidden}
        hid_sheets = {key for key in shown if key in sheets and sheets[key].is_secret}

        def hidden(each: Any, is_hidden: bool) -> Any:
            return each.model_copy(update={"audience": "gm"}) if is_hidden else each

        return replace(
            pack,
            articles=tuple(hidden(each, key_of(each.sheet) in hid_sheets) for each in pack.articles),
            maps=tuple(
                hidden(each, any(key_of(pin.article) in hid and not pin.secret for pin in each.pins))
                for each in pack.maps
            ),
            characters=tuple(
                replace(each, sheet=each.sheet.model_copy(update={"hidden": True}))
                if key_of(each.name) in their_sheets
                else each
                for each in pack.characters
            ),
        )

    def _announce(self, entry: OpenEntry) -> None:
        counts = {"new": len(self.new), "updated": len(self.due), "kept": len(self.kept) + len(self.removed)}
        told = _("%(pack)s is brought up to date. New: %(new)s. Updated: %(updated)s. Left alone: %(kept)s.")
        entry.describe(told % (counts | {"pack": self.pack.manifest.name}), audience=Audience.GM)

    def _new_marks(self, campaign: Campaign) -> Marks:
        """Those of what was left alone stay, so that undoing one's own edit lets a later update through."""
        marks = dict(self.marks)
        added = {item.path for item in self.new}
        for item in Pairing(campaign, self.pack).items():
            parts = item.parts or {}
            if item.path in added:
                marks[item.path] = dict(_marks_of(parts))
            elif item.path == _RULES and _RULES not in marks:
                marks[_RULES] = dict(_marks_where_taken(parts))
            elif item.path in marks and item.parts is not None:
                old, due = marks[item.path], self.due.get(item.path, [])
                now = {name: pair for name, pair in old.items() if name not in due}
                agreed = (name for name, part in parts.items() if part.offered == part.held)
                now |= _marks_of({name: parts[name] for name in (*due, *agreed) if name in parts})
                if now.pop(_UNKNOWN, None):
                    now = dict(_marks_where_taken(parts)) | now
                marks[item.path] = now
        return marks


def _marks_of(parts: Mapping[str, Part]) -> Iterator[tuple[str, list[str]]]:
    return ((name, [mark_of(p.offered), mark_of(p.held)]) for name, p in parts.items() if p.offered)


def _marks_where_taken(parts: Mapping[str, Part]) -> Iterator[tuple[str, list[str]]]:
    """For parts that the pack may not have written: only those that agree with it are its own."""
    for name, (offered, held) in _marks_of(parts):
        yield name, [offered, held if held == offered else _NEVER]


def _marks_from_the_journal(campaign: Campaign, entry_ids: list[Any]) -> Marks:
    """For an upload from before receipts: what it made, and which of its articles have their first text."""
    sections = {model._meta.label_lower: section for model, section in _SECTIONS.items()}
    here = {"campaign": campaign}
    edited = set(map(str, Revision.objects.filter(**here).values_list("article", flat=True)))
    passages: dict[str, list[Passage]] = {}
    for passage in Passage.objects.filter(**here):
        passages.setdefault(str(passage.article_id), []).append(passage)
    marks: Marks = {}
    for entry in Entry.objects.filter(pk__in=entry_ids):
        for change in changes_of(entry):
            if change["before"] is not None or change["model"] not in sections:
                continue
            parts = {_UNKNOWN: [_NEVER, _NEVER]}
            if own := passages.get(change["id"]):
                is_as_written = all((each.audience == Audience.GM) == bool(each.number) for each in own)
                is_first = is_as_written and change["id"] not in edited
                parts["text"] = [_NEVER, mark_of(text_held(own)) if is_first else _NEVER]
            marks[f"{sections[change['model']]}/{key_of(change['after']['name'])}"] = parts
    return marks
