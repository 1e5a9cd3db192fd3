from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaigns.actions.undo import undo
from characters.models import Character
from rules.errors import Refused
from settings import markup
from settings.founding.actions import start_campaign
from settings.models import Article, Map, Pin
from settings.packs.actions import import_pack
from settings.packs.archives import Archive
from settings.packs.exporting import Exporter, write_pack
from settings.packs.reading import read_pack
from settings.packs.shipped import shipped
from tests.access.areas.log import png
from tests.factories import UserFactory, browser_of
from tests.settings.test_archives import zipped

SMALL = {
    "world.yaml": b"name: Marsh\ntravel: {reach: 5, ships: {raft: 2}}\nrules: {attributes: [Wits]}\n",
    "articles/ford.md": b"---\nname: Ford\nkind: place\nstar: Sol\nholder: Guild\norder: 0\ntags: [wet]\n"
    b"pictures: [{file: a.png, secret: true}]\nencounters: [{name: Ambush, foes: {Eel: 2}}]\n"
    b"relations: [{to: Guild, stance: wary}]\n---\n[[Guild]]\n:::secret\nEels\n:::\n",
    "articles/Guild.md": b"They take tolls.",
    "characters/bestiary/eel.json": b'{"name": "Eel", "skills": {"Bite": "Good"}, "portrait": "a.png"}',
    "tables.yaml": b"- {name: Weather, rows: [Rain, 12]}",
    "maps.yaml": b"- {name: Vale, picture: a.png, pins: [{x: 0, y: 5, article: Ford, secret: true}]}",
    "stars.csv": b"name,x,y,z\nSol,0,0,0\n",
    "a.png": png().read(),
}


def exported(member):
    file = BytesIO()
    write_pack(member, file)
    return read_pack(Archive(file))


@pytest.mark.parametrize("world", [*shipped(), "small"])
def test_a_world_comes_back_the_same_from_its_export(db, world):
    pack = shipped().get(world) or read_pack(SMALL)
    first = start_campaign(UserFactory(), name="A", pack=pack)
    again = exported(first)
    second = start_campaign(UserFactory(), name="B", pack=again)

    def text_files(member):
        return {path: content for path, content in Exporter(member).files() if isinstance(content, str)}

    def outline(article):
        pieces = markup.split(article.text)
        rest = article.model_dump(exclude={"text", "pictures", "relations"})
        return pieces, rest, set(article.relations), [each.secret for each in article.pictures]

    assert text_files(second) == text_files(first)
    assert {a.name: outline(a) for a in again.articles} == {a.name: outline(a) for a in pack.articles}
    assert {(c.role, c.name) for c in again.characters} == {(c.role, c.name) for c in pack.characters}
    assert (again.stars, set(again.tables)) == (pack.stars, set(pack.tables))
    assert second.campaign.rules == first.campaign.rules


def test_portraits_travel_with_a_pack(db):
    first = start_campaign(UserFactory(), name="A", pack=read_pack(SMALL))
    second = start_campaign(UserFactory(), name="B", pack=exported(first))
    assert Character.objects.get(campaign=second.campaign).portrait.width > 0


def test_a_pack_keeps_its_levels_under_another_ladder(db):
    gm = start_campaign(UserFactory(), name="A", preset="corebook", pack=read_pack(SMALL))
    assert exported(gm).characters[0].sheet.skills == {"Bite": 1}


def test_an_upload_adds_to_a_world_replaces_nothing_and_undoes_as_one(table, write):
    guild = write("guild", "Mine.")
    upload = SimpleUploadedFile("marsh.zip", zipped({f"marsh/{path}": data for path, data in SMALL.items()}))
    browser_of(table.gm).post(table.url("world/pack/add/"), {"pack": upload})
    assert Pin.objects.get().article.holder == guild
    assert "Left out, since their names are taken: 1" in table.log()[0]
    undo(table.gm, table.last_entry().pk)
    assert (list(Article.objects.all()), Map.objects.count(), Character.objects.count()) == ([guild], 0, 0)


def test_an_export_leaves_out_what_belongs_to_players(table, write):
    write("Diary", by=table.player)
    write("Ash", sheet=table.character("Ash"))
    pack = exported(table.gm)
    assert ([each.name for each in pack.articles], pack.characters) == (["Ash"], ())


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"world.yaml": None}, "no world.yaml"),
        ({"characters/npcs/a.json": b'{"name": "A", "portrait": "lost.png"}'}, "lost.png"),
        ({"b/world.yaml": b""}, "more than one"),
        ({"world.yaml": b"name: A\nformat: 2"}, "world.yaml: format"),
        ({"world.yaml": b"name: A\nrules: {flying: 1}"}, "world.yaml: .*flying"),
        ({"world.yaml": b"name: [A"}, "near line"),
        ({"world.yaml": b"a: &a [1]\nb: [*a, *a]"}, "alias"),
        ({"world.yaml": b"[\n" * 50_000}, "nested too deeply"),
        ({"world.yaml": b"name: !!python/name:os.system"}, "can't be read"),
        ({"stars.csv": None}, "needs both"),
        ({"stars.csv": b"name,x,y,z\nSol,nan,0,0"}, "stars.csv: x"),
        ({"articles/x.md": b"\xff"}, "x.md: It is not UTF-8"),
        ({"articles/x.md": b"---\nname: X"}, "closing line"),
        ({"articles/x.md": b"---\nkind: poem\n---"}, "x.md: kind"),
        ({"articles/x.md": b"---\nsecret: true\n---"}, "x.md: secret"),
        ({"articles/FORD.md": b""}, "twice"),
        ({"articles/Guild.md": None}, "Ford names “Guild”"),
        ({"a.png": None}, "no such file"),
        ({"a.png": b"GIF89a"}, "a.png: That file is not a picture"),
        ({"characters/ready/a.json": b"[" * 100_000}, "a.json: It is not valid JSON"),
        ({"characters/ready/a.json": b'{"name": "A", "skills": {"B": "Grand"}}'}, "not a level"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_pack_is_refused_by_file_and_cause_and_leaves_nothing(table, changes, cause):
    files = {path: data for path, data in (SMALL | changes).items() if data is not None}
    with pytest.raises(Refused, match=cause):
        import_pack(table.gm, pack=read_pack(files))
    assert not Article.objects.exists()


SPLICES = [
    b"",
    b"\n",
    b":",
    b"[",
    b"{",
    b"'",
    b"- ",
    b"!!int ",
    b"!!set ",
    b"!!binary ",
    b"null",
    b"2001-13-45",
]
MORE = [
    b"1e999",
    b"9" * 30,
    b"\\u0000",
    b"\\ud800",
    b"\x00",
    b",",
    b"? ",
    b"<<: ",
    b"|",
    b".inf",
    b"-1",
    b'"',
]


@settings(max_examples=250, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from([*SMALL][:-1]), st.floats(0, 1), st.integers(0, 6), st.sampled_from(SPLICES + MORE))
def test_a_mangled_pack_is_installed_or_refused(table, path, share, removed, splice):
    at = int(len(SMALL[path]) * share)
    with transaction.atomic():
        try:
            import_pack(
                table.gm,
                pack=read_pack(SMALL | {path: SMALL[path][:at] + splice + SMALL[path][at + removed :]}),
            )
        except Refused:
            assert not Article.objects.exists()
        else:
            assert Article.objects.count() == 2
        transaction.set_rollback(True)
