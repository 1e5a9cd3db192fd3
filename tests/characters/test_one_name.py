"""A sheet has one trait of a name, and every screen and rule reads its level alike."""

import pytest

from campaigns.actions.undo import undo
from campaigns.house_rules import effects
from campaigns.house_rules.actions import change_rules, choose_preset
from campaigns.journal import journal
from campaigns.models import Audience
from characters.building.actions import asking, steps
from characters.building.drafts import draft_of
from characters.cast import actions as cast
from characters.documents.reading import parse
from characters.models import Pool, Trait
from characters.sheet.queries import sheet
from characters.snapshots import sheet_of
from characters.traits import actions
from play.experience import actions as experience
from play.experience import queries as account
from play.experience.advances import next_step
from play.experience.models import Purchase
from play.magic.curses import shapes
from play.magic.models import Homeworld, Origin
from play.rolls.actions import rolling
from play.rolls.attempts import Attempt
from play.rolls.queries.outlook import outlook
from rules import creation
from rules.creation.draft import GroupPoints
from rules.errors import Refused
from rules.presets import preset
from rules.sheets import Sheet, TraitKind
from rules.trait_checks import rating
from tests.factories import browser_of


def called(name):
    return list(Trait.objects.filter(name=name).values_list("kind", "level"))


def shown(member, character):
    sections = sheet(member, character.pk)["sections"]
    return {line["name"]: line["word"] for section in sections for line in section.traits}


@pytest.mark.parametrize("written", [{"Strength": 0}, {}])
def test_asking_for_the_skill_strength_asks_for_the_attribute(table, written):
    ash = table.character(attributes=written)
    request = asking.ask(table.player, ash.pk, kind="skill", name="Strength", level=1)
    assert table.log()[0] == "Ash asks the GM: have Strength (Good) under Attributes."
    asking.answer(table.gm, request.pk, granted=True)
    assert called("Strength") == [("attribute", 1)]


def test_ep_spent_on_the_skill_strength_pay_for_the_attribute(table):
    table.use_rules(advancement="experience")
    ash = table.character()
    price = next_step(table.player, ash, kind="attribute", name="Strength").cost.value
    experience.award(table.gm, {ash.pk: 50})
    experience.advance(table.player, ash.pk, kind="skill", name="strength", level=1)
    experience.grant(table.gm, Purchase.objects.get().pk)
    assert (called("Strength"), Pool.objects.get(kind="experience").amount) == (
        [("attribute", 1)],
        50 - price,
    )


@pytest.mark.parametrize("name", ["spear", "Strength", "Night  vision", "E\u0301lan"])
def test_no_screen_adds_or_renames_to_a_name_that_is_taken(table, name):
    ash = table.character(skills={"Spear": 1, "Élan": 0}, gifts=["Night Vision"])
    fault = actions.add_trait(table.player, ash.pk, kind=TraitKind.FAULT, name="Vain")
    for change in (
        lambda: actions.add_trait(table.player, ash.pk, kind=TraitKind.FAULT, name=name),
        lambda: actions.edit_trait(table.player, fault.pk, name=name),
        lambda: steps.set_trait(table.player, ash.pk, kind="fault", name=name),
        lambda: steps.revise_trait(table.player, ash.pk, fault.pk, name=name),
        lambda: asking.ask(table.player, ash.pk, kind="fault", name=name),
    ):
        with pytest.raises(Refused, match="already on this sheet, under"):
            change()


def test_an_undo_does_not_bring_back_a_second(table):
    ash = table.character(skills={"Spear": 1})
    actions.edit_trait(table.player, Trait.objects.get().pk, name="Pike")
    renaming = table.last_entry()
    actions.add_trait(table.player, ash.pk, kind=TraitKind.SKILL, name="Spear", level=0)
    with pytest.raises(Refused, match="another trait called “Spear”"):
        undo(table.player, renaming.pk)
    assert called("Spear") == [("skill", 0)]


def test_a_posted_sheet_keeps_both_and_the_gm_is_told_which_is_rolled(table):
    ash = cast.post_character(table.player, parse({"name": "Ash", "gifts": ["Luck"], "skills": {"Luck": 2}}))
    assert sorted(called("Luck"), key=str) == [("gift", None), ("skill", 2)]
    assert ["more than one" in table.log(each)[0] for each in (table.gm, table.player)] == [True, False]
    assert "use Luck Great, under Skills" in browser_of(table.gm).get(table.url(f"characters/{ash.pk}/")).text
    assert sheet_of(ash).level("Luck") == rating(sheet_of(ash), "Luck", table.gm.rules).level == 2
    actions.edit_trait(table.player, Trait.objects.get(kind="skill").pk, name="Luck", level=1)


def test_a_hidden_namesake_is_not_betrayed_to_the_player(table):
    ash = table.character()
    actions.add_trait(table.gm, ash.pk, kind=TraitKind.FAULT, name="Cursed", hidden=True)
    actions.add_trait(table.player, ash.pk, kind=TraitKind.FAULT, name="Cursed")
    assert table.log(table.player)[0] == "Ash: added Cursed."
    assert [len(sheet(each, ash.pk)["namesakes"]) for each in (table.gm, table.player)] == [1, 0]


def test_a_hidden_attribute_shows_no_level_and_rolls_at_its_own(table):
    table.use_rules(advancement="experience")
    ash = table.character(attributes={"Strength": 2})
    Trait.objects.update(audience=Audience.GM)
    assert shown(table.player, ash)["Strength"] == "Hidden"
    assert outlook(table.player, Attempt(ash, "Strength")) == {"unknown": True}
    roll = rolling.roll(table.player, Attempt(ash, "Strength", typed=0))
    assert (roll.truth.result, roll.figures_for(table.player).level, roll.withheld) == (2, None, True)
    assert "Strength" not in [each["name"] for each in account.account(table.player, ash)["offers"]]
    for change in (
        lambda: actions.add_trait(table.player, ash.pk, kind=TraitKind.ATTRIBUTE, name="Strength", level=1),
        lambda: steps.set_trait(table.player, ash.pk, kind="attribute", name="Strength", level=1),
        lambda: next_step(table.player, ash, kind="attribute", name="Strength"),
    ):
        with pytest.raises(Refused, match="keeps the level of Strength hidden"):
            change()


def test_a_changed_shape_never_leaves_two(table):
    ash = table.character(attributes={"Strength": 2}, gifts=["Night Vision"])
    owl = table.npc("Owl", gifts=["Night Vision"])
    with journal(table.gm, "test.changed") as entry:
        true_shape = shapes.transform(entry, ash, owl)
    assert [trait.name for trait in sheet_of(ash).traits] == ["Night Vision"]
    actions.add_trait(table.player, ash.pk, kind=TraitKind.ATTRIBUTE, name="Strength", level=-1)
    with journal(table.gm, "test.changed") as entry:
        shapes.restore(entry, ash, true_shape)
    assert [(t.name, t.level) for t in sheet_of(ash).traits] == [("Strength", 2), ("Night Vision", None)]


@pytest.mark.parametrize(("kind", "name"), [("attribute", "Strength"), ("skill", "Spear")])
def test_a_quick_npc_that_is_handed_over_rises_from_its_level(table, kind, name):
    table.use_rules(advancement="experience")
    guard = cast.make_npc(table.gm, name="Guard", level=2)
    cast.assign_character(table.gm, guard.pk, owner=table.player, is_npc=False)
    guard.refresh_from_db()
    assert shown(table.player, guard)["Strength"] == "Great"
    assert next_step(table.player, guard, kind=kind, name=name).level == 3


def test_the_limit_on_points_is_put_away_with_its_rule_and_comes_back(table):
    table.use_rules("corebook")
    ash = cast.make_character(table.player, name="Ash")
    limit = Trait.objects.get(name="Initiative")
    with pytest.raises(Refused, match="Only the GM raises Initiative above 6"):
        actions.edit_trait(table.player, limit.pk, level=8)
    with pytest.raises(Refused, match="Only the GM raises"):
        steps.set_trait(table.player, ash.pk, kind="attribute", name="Initiative", level=8)
    actions.edit_trait(table.gm, limit.pk, level=8)
    assert "above the usual 6" in str(creation.budget(draft_of(table.gm, ash), table.gm.rules).problems)
    choose_preset(table.gm, "classic")
    assert "Initiative" not in shown(table.gm, ash)
    assert "Limit on" not in str(sheet(table.gm, ash.pk)["pools"])
    choose_preset(table.gm, "corebook")
    assert (shown(table.gm, ash)["Initiative"], called("Initiative")) == ("8", [("attribute", 8)])
    change_rules(table.gm, initiative_points=False)
    assert shown(table.gm, ash)["Initiative"] == "Mid"
    undo(table.gm, table.last_entry().pk)
    assert called("Initiative") == [("attribute", 8)]


def test_replacing_the_attributes_warns_of_the_rules_that_name_them(table):
    told = " ".join(effects.effect_of(table.gm, table.gm.rules.but(attributes=["Body", "Mind"])).consequences)
    assert "Strength is no longer an attribute, but these rules still name it: Strength trait." in told
    assert "Damage Capacity is no longer" in told


def test_a_new_attribute_is_not_added_beside_a_skill_of_its_name(table):
    table.character(skills={"Luck": 2})
    change_rules(table.gm, attributes=[*table.gm.rules.attributes, "Luck"])
    assert called("Luck") == [("skill", 2)]


def test_a_copy_keeps_its_points_and_its_free_slots(table):
    table.use_rules("five-point", uncommitted_traits=1)
    ash = steps.start(table.player, name="Ash")
    steps.put_points(table.player, ash.pk, GroupPoints(next(iter(table.gm.rules.skill_groups)), 2))
    slot = asking.ask(table.player, ash.pk, kind="skill", name="Juggling", level=0, uncommitted=True)
    asking.answer(table.gm, slot.pk, granted=True)
    (copy,) = cast.copy_character(table.gm, ash.pk)
    original, copied = (creation.budget(draft_of(table.gm, each), table.gm.rules) for each in (ash, copy))
    assert copied == original


@pytest.mark.parametrize(("name", "word"), [("Craft", "Poor"), ("Craft/Masonry", "Terrible")])
def test_an_untrained_corebook_skill_rolls_at_the_level_that_it_is_priced_from(name, word):
    rules = preset("corebook")
    assert rules.ladder.name(rating(Sheet(""), name, rules).level) == word


def test_a_copy_keeps_its_homeworld(table):
    ash, world = table.character(), table.add(Homeworld, name="Thule", tech=0, wizardry=1)
    table.add(Origin, character=ash, world=world)
    (copy,) = cast.copy_character(table.gm, ash.pk)
    assert Origin.objects.get(character=copy).world == world
