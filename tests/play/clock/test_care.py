from characters.wounds.models import Nursing
from play.clock.queries import convalescents
from tests.factories import browser_of
from tests.play.harm.infirmary import deal, waiting


def test_one_choice_sets_everyones_care_and_the_wounded_are_listed_first(table):
    table.use_rules(wounds="non-linear")
    ash, birch = table.character("Ash"), table.character("Birch")
    deal(table, birch, 1)
    assert [each.name for each in convalescents(table.gm)] == ["Birch", "Ash"]
    typed = {f"care-{ash.pk}": "hospital", f"care-{birch.pk}": "rest", "surroundings-everyone": -3}
    browser_of(table.gm, htmx=True).post(table.url("clock/care/"), typed)
    assert set(Nursing.objects.values_list("care", "surroundings")) == {("hospital", -3), ("rest", -3)}


def test_a_wounded_npc_does_not_stop_the_tables_clock(table):
    table.use_rules(wounds="non-linear")
    wolf = table.npc("Wolf")
    deal(table, wolf, 1)
    client = browser_of(table.gm, htmx=True)
    assert "Wolf: Fair" in client.get(table.url("clock/advance/")).text
    client.post(table.url("clock/advance/"), {"count": 2, "unit": 1440})
    table.campaign.refresh_from_db()
    assert (table.campaign.clock, waiting(wolf)) == (2880, [])
