import pytest

from campaigns.house_rules.actions import change_rules
from characters.building.actions import steps
from characters.models import Pool
from tests.factories import browser_of


def post(table, character, path, **values):
    reply = browser_of(table.player, htmx=True).post(table.url(f"building/{character.pk}/{path}/"), values)
    character.refresh_from_db()
    return reply


def test_a_typed_scale_counts_from_the_campaigns_zero(table):
    table.use_rules(scale_zero=-9)
    post(table, cat := table.character(), "size", mass_scale=1)
    assert (cat.mass_scale, cat.strength_scale) == (-8, -8)


def test_mass_strength_and_speed_can_differ(table):
    table.use_rules(split_scale=True)
    post(table, pixie := table.character(), "size", mass_scale=-6, strength_scale=-4, speed_scale=2)
    assert (pixie.mass_scale, pixie.strength_scale, pixie.speed_scale) == (-6, -4, 2)


def test_half_a_humans_height_spends_half_the_stamina(table):
    table.use_rules("corebook")
    ash = steps.start(table.player, name="Ash")
    pool = Pool.objects.get(character=ash, name="Stamina")
    post(table, ash, "size", size="small human", height=0.5)
    post(table, ash, "stamina", effort=4)
    pool.refresh_from_db()
    assert (ash.size, ash.mass_scale, pool.amount) == ("small human", -2, 8)


def test_switching_stamina_on_gives_the_party_a_pool_or_adopts_their_own(table):
    ash, birch = table.character(), table.character("Birch")
    table.npc()
    table.add(Pool, character=birch, name="Stamina", amount=3, capacity=4)
    change_rules(table.gm, stamina=6)
    change_rules(table.gm, stamina=8)
    pools = Pool.objects.filter(kind="stamina").values_list("character", "amount", "capacity")
    assert set(pools) == {(ash.pk, 6, 8), (birch.pk, 3, 4)}


@pytest.mark.parametrize(
    ("zero", "query", "answer"),
    [
        (0, "creature&amount=350&unit=g", "Scale −13"),
        (0, "creature&amount=4&unit=scale", "344 kg"),
        (0, "creature&amount=20&unit=strength", "Scale +8"),
        (-9, "creature&amount=68&unit=kg", "Scale +9"),
        (0, "thing&kilograms=6&made_for=4", "Mass −2: 30 kg"),
        (0, "thing&kilograms=6&made_for=-13", "Mass −19: 31 g"),
        (0, "match_up&one=3&other=8&strength=0", "+5 to the larger"),
        (0, "creature&amount=0&unit=kg", "above zero"),
        (0, "creature&amount=nan&unit=scale", "Enter a number"),
        (0, "creature&amount=500&unit=scale", "no further than"),
    ],
)
def test_the_calculator_goes_between_weight_and_level(table, zero, query, answer):
    table.use_rules(scale_zero=zero)
    assert answer in browser_of(table.player).get(table.url(f"building/scale/?sum={query}")).text
