import pytest

from rules import experience
from rules.errors import Refused
from rules.presets import preset
from rules.sheets import Sheet, SkillDifficulty, Trait, TraitKind

RULES = preset(advancement="experience")


def raising(kind, level, rules=RULES, *, others=(), mass=0, **more):
    trait = Trait(kind, rules.strength_trait if kind is TraitKind.ATTRIBUTE else "Sword", level)
    return experience.advance(Sheet("Ash", mass_scale=mass, traits=(trait, *others)), trait, rules, **more)


@pytest.mark.parametrize(
    ("to", "cost"),
    [(-3, 1), (-2, 1), (-1, 1), (0, 1), (1, 2), (2, 4), (3, 8), (4, 16), (5, 30), (6, 50), (9, 50)],
)
def test_a_skill_costs_by_the_table_and_an_attribute_triple(to, cost):
    assert raising(TraitKind.SKILL, to - 1).level == to
    assert raising(TraitKind.SKILL, to - 1).cost.value == cost
    assert raising(TraitKind.ATTRIBUTE, to - 1).cost.value == 3 * cost
    assert raising(TraitKind.SKILL, to - 1, RULES.but(ep_doubled=True)).cost.value == 2 * cost


@pytest.mark.parametrize(("to", "cost"), [(1, 2), (2, 6), (3, 10)])
def test_a_skill_costs_more_above_its_related_attribute(to, cost):
    agility = [Trait(TraitKind.ATTRIBUTE, "Agility", 1)]
    raised = raising(TraitKind.SKILL, to - 1, RULES.but(ep_surcharge=2), others=agility, related="Agility")
    assert raised.cost.value == cost


@pytest.mark.parametrize(("difficulty", "level"), [("easy", 0), ("most", -1), ("hard", -2)])
def test_a_new_skill_rises_from_its_default(difficulty, level):
    wanted = Trait(TraitKind.SKILL, "Pilot", difficulty=SkillDifficulty(difficulty))
    assert experience.advance(Sheet("Ash"), wanted, RULES).level == level


@pytest.mark.parametrize(
    ("kind", "name", "cost"), [("gift", "Lucky", 6), ("power", "Flight", 12), ("fault", "Vain", 6)]
)
def test_gifts_powers_and_faults_always_need_approval(kind, name, cost):
    sheet = Sheet("Ash", traits=(Trait(TraitKind.FAULT, "Vain"),))
    step = experience.advance(sheet, Trait(TraitKind(kind), name), RULES.but(ep_approval="exceptional"))
    assert (step.cost.value, step.needs_approval) == (cost, True)


@pytest.mark.parametrize(
    ("approval", "to", "needed"), [("all", 1, True), ("exceptional", 3, False), ("exceptional", 4, True)]
)
def test_legendary_levels_always_need_approval(approval, to, needed):
    assert raising(TraitKind.SKILL, to - 1, RULES.but(ep_approval=approval)).needs_approval is needed


@pytest.mark.parametrize(("kind", "name"), [("gift", "Lucky"), ("fault", "Vain"), ("aspect", "Brave")])
def test_what_cannot_be_bought_is_refused(kind, name):
    with pytest.raises(Refused):
        experience.advance(
            Sheet("Ash", traits=(Trait(TraitKind.GIFT, "Lucky"),)), Trait(TraitKind(kind), name), RULES
        )


def test_strength_costs_half_at_half_a_humans_height():
    rules = preset("corebook", advancement="experience")
    assert raising(TraitKind.ATTRIBUTE, 1, rules, height=0.5).cost.value == 6


def test_an_award_is_free_but_is_the_gms_to_give():
    step = raising(TraitKind.SKILL, 2, preset(advancement="awards"))
    assert (step.level, step.cost.value, step.needs_approval) == (3, 0, True)


def test_twelve_fudge_points_buy_four_ep():
    assert experience.ep_for_points(12, RULES.but(points_per_ep=3)) == 4


@pytest.mark.parametrize(("points", "rate"), [(4, 3), (0, 3), (3, None)])
def test_fudge_points_buy_ep_only_in_whole_lots_where_allowed(points, rate):
    with pytest.raises(Refused):
        experience.ep_for_points(points, RULES.but(points_per_ep=rate))


def test_a_new_narrow_skill_rises_from_the_level_that_its_broad_skill_gives():
    sheet = Sheet("Ash", traits=(Trait(TraitKind.SKILL, "Craft", 2),))
    rules = preset("corebook", advancement="experience")
    assert experience.advance(sheet, Trait(TraitKind.SKILL, "Craft/Armour"), rules).level == 2


def test_an_attribute_that_was_never_written_down_can_rise():
    offered = {
        step.trait.name: step.level for step in experience.next_steps(Sheet("Ash"), preset("corebook"))
    }
    assert offered == {"Fighter": 1, "Mage": 1, "Thief": 1}
