"""The limits that need no server: each is taken at its figure, and refused at one more."""

import json
import pickle
import zipfile
from io import BytesIO
from itertools import chain, repeat
from types import SimpleNamespace
from uuid import uuid4

import pytest
from django.conf import settings
from django.core.exceptions import TooManyFieldsSent, ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.http import QueryDict
from django.test import RequestFactory

from accounts import forms as accounts
from campaigns import pictures
from campaigns.journal import journal
from characters import limits as sheets
from characters.effects.actions import add_effect
from characters.making import begin_character, copy_character
from characters.models import Character, Effect, Note, Pool, note, pool
from characters.notes.actions import add_note
from characters.pools.actions import add_pool
from characters.wounds.models import Wound
from characters.wounds.records import MAX_WOUNDS
from penuche.api.parser import MAX_DEPTH, StrictParser
from play.fights import forecast_worker
from play.fights.actions import roster
from play.fights.lineup import MAX_COMBATANTS
from play.fights.queries import forecasts
from play.fights.state import FightState
from play.magic.curses.actions import MAX_SPELLS, save_spell
from play.magic.models import SavedSpell
from rules import clock
from rules.errors import Refused
from rules.magic.curses import CURSES
from settings import limits as worlds
from settings.lore.actions import write_article
from settings.lore.writing import add_picture
from settings.maps.actions import add_pin
from settings.models import Article, Illustration, Map, Pin
from settings.packs.archives import Archive
from settings.packs.forms import MAX_PACK_BYTES, PackField
from settings.packs.reading import read_pack
from settings.search.queries import MAX_QUERY, Search
from settings.stars.forms import TravelForm
from settings.tables.forms import TableForm
from tests.access.areas.log import png
from tests.play.fights.arena import Brawl, armed
from tests.play.harm.infirmary import deal
from transfer.archive import contents, layout
from transfer.readers import drafts, grids, notes
from transfer.readers.sheets import MAX_BYTES, read_sheets
from transfer.readers.stat_blocks.blocks import MAX_PHRASES, MAX_TEXT

pytestmark = pytest.mark.usefixtures("capped")

MARSH = {"world.yaml": b"name: Marsh\ntravel: {reach: 5, ships: {raft: 2}}\n"}
WREN = "Wren\nBow: Good\n"


def zipped(files, *, claiming=0):
    """`claiming` is the size in all that its directory states, which is what a limit goes by."""
    file = BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
        for start in range(sum(map(len, files.values())), claiming, 2**23):
            archive.writestr(f"padding/{start}", b"")
            archive.filelist[-1].file_size = min(2**23, claiming - start)
    return file.getvalue()


def padded(size, line):
    return (f"{line}\n" * (size // len(line) + 1))[:size]


def read_body(depth):
    body = '{"a":' * depth + "1" + "}" * depth
    try:
        StrictParser().parse_body(RequestFactory().post("/", body, "application/json"))
    except ValueError as error:
        raise Refused(str(error)) from None


def read_table(rows):
    form = TableForm({"name": "Weather", "rows": "Rain\n" * rows})
    if not form.is_valid():
        raise ValidationError(form.errors["rows"])


def read_stars(count):
    read_pack(
        MARSH | {"stars.csv": b"name,x,y,z\n" + b"".join(b"S%d,0,0,%d\n" % (n, n) for n in range(count))}
    )


def read_ships(count):
    form = TravelForm({"reach": 5, "ships": "\n".join(f"Ship {n}: 1" for n in range(count))})
    if not form.is_valid():
        raise Refused(form.errors["ships"][0])


def read_note(size):
    if unread := notes.read_notes({"a.md": b"Wet".ljust(size)}).unread:
        raise Refused(unread[0])


def read_manifest(rows):
    stated = {"format": layout.FORMAT, "version": 1, "seat": "", "rows": {"campaigns.entry": rows}}
    contents.read_manifest({layout.MANIFEST: json.dumps(stated).encode()})


def read_prose(size, line):
    start = f"{WREN}Notes\n"
    read_sheets((start + padded(size - len(start), line)).encode())


def read_phrases(count):
    whole, rest = divmod(count - 4, 1000)
    read_sheets((f"{WREN}Notes\n" + f"> {'a,' * 1000}\n" * whole + f"> {'a,' * rest}").encode())


PURE = {
    "fields": (settings.DATA_UPLOAD_MAX_NUMBER_FIELDS, lambda n: QueryDict("&".join(["a=1"] * n))),
    "nesting": (MAX_DEPTH, read_body),
    "name": (accounts.MAX_NAME, lambda n: accounts.NameField().clean("a" * n)),
    "password": (accounts.MAX_PASSWORD, lambda n: accounts.PasswordField().clean("a" * n)),
    "game time": (clock.MAX_TIME, lambda n: clock.check_span(n - 1, 1)),
    "table rows": (worlds.MAX_TABLE_ROWS, read_table),
    "stars": (worlds.MAX_STARS, read_stars),
    "ships": (worlds.MAX_SHIPS, read_ships),
    "uploaded pack": (
        MAX_PACK_BYTES,
        lambda n: PackField().clean(
            SimpleUploadedFile("a.zip", zipped({"world.yaml": b"name: Marsh"}, claiming=n))
        ),
    ),
    "file of characters": (
        MAX_BYTES,
        lambda n: read_sheets(b'{"name": "Wren", "skills": {"Bow": 1}}'.ljust(n)),
    ),
    "pasted text": (MAX_TEXT, lambda n: read_prose(n, "> " + "eel " * 200)),
    "phrases": (MAX_PHRASES, read_phrases),
    "sheets": (drafts.MAX_CHARACTERS, lambda n: read_sheets(b"Name: Wren\nBow: Good\n\n" * n)),
    "rows": (grids.MAX_ROWS, lambda n: grids.csv_grid("\n".join(["a,b"] * n), "")),
    "columns": (grids.MAX_COLUMNS, lambda n: grids.csv_grid(",".join("a" * n), "")),
    "notes": (notes.MAX_NOTES, lambda n: notes.read_notes({f"{each}.md": b"Wet" for each in range(n)})),
    "one note": (notes.MAX_NOTE_BYTES, read_note),
    "archive's files": (
        contents.LIMITS.files,
        lambda n: Archive(zipped({str(each): b"" for each in range(n)}), contents.LIMITS),
    ),
    "archive's size": (
        contents.LIMITS.total_bytes,
        lambda n: Archive(zipped({}, claiming=n), contents.LIMITS),
    ),
    "archive's rows": (contents.MAX_ROWS, read_manifest),
}


@pytest.mark.parametrize("what", PURE)
def test_input_is_taken_at_its_limit_and_refused_past_it(what):
    limit, attempt = PURE[what]
    attempt(limit)
    with pytest.raises((Refused, ValidationError, TooManyFieldsSent)):
        attempt(limit + 1)


def have(table, model, count, **values):
    """Rows put in behind the journal's back. A value that is a function is called for each."""
    model.objects.bulk_create(
        model(campaign=table.campaign, **{k: v() if callable(v) else v for k, v in values.items()})
        for _each in range(count)
    )


def characters(table, count):
    have(table, Character, count - 2, name="Thug")
    with journal(table.gm, "test.made") as entry:
        begin_character(entry, name="Last")


def copies(table, count):
    with journal(table.gm, "test.copied") as entry:
        copy_character(entry, table.hero, copies=count)


def parts(model, add, label, **values):
    def attempt(table, count):
        have(table, model, count - 1, character=table.hero, **{label: "Old"}, **values)
        add(table.gm, table.hero.pk, **{label: "New"}, **values)

    return attempt


def spells(table, count):
    table.use_rules("science-fantasy")
    have(table, SavedSpell, count - 1, parts=CURSES[0].model_dump(mode="json"))
    save_spell(table.gm, CURSES[0].model_copy(update={"name": "Last"}))


def wounds(table, count):
    table.use_rules(wounds="non-linear")
    numbers = iter(range(1, count))
    have(table, Wound, count - 1, character=table.hero, system="non-linear", grade=1, number=numbers.__next__)
    deal(table, table.hero, 1)


def combatants(table, count):
    fight = Brawl.prepared(table, [table.hero], [])
    for start in range(1, count, sheets.MAX_COPIES):
        roster.add(table.gm, fight.id, name="Wolf", count=min(sheets.MAX_COPIES, count - start))


def articles(table, count):
    have(table, Article, count - 1, name="Ford", folded=lambda: str(uuid4()))
    write_article(table.gm, name="Last")


def illustrations(table, count):
    article, picture = write_article(table.gm, name="Ford"), pictures.encode(png())
    with journal(table.gm, "test.pictured") as entry:
        have(table, Illustration, count - 1, article=article, picture=pictures.store(entry, picture))
        add_picture(entry, article, picture)


def pins(table, count):
    with journal(table.gm, "test.mapped") as entry:
        valley = entry.create(Map, name="Valley", picture=pictures.store(entry, pictures.encode(png())))
    have(table, Pin, count - 1, map=valley, x=1, y=1)
    add_pin(table.gm, valley.pk, secret=False, label="Last", x=2, y=2)


STORED = {
    "characters": (sheets.MAX_CHARACTERS, characters),
    "copies": (sheets.MAX_COPIES, copies),
    "notes": (sheets.MAX_OTHER_PARTS, parts(Note, add_note, "title", text="Owes a spear", audience="table")),
    "pools": (sheets.MAX_OTHER_PARTS, parts(Pool, add_pool, "name")),
    "effects": (sheets.MAX_OTHER_PARTS, parts(Effect, add_effect, "name")),
    "note": (note.MAX_TEXT, lambda t, n: add_note(t.gm, t.hero.pk, text="a" * n, audience="table")),
    "amount": (pool.MAX_AMOUNT, lambda t, n: add_pool(t.gm, t.hero.pk, name="Coins", amount=n)),
    "wounds": (MAX_WOUNDS, wounds),
    "combatants": (MAX_COMBATANTS, combatants),
    "spells": (MAX_SPELLS, spells),
    "articles": (worlds.MAX_ARTICLES, articles),
    "article": (worlds.MAX_ARTICLE_TEXT, lambda t, n: write_article(t.gm, name="Ford", text="a" * n)),
    "secrets": (
        worlds.MAX_SECRETS_IN_ARTICLE,
        lambda t, n: write_article(t.gm, name="Ford", text=":::secret\nEels\n:::\n" * n),
    ),
    "pictures": (worlds.MAX_ARTICLE_PICTURES, illustrations),
    "pins": (worlds.MAX_PINS, pins),
}


@pytest.mark.parametrize("what", STORED)
def test_a_campaign_holds_its_limit_and_refuses_one_more(table, what):
    limit, attempt = STORED[what]
    table.hero = table.character()
    with pytest.raises(Refused, match=f"{limit}|{limit:,}"), transaction.atomic():
        attempt(table, limit + 1)
    attempt(table, limit)


def test_a_search_reads_no_further_than_its_limit(table):
    assert (
        Search(table.gm, "eel".rjust(MAX_QUERY)).words == Search(table.gm, "eels".rjust(MAX_QUERY + 1)).words
    )
    assert Search(table.gm, "eel".rjust(MAX_QUERY)).query.endswith("eel")


def test_a_forecast_runs_up_to_its_seconds_and_stops_past_them(table, monkeypatch):
    fight = Brawl.prepared(table, [armed(table, "Ash", 9, odf=9)], [armed(table, "Thug", npc=True)])
    encounter = pickle.dumps(forecasts.encounter_of(FightState(fight.fight, table.campaign.rules)))

    def fights_by(seconds):
        pipes = [SimpleNamespace(buffer=BytesIO(data)) for data in (encounter, b"")]
        monkeypatch.setattr(forecast_worker, "sys", SimpleNamespace(stdin=pipes[0], stdout=pipes[1]))
        monkeypatch.setattr(forecast_worker, "os", None)  # Or it would lower the tests' priority.
        monkeypatch.setattr(
            forecast_worker, "time", SimpleNamespace(monotonic=chain([0], repeat(seconds)).__next__)
        )
        forecast_worker.main()
        return pickle.loads(pipes[1].buffer.getvalue()).fights

    limit = forecast_worker.MAX_FORECAST_SECONDS
    assert 0 < fights_by(limit + 1) < fights_by(limit)
