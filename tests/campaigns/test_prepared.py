from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest
from django.apps import apps
from django.db import connection
from django.db.models.sql.compiler import SQLCompiler

from campaigns.models import Audience, CampaignRow, Member, choose
from campaigns.prepared import prepared
from characters.models import Character, Trait
from tests.factories import Table


@prepared
def seen(viewer, *, model):
    return model.objects.visible_to(viewer).with_ancestors().order_by("pk")


@prepared
def named(names):
    return Character.objects.filter(name__in=names).values_list("name", flat=True)


@prepared
def all_but(campaign_id, ids):
    return Character.objects.filter(campaign=campaign_id).exclude(pk__in=ids).values_list("name", flat=True)


def cast(table, *names, **values):
    return [Character.objects.create(campaign=table.campaign, name=name, **values) for name in names]


def test_it_gives_each_member_of_each_campaign_what_the_plain_query_does(table):
    other_table = Table.make()
    for each in (table, other_table):
        for audience in Audience:
            secret = {"audience": audience, "chosen": choose([each.other.pk])}
            for character in cast(each, "Ash", owner=each.player, **secret):
                Trait.objects.create(campaign=each.campaign, character=character, name="Luck", **secret)
    members = [*Member.objects.all(), Member.spectator(table.campaign)]
    for model in (model for model in apps.get_models() if issubclass(model, CampaignRow)):
        for member in members:
            assert seen(member.viewer, model=model) == list(model.objects.visible_to(member).order_by("pk"))
    counts = [
        len(seen(each.viewer, model=Trait)) for each in (table.gm, table.player, table.other, members[-1])
    ]
    assert counts == [4, 3, 2, 1]


def test_it_compiles_once_but_reads_every_time(table, monkeypatch, django_assert_num_queries):
    assert named(["Ash"]) == []
    cast(table, "Birch")
    monkeypatch.setattr(SQLCompiler, "as_sql", lambda *arguments: pytest.fail("compiled again"))
    with django_assert_num_queries(1):
        assert named(["Birch"]) == ["Birch"]


def test_related_rows_come_with_it(table, django_assert_num_queries):
    (ash,) = cast(table, "Ash")
    Trait.objects.create(campaign=table.campaign, character=ash, name="Luck")
    with django_assert_num_queries(1):
        assert seen.first(table.gm.viewer, model=Trait).character.created == ash.created


@pytest.mark.parametrize("length", range(10))
def test_a_collection_of_any_length_fills_one_blank(table, length):
    names = list("abcdefghi")
    rows = cast(table, *names)
    assert named(names[:length]) == names[:length]
    assert all_but(table.campaign.pk, {row.pk for row in rows[:length]}) == names[length:]


def test_an_empty_collection_asks_nothing_of_the_database(db, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert (named([]), named.first([]), named.exists([])) == ([], None, False)


def test_first_and_exists(table):
    cast(table, "Birch", "Ash")
    assert (named.first(["Birch", "Ash"]), named.exists(["Ash"]), named.exists(["Elm"])) == (
        "Ash",
        True,
        False,
    )


@pytest.mark.parametrize("name", ["%s", "100%", "') OR 1=1 --", '"?"'])
def test_text_stays_text(table, name):
    cast(table, name, "Ash")
    assert named([name]) == [name]


def test_a_row_cannot_fill_a_blank(table):
    with pytest.raises(TypeError, match="Pass its id"):
        all_but(table.campaign, [uuid4()])


def test_threads_share_a_statement_but_not_its_values(transactional_db):
    names = list("abcdefgh")
    cast(Table.make(), *names)

    def ask(name):
        try:
            return {tuple(named([name])) for _ in range(50)}
        finally:
            connection.close()

    with ThreadPoolExecutor(len(names)) as threads:
        assert list(threads.map(ask, names)) == [{(name,)} for name in names]
