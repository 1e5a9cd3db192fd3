import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from characters.models import Character
from play.moves.models import Move
from play.own_rules.queries import in_words
from play.tracks.models import Track
from rules.errors import Refused
from settings.founding.actions import start_campaign
from settings.models import RandomTable, World
from settings.packs.actions import import_pack
from settings.packs.archives import Archive
from settings.packs.merging import defined_in
from settings.packs.previews import preview
from settings.packs.reading import read_pack
from settings.packs.shipped import shipped_rules
from tests.factories import Table, UserFactory, browser_of
from tests.play.own_rules.seance import SANITY, always
from tests.play.own_rules.test_editor import editor
from tests.settings.rule_packs.playing import Game
from tests.settings.test_archives import zipped
from tests.settings.test_packs import exported

SIX = ["aspects", "fantasy", "fudge-magic", "horror", "miracles", "psi"]
RULES = b"kind: rules\nname: Cold\n"


def definitions(campaign):
    campaign.refresh_from_db()
    return {each.key: each.definition for each in defined_in(campaign)}


def download(table):
    return b"".join(browser_of(table.gm).get(table.url("world/rule-pack/")).streaming_content)


def test_the_six_stand_side_by_side_and_come_back_the_same_from_an_export(table):
    assert list(shipped_rules()) == SIX
    for pack in shipped_rules().values():
        done = import_pack(table.gm, pack=pack)
        assert (done.clashes, done.missing) == ({}, [])
    assert not World.objects.exists()
    other = Table.make()
    done = import_pack(other.gm, pack=read_pack(Archive(download(table))))
    assert definitions(other.campaign) == definitions(table.campaign)
    assert done.new["tables"] == ["Panic"] and not done.missing
    assert done.new["characters"] == ["Fighter craft", "Flaming sword", "Troll-slaying sword"]


def test_a_clash_is_named_and_the_campaigns_own_stays(table):
    game = Game(table)
    game.track(**SANITY)
    page = browser_of(table.gm, htmx=True).get(table.url("world/rule-pack/add/horror/")).text
    assert "Sanity" in page.partition("These names are taken")[2].partition("What it adds")[0]
    assert not Move.objects.exists()
    reply = game.post(f"{game.campaign}/packs", name="horror")
    assert (reply["clashes"], reply["added"]["tracks"]) == ({"tracks": ["Sanity"]}, ["Taint"])
    game.cast("Fear check", -1)
    assert game.tracks()["Sanity"] == {"value": 5, "max": 6, "stage": None}


def test_adding_twice_adds_nothing_and_one_undo_takes_a_pack_back(table):
    before = definitions(table.campaign)
    game = Game(table, "fantasy")
    first = table.last_entry()
    assert game.post(f"{game.campaign}/packs", name="fantasy")["added"] == {}
    game.undo(first)
    assert definitions(table.campaign) == before
    assert not Character.objects.filter(is_template=True).exists()


def test_an_unknown_pack_is_refused_with_the_choices(table):
    game = Game(table)
    assert ", ".join(SIX) in str(game.post(f"{game.campaign}/packs", status=422, name="tioga"))


def test_a_pack_takes_the_campaigns_trait_for_one_that_it_lacks(table):
    table.use_rules(attributes=["Presence"], willpower_trait="Presence")
    assert preview(table.gm, shipped_rules()["horror"]).stand_ins == {"Willpower": "Presence"}
    game = Game(table, "horror", attributes={"Presence": 2})
    assert (game.value(), game.cast("Fear check", 0)["result"]) == (10, 2)


def test_a_world_carries_its_definitions_and_who_has_them(db):
    files = {
        "world.yaml": b"name: Void",
        "characters/npcs/tub.json": b'{"name": "Tub", "thing": true, "shared": true, "capacity": 9}',
        "rules/ships.yaml": b"tracks: [{name: Fuel, max: 4, who: chosen, hidden: true, characters: [tub]}]\n"
        b"moves: [{name: Trade, cost: {Credits: 1}, outcomes: [{text: Sold.}]}]\n"
        b"kits: [{name: Spacer, price: 1}]\ngifts: [Lucky]",
    }
    first = start_campaign(UserFactory(), name="A", pack=read_pack(files))
    first.campaign.refresh_from_db()
    second = start_campaign(UserFactory(), name="B", pack=exported(first))
    assert definitions(second.campaign) == definitions(first.campaign)
    assert {("gifts", "lucky"), ("kits", "spacer"), ("moves", "trade")} < definitions(second.campaign).keys()
    tub, fuel = (model.objects.get(campaign=second.campaign) for model in (Character, Track))
    assert (tub.is_shared, tub.capacity, fuel.ticked, fuel.is_secret) == (True, 9, [str(tub.pk)], True)


def test_an_export_holds_the_tables_that_its_moves_reach_and_no_others(table):
    for name, rows in {"Omens": "{Birds} gather", "Birds": "Crows", "Plot": "The butler"}.items():
        table.add(RandomTable, name=name, rows=rows)
    Game(table).move(name="Scry", outcomes=always({"table": "Omens"}))
    assert [each.name for each in read_pack(Archive(download(table))).tables] == ["Omens", "Birds"]


def test_an_upload_is_previewed_before_it_is_added(table):
    moves = b"moves: [{name: Shiver, cost: {Warmth: 1}, outcomes: [{text: Brr.}]}]"
    content = zipped({"cold/world.yaml": RULES, "cold/rules/a.yml": b"\xef\xbb\xbf" + moves})

    def send(path, content):
        upload = {"pack": SimpleUploadedFile("cold.zip", content)}
        return browser_of(table.gm, htmx=True).post(table.url(f"world/{path}"), upload)

    assert "cut off" in send("pack/preview/", content[:50]).text
    page = send("pack/preview/", content).text
    assert "Shiver" in page and "have yet: Warmth" in page and not Move.objects.exists()
    assert send("rule-pack/add/", content).status_code == 204
    assert Move.objects.get().name == "Shiver"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("track: []", "rules/a.yaml: It can list only these"),
        ("- name: Heat", "It can list only these"),
        ("tracks: {name: Heat}", "tracks should be a list"),
        ("tracks: [{name: Heat}]", "rules/a.yaml: tracks, Heat: max: "),
        ("tracks: [{name: Heat, max: 3, hiden: true}]", "tracks, Heat: hiden: "),
        ("moves: [[]]", "moves, 1: name: "),
        ("gifts: [Luck, luck]", "is there twice"),
        ("tracks: [{name: Heat, max: 3, characters: [Zed]}]", "names “Zed”"),
    ],
)
def test_a_faulty_rules_file_is_refused_with_the_place_and_the_cause(text, cause):
    with pytest.raises(Refused, match=cause):
        read_pack({"world.yaml": RULES, "rules/a.yaml": text.encode()})


def test_on_is_a_word_and_an_empty_key_says_nothing():
    text = b"moves: [{name: Mend, text: , outcomes: [{do: [{heal: 1, on: target}]}]}]"
    (mend,) = read_pack({"world.yaml": RULES, "rules/a.yaml": text}).definitions
    assert mend.definition.needs_target


@pytest.mark.slow
@pytest.mark.parametrize("name", SIX)
def test_every_shipped_rule_passes_through_the_editor_unchanged(table, name):
    Game(table, name)
    for row in (*Track.objects.all(), *Move.objects.all()):
        assert editor(table, row).press("Save").status_code == 204
        saved = type(row).objects.get(pk=row.pk).definition
        assert in_words(saved, table.gm.rules) == in_words(row.definition, table.gm.rules)
