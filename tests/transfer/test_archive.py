import json
import sys
import tracemalloc
from io import BytesIO
from uuid import uuid4

import pytest
from django.apps import apps
from django.db import connection, models
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaigns import pictures
from campaigns.actions.undo import undo
from campaigns.journal import journal
from campaigns.log import reading
from campaigns.models import Audience, Campaign, Entry, Member, choose
from characters.models import Character, Note, Trait
from play.rolls.actions import rolling
from play.rolls.attempts import Attempt
from rules.errors import Refused
from settings.lore.writing import make_article
from settings.models import SearchRow
from settings.search import index
from tests.access.area import AreaTable, area_called, each_area
from tests.access.areas.log import png
from tests.factories import UserFactory, api_of, browser_of, seat
from tests.play.fights.arena import Brawl, armed
from tests.transfer.archives import comparable, files_of, rows_in, zipped
from tests.transfer.played import play_everything
from transfer.archive import layout, player_view
from transfer.archive.actions import hand_back
from transfer.archive.arrivals import ABANDONED_AFTER
from transfer.archive.exporting import export
from transfer.archive.importing import import_campaign
from transfer.models import Arrival

#: Tables that hold nothing of a campaign's own.
OF_THE_INSTALLATION = ("accounts.", "auth.", "contenttypes.", "jobs.", "sessions.session", "transfer.")


def copy_of(member):
    with export(member) as file:
        return import_campaign(UserFactory(), file)


@pytest.fixture
def played(table):
    hero = table.character(skills={"Spear": 1})
    with journal(table.gm, "test.played") as entry:
        entry.update(hero, portrait=pictures.store(entry, pictures.encode(png())))
        whisper = {"audience": Audience.CHOSEN, "chosen": choose([table.other.pk])}
        entry.create(Note, character=hero, text="A debt", **whisper)
        entry.describe("Ash owes a debt.", about=hero, **whisper)
    return table


def test_every_table_and_column_is_exported_or_left_out_on_purpose():
    for model in apps.get_models(include_auto_created=True):
        label = model._meta.label_lower
        if (
            label.startswith(OF_THE_INSTALLATION)
            or getattr(model, "derived", False)
            or label in layout.LEFT_OUT
        ):
            continue
        assert label in layout.tables(), f"{label} is neither exported nor left out on purpose"
        for field in (*model._meta.concrete_fields, *model._meta.many_to_many):
            is_accounted_for = (
                field.name in layout.columns(model) or f"{label}.{field.name}" in layout.LEFT_OUT
            )
            assert is_accounted_for or field.name == "campaign", field
        for field in layout.columns(model).values():
            assert not field.is_relation or field.related_model._meta.label_lower in layout.tables(), field
            assert not isinstance(field, models.BinaryField) or label == "campaigns.picture", field


def stored_values(campaign):
    """Straight from the database, so that a column which both exports lack would still be missed."""
    return {
        (label, name): sorted(map(repr, model._base_manager.filter(campaign=campaign).values_list(name)))
        for label, model in layout.tables().items()
        for name, field in layout.columns(model).items()
        if model is not Campaign
        and isinstance(field, models.IntegerField | models.DateTimeField | models.FloatField)
    }


@pytest.mark.slow
def test_a_campaign_that_uses_every_feature_comes_back_equal(db):
    table = play_everything()
    assert set(layout.tables()) - set(json.loads(files_of(table.gm)["manifest.json"])["rows"]) == set()
    again = copy_of(table.gm)
    assert comparable(files_of(again)) == comparable(files_of(table.gm))
    assert stored_values(again.campaign) == stored_values(table.campaign)
    assert table.log(again) == table.log(table.gm)
    assert browser_of(again).get(f"/c/{again.campaign_id}/table/").status_code == 200


@each_area
def test_a_players_export_holds_no_secret_and_can_be_imported(db, name):
    table = AreaTable.for_area(area_called(name))
    for player in (table.player, table.other):
        text = b" ".join(files_of(player).values()).decode(errors="ignore").lower()
        hidden = [
            word for word, owner_sees in table.markers.items() if player == table.other or not owner_sees
        ]
        assert [word for word in hidden if word.lower() in text] == []
    copied = [
        "\n".join(line.text for line in entry.lines if not line.folded)
        for entry in reading.visible_to(copy_of(table.player))
    ]
    assert copied == table.log(table.player)


def sums_for(member):
    lines = [line for entry in rows_in(files_of(member), "campaigns.entry") for line in entry["lines"]]
    return [line["text"] for line in lines if line.get("folded")]


def test_a_players_export_has_the_sums_that_they_may_see(table):
    rolling.roll(table.player, Attempt(table.character(skills={"Spear": 1}), "Spear", typed=[1, 1, 0, -1]))
    rolling.roll(table.gm, Attempt(table.npc(overall_level=2), "Knife"))
    assert sums_for(table.player) == ["Ash: Spear +1, Dice +1 = +2. Faces: 1 1 0 -1."]


def test_a_players_export_has_their_side_of_a_fight(table):
    thug = armed(table, "Thug", npc=True, secret_numbers=True)
    Trait.objects.filter(character=thug).update(audience=Audience.GM)
    Brawl.started(table, [armed(table, "Ash", 1)], [thug]).exchange(Thug=0, Ash=2)
    sums = sums_for(table.player)
    assert any(text.startswith("Ash's attack: Spear +1") for text in sums)
    assert not any(text.startswith("Thug") for text in sums)


def test_a_players_export_betrays_nothing_sideways(played):
    played.npc(overall_level=3)
    with journal(played.gm, "test.lore") as entry:
        spy = make_article(entry, name="Mole", audience=Audience.GM)
        make_article(entry, name="Fort", text="[[Mole]], [[Mole|a guard]], [[Fort]]", holder=spy)
        entry.describe("A secret.", audience=Audience.GM)
    with journal(played.gm, "test.open") as entry:
        entry.describe("Dawn.")
    files = files_of(played.player)
    assert rows_in(files, "settings.passage")[0]["text"] == "something unknown, a guard, [[Fort]]"
    assert rows_in(files, "settings.article")[0]["holder"] is None
    assert [row["number"] for row in rows_in(files, "campaigns.entry")] == [1, 2]
    assert not {"overall_level", "changes", "chosen", "audience"} & set(
        " ".join(player_view.SHOWN.values()).split()
    )
    assert len(rows_in(files, "campaigns.picture")) == 1


@pytest.mark.slow
def test_an_import_that_dies_while_indexing_is_never_seen_and_is_cleared_later(db, monkeypatch):
    table, user = play_everything(), UserFactory()
    before = set(Campaign.objects.all())
    with monkeypatch.context() as patch, export(table.gm) as file, pytest.raises(SystemExit):
        patch.setattr(index, "linked_names", sys.exit)
        import_campaign(user, file)
    assert not Member.objects.filter(user=user).exists()
    first = copy_of(table.player).campaign
    assert Arrival.objects.count() == 1  # For all that another import knows, it is still being indexed.
    Arrival.objects.update(created=timezone.now() - ABANDONED_AFTER)
    second = copy_of(table.player).campaign
    assert set(Campaign.objects.all()) == before | {first, second}
    connection.check_constraints()


def test_an_import_is_searchable_read_only_and_ready_to_play_on(played):
    gm = copy_of(played.gm)
    assert SearchRow.objects.filter(campaign=gm.campaign).exists()
    with pytest.raises(Refused, match="matter of record"):
        undo(gm, next(reading.visible_to(gm)).id)
    with journal(gm, "test.more") as entry:
        entry.describe("Play goes on.")
    assert played.log(gm)[:2] == ["Play goes on.", "Ash owes a debt."]


def test_a_seat_is_handed_back_with_its_characters_and_secrets(played):
    gm = copy_of(played.gm)
    first, second = (
        Member.objects.get(campaign=gm.campaign, name=m.name) for m in (played.player, played.other)
    )
    wren, tam = seat(gm.campaign, "Wren"), seat(gm.campaign, "Tam")
    Character.objects.create(campaign=gm.campaign, name="Stand-in", owner=wren)
    hand_back(gm, first.pk, newcomer_id=wren.pk)
    hand_back(gm, second.pk, newcomer_id=tam.pk)
    wren, tam = (Member.objects.get(user=newcomer.user) for newcomer in (wren, tam))
    assert [each.name for each in Character.objects.filter(owner=wren)] == ["Ash", "Stand-in"]
    assert "Ash owes a debt." in played.log(tam)
    assert "Ash owes a debt." not in played.log(wren)
    assert Note.objects.visible_to(tam).get().text == "A debt"
    with pytest.raises(Refused, match="empty seat"):
        hand_back(gm, wren.pk, newcomer_id=tam.pk)


def test_the_api_exports_and_imports(played):
    archive = api_of(played.gm).get(f"/api/v1/campaigns/{played.campaign.pk}/export").getvalue()
    user = UserFactory()
    reply = api_of(user).post("/api/v1/campaigns/import", archive, "application/zip")
    assert reply.json()["name"] == "The Long Thaw"
    assert Member.objects.get(user=user, campaign=reply.json()["id"]).is_gm
    assert api_of(user).post("/api/v1/campaigns/import", archive[:500], "application/zip").status_code == 422


def edited(label, **changes):
    def edit(files):
        rows = rows_in(files, label)
        rows[-1] |= changes
        return zipped(files | {layout.part_path(label, 1): "\n".join(map(json.dumps, rows))})

    return edit


def with_manifest(**changes):
    return lambda files: zipped(
        files | {"manifest.json": json.dumps(json.loads(files["manifest.json"]) | changes)}
    )


def with_file(name, data):
    return lambda files: zipped(files | {name: data})


def without(part):
    return lambda files: zipped({name: data for name, data in files.items() if part not in name})


NOTES = layout.part_path("characters.note", 1)
FAULTS = {
    "cut off": (lambda files: BytesIO(zipped(files).read()[:-40]), "cut off"),
    "oversized": (with_file(NOTES, b" " * (20 * 2**20 + 1)), "larger than"),
    "too many rows": (with_manifest(rows={"characters.note": 1_000_001}), "more than 1,000,000"),
    "nested JSON": (with_file(NOTES, b"[" * 100_000), "nested too deeply"),
    "nested value": (edited("characters.note", chosen={"a": json.loads("[" * 40 + "]" * 40)}), "nested too"),
    "nested archive": (with_file("inner.zip", b"PK"), "inside the archive"),
    "escaping": (with_file("../../evil", b""), "outside the archive"),
    "newer": (with_manifest(version=layout.VERSION + 1), "newer Penuche"),
    "newer table": (with_manifest(rows={"ships.ship": 1}), "newer Penuche"),
    "newer column": (edited("characters.note", mood="grim"), "newer Penuche"),
    "an account": (edited("campaigns.member", user=str(uuid4())), "newer Penuche"),
    "no manifest": (without("manifest"), "no manifest"),
    "a file missing": (without("characters.note"), "rows are missing"),
    "a picture missing": (without("pictures/"), "campaigns.picture"),
    "no seat": (with_manifest(seat="nobody"), "seat for its GM"),
    "a dangling key": (edited("characters.note", character=str(uuid4())), "not in the archive"),
    "a long name": (edited("characters.character", name="a" * 101), "at most 100"),
    "a NUL": (edited("characters.note", text="\0"), "can't be stored"),
    "a wrong type": (edited("characters.trait", level="1"), "can't be stored"),
    "not a number": (edited("characters.trait", weight=float("nan")), "not a JSON object"),
    "an unknown choice": (edited("characters.note", audience="all"), "audience has the wrong form"),
    "an unknown difficulty": (edited("characters.trait", difficulty="odd"), "difficulty has the wrong form"),
    "a bad time": (edited("characters.note", created="2031-01-01T00:00:00"), "zone"),
    "bad rules": (edited("campaigns.campaign", house_rules={"wounds": "none"}), "wounds"),
    "a bad line": (edited("campaigns.entry", lines=[{"text": 1}]), "wrong form"),
    "one number twice": (edited("campaigns.entry", number=1), "contradict"),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.usefixtures("capped")
def test_a_bad_archive_is_refused_and_changes_nothing(played, fault):
    make, cause = FAULTS[fault]
    with pytest.raises(Refused, match=cause):
        import_campaign(played.gm.user, make(files_of(played.gm)))
    assert (Campaign.objects.count(), Character.objects.count()) == (1, 1)


@pytest.mark.parametrize("value", [None, True, -(10**400), 1.5, "", "\ud800", [], [[1]], {"a": None}])
def test_any_value_in_any_column_is_taken_or_refused(played, value):
    files, refused = files_of(played.gm), 0
    for label in ("campaigns.campaign", "campaigns.entry", "campaigns.picture", "characters.trait"):
        for name in rows_in(files, label)[0]:
            try:
                played.log(import_campaign(played.gm.user, edited(label, **{name: value})(files)))
            except Refused:
                refused += 1
    assert refused >= 10


def test_a_log_line_cannot_point_into_another_campaign(played):
    secret = played.npc("Elsewhere", audience=Audience.GM)
    files = files_of(copy_of(played.gm))
    line = {"text": "", "about": [["characters.character", str(secret.pk)]], "readers": None, "card": True}
    gm = import_campaign(UserFactory(), edited("campaigns.entry", lines=[line])(files))
    assert str(secret.pk) not in str(list(Entry.objects.filter(campaign=gm.campaign).values("lines")))


def test_an_exports_memory_and_queries_do_not_grow_with_the_log(table):
    def cost_with(first, last):
        line = {"text": "A long evening. " * 100, "about": [], "readers": None, "card": False}
        Entry.objects.bulk_create(
            Entry(campaign=table.campaign, number=number, actor=table.gm, lines=[line])
            for number in range(first, last)
        )
        tracemalloc.start()
        with CaptureQueriesContext(connection) as queries:
            export(table.gm).close()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak, len(queries)

    (small, few), (large, many) = cost_with(10, 1200), cost_with(1200, 6000)
    assert large < 1.25 * small
    assert many == few
