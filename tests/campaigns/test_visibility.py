from itertools import product

import pytest
from django.apps import apps

from campaigns.actions import secrets
from campaigns.journal import journal
from campaigns.log import reading
from campaigns.models import Audience, CampaignRow, choose
from characters.models import Character, Pool, Trait
from tests.factories import Table, browser_of, seat

LAYERS = ["django", "accounts", "campaigns", "characters", "play", "settings", "story", "transfer", "penuche"]


@pytest.mark.parametrize(
    ("audience", "seen_by"),
    [
        (Audience.TABLE, {"gm", "owner", "chosen", "third"}),
        (Audience.CHOSEN, {"gm", "owner", "chosen"}),
        (Audience.OWNER, {"gm", "owner"}),
        (Audience.GM, {"gm"}),
    ],
)
def test_an_audience_decides_who_sees_a_row(table, audience, seen_by):
    people = {"gm": table.gm, "owner": table.player, "chosen": table.other}
    people |= {"third": seat(table.campaign, "Third"), "another table's GM": Table.make().gm}
    table.character(audience=audience, chosen=choose([table.other.pk]))
    assert {name for name, member in people.items() if Character.objects.visible_to(member)} == seen_by


def test_the_filter_and_the_check_in_memory_always_agree(table):
    chosen = choose([table.other.pk])
    for outer, inner, owner in product(Audience, Audience, (table.player, None)):
        character = table.character(audience=outer, chosen=chosen, owner=owner)
        table.add(Pool, character=character, name="Luck", audience=inner, chosen=chosen)
        table.add(Pool, name="Grace", audience=inner, chosen=chosen)

    for member in (table.gm, table.player, table.other, seat(table.campaign, "Third")):
        in_memory = {pool for pool in Pool.objects.all().with_ancestors() if pool.is_visible_to(member)}
        assert set(Pool.objects.visible_to(member)) == in_memory


def test_a_child_is_hidden_when_its_parent_is(table):
    table.npc(skills={"Club": 0}, audience=Audience.GM)
    table.npc(skills={"Bow": 0}, archived=True)
    assert [trait.name for trait in Trait.objects.visible_to(table.gm)] == ["Club"]
    assert not Trait.objects.visible_to(table.player)


def test_the_log_is_judged_when_it_is_read(table):
    thug = table.npc()
    with journal(table.gm, "test.noted") as entry:
        entry.describe("Thug scowls.", about=thug)
    secrets.set_audience(table.gm, Character, thug.pk, audience=Audience.GM)
    assert table.log(table.player) == ["The Long Thaw begins."]

    secrets.set_audience(table.gm, Character, thug.pk, audience=Audience.CHOSEN, chosen=[table.player])
    assert table.log(table.player)[:2] == ["Revealed: Thug", "Thug scowls."]
    assert table.log(table.other) == ["The Long Thaw begins."]


def test_a_history_does_not_betray_what_a_secret_line_is_about(table):
    ash = table.character()
    with journal(table.gm, "test.noted") as entry:
        entry.describe("An hour passes.")
        entry.describe("The curse deepens.", about=ash, audience=Audience.GM)
    assert len(reading.page(table.gm, about=ash.pk).entries) == 1
    assert reading.page(table.player, about=ash.pk).entries == []


def test_pages_of_the_log_skip_secrets_without_coming_up_short(table):
    for number in range(90):
        with journal(table.gm, "test.noted") as entry:
            entry.describe(str(number), audience=Audience.GM if number % 10 else Audience.TABLE)
    first = reading.page(table.player, size=5)
    second = reading.page(table.player, size=5, before=first.last_id)

    assert [entry.text for entry in first.entries] == ["80", "70", "60", "50", "40"]
    assert [entry.text for entry in second.entries] == ["30", "20", "10", "0", "The Long Thaw begins."]
    assert second.last_id is None


def test_viewing_as_a_player_hides_secrets_and_allows_no_writes(table):
    with journal(table.gm, "test.noted") as entry:
        entry.describe("An ambush waits.", audience=Audience.GM)
    gm = browser_of(table.gm)
    gm.post(table.url(f"view-as/{table.player.pk}/"))
    assert "ambush" not in gm.get(table.url("log/")).text
    assert gm.post(table.url(f"log/{entry.id}/undo/")).status_code == 422

    gm.post(table.url("view-as/stop/"))
    assert "ambush" in gm.get(table.url("log/")).text


def test_the_sites_admin_is_no_gm(table):
    admin = Table.make().gm.user
    admin.is_admin = True
    admin.save()
    assert browser_of(admin).get(table.url("log/")).status_code == 404


def layer_of(model):
    return LAYERS.index(model.__module__.split(".")[0])


def test_keys_point_only_down_the_layers():
    upward = [
        f"{model._meta.label}.{field.name}"
        for model in apps.get_models()
        for field in model._meta.get_fields()
        if field.concrete and field.is_relation and layer_of(field.related_model) > layer_of(model)
    ]
    assert upward == []


def test_every_table_above_the_campaign_goes_through_the_filter():
    loose = [
        model._meta.label
        for model in apps.get_models()
        if layer_of(model) > LAYERS.index("campaigns")
        and not (issubclass(model, CampaignRow) or getattr(model, "derived", False))
    ]
    # An import that waits for its preview is its uploader's alone, and no part of the campaign yet.
    assert loose == ["transfer.Upload", "transfer.Candidate", "transfer.Attachment", "transfer.Arrival"]
