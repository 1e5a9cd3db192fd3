import pytest

from characters.wounds.queries import hurts, hurts_from, offered_steps, penalty_steps
from characters.wounds.snapshots import patients_of
from play.harm.actions.damage import hurt
from rules.wounds.systems import SYSTEMS, wound_system


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("capacity", ["Damage Capacity", "Zähigkeit"])
def test_a_glimpse_tells_the_same_as_the_whole_sheet(table, system, capacity):
    table.use_rules("margin" if system == "margin" else None, wounds=system, capacity_trait=capacity)
    rules = table.campaign.rules
    hero = table.character(
        attributes={capacity.upper(): 2},
        skills={rules.fighter_trait: 2},
        gifts=[rules.high_pain_gift.lower()],
    )
    hurt(table.gm, [hero.pk], points=5)
    whole = patients_of([hero], rules)
    assert hurts(table.gm, [hero]) == hurts_from(table.gm, [hero], whole)
    assert penalty_steps(hero, rules) == wound_system(rules).penalty(whole[hero.pk]).steps
    assert offered_steps(hero, rules) == wound_system(rules).offers(whole[hero.pk])
