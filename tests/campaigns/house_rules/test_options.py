import pytest
from django import forms
from django.utils.html import escape

from campaigns.actions import undo
from campaigns.house_rules import actions, queries
from campaigns.house_rules.forms import LADDERS, editor_for
from campaigns.house_rules.specs import Shape, specs
from rules.ladder import COREBOOK
from rules.presets import PRESETS, preset
from tests.factories import browser_of


def as_typed(editor):
    """What a browser would send for an editor that nobody has touched."""
    parts = [editor.management_form, *editor] if isinstance(editor, forms.BaseFormSet) else [editor]
    values = {field.html_name: field.value() for part in parts for field in part}
    return {name: str(value) for name, value in values.items() if value is not None and value is not False}


@pytest.fixture
def gm(table):
    return browser_of(table.gm, htmx=True)


def rules_of(table):
    table.campaign.refresh_from_db()
    return table.campaign.rules


@pytest.mark.parametrize("name", PRESETS)
def test_saving_any_option_untouched_changes_nothing(name):
    rules = preset(name, skills=[{"name": "Spear"}], gear=[{"name": "Hides", "ddf": 1}])
    values = {
        spec.name: editor_for(spec, rules, as_typed(editor_for(spec, rules))).value()
        for spec in specs().values()
    }
    assert rules.but(**values).stored() == rules.stored()


def test_every_option_opens_with_its_sentence(table, gm):
    assert specs()
    for spec in specs().values():
        assert spec.option.sentence
        assert escape(spec.option.sentence) in gm.get(table.url(f"rules/options/{spec.name}/")).text


@pytest.mark.parametrize(
    "junk", ["", "9" * 30, "-1.5", "<b>" * 4000], ids=["empty", "huge", "fraction", "long"]
)
def test_junk_in_any_shape_of_option_is_never_a_crash(table, gm, junk):
    for spec in {spec.shape: spec for spec in specs().values()}.values():
        typed = dict.fromkeys(as_typed(editor_for(spec, preset())), junk)
        assert gm.post(table.url(f"rules/options/{spec.name}/effect/"), typed).status_code == 200
        assert gm.post(table.url(f"rules/options/{spec.name}/"), typed).status_code in (204, 422)


def test_a_change_is_logged_and_can_be_undone(table, gm):
    gm.post(table.url("rules/options/skill_default/"), {"value": "Mediocre"})
    assert rules_of(table).skill_default == -1
    assert table.log(table.player)[0] == "House rule “Untrained skills” is now: Mediocre (was: Poor)."
    undo.undo(table.gm, table.last_entry().pk)
    assert rules_of(table).skill_default == -2


def test_a_table_gains_changes_and_loses_rows(table, gm):
    typed = as_typed(editor_for(specs()["skill_caps"], preset()))
    typed |= {
        "form-TOTAL_FORMS": 4,
        "form-0-DELETE": "on",
        "form-1-count": 3,
        "form-3-level": 0,
        "form-3-count": 9,
    }
    gm.post(table.url("rules/options/skill_caps/"), typed)
    assert [(row.level, row.count) for row in rules_of(table).skill_caps] == [(2, 3), (1, 6), (0, 9)]


def test_a_bad_cell_is_refused_with_its_row(table, gm):
    typed = as_typed(editor_for(specs()["skill_caps"], preset())) | {"form-1-count": "many"}
    assert gm.post(table.url("rules/options/skill_caps/"), typed).text.startswith("Row 2. How many:")


def test_a_gm_writes_a_ladder_of_their_own(table, gm):
    typed = {"words": "Dire\r\nSo-so\r\nGrand\r\n", "lowest": -1, "aliases": "Meh = 0, Epic = 3"}
    gm.post(table.url("rules/options/ladder/"), typed)
    ladder = rules_of(table).ladder
    assert (ladder.name(1), ladder.name(3), ladder.parse("meh")) == ("Grand", "Grand+2", 0)


def test_options_that_cannot_combine_are_refused_with_the_reason(table, gm):
    for path, status in (("effect/", 200), ("", 422)):
        reply = gm.post(table.url(f"rules/options/fewest_distinctions/{path}"), {"value": 9})
        assert (reply.status_code, "more than the most" in reply.text) == (status, True)
    assert rules_of(table).fewest_distinctions == 2


def test_a_preview_tells_the_odds_and_changes_nothing(table, gm):
    text = gm.post(table.url("rules/options/dice/effect/"), {"value": "3d6"}).text
    assert "62.5% of the time, instead of 61.7%" in text
    assert rules_of(table).dice == "4dF"


def test_an_option_that_does_not_apply_is_hidden_and_keeps_its_value(table, gm):
    actions.change_rules(table.gm, creation="objective", free_skill_levels=44)
    assert "Free skill levels" in gm.get(table.url("rules/")).text
    actions.change_rules(table.gm, creation="subjective")
    assert "Free skill levels" not in gm.get(table.url("rules/")).text
    assert rules_of(table).free_skill_levels == 44


def test_a_preset_keeps_the_campaigns_own_skills(table, gm):
    table.use_rules(skills=[{"name": "Knapping"}])
    gm.post(table.url("rules/presets/corebook/"))
    assert (rules_of(table).ladder.words, rules_of(table).skills[0].name) == (COREBOOK.words, "Knapping")
    assert queries.nearest_preset(rules_of(table)) == ("corebook", [])


@pytest.mark.parametrize("name", PRESETS)
def test_the_reference_holds_just_this_tables_rules(table, name):
    table.use_rules(name)
    rules, text = rules_of(table), browser_of(table.player).get(table.url("rules/reference/")).text
    listed = {option["name"] for group in queries.reference(rules) for option in group["options"]}
    for spec in specs().values():
        if spec.shape is Shape.SWITCH:
            assert (spec.name in listed) == bool(spec.option.when(rules) and getattr(rules, spec.name))
    assert all(escape(word) in text for word in rules.ladder.words)
    assert ("What points buy" in text) == (name == "five-point")


@pytest.mark.parametrize("start", LADDERS)
def test_each_ready_made_ladder_can_be_saved(table, gm, start):
    gm.post(
        table.url("rules/options/ladder/"), as_typed(editor_for(specs()["ladder"], preset(), start=start))
    )
    assert rules_of(table).ladder.model_dump() == LADDERS[start].model_dump()


@pytest.mark.parametrize(
    ("start", "name", "value", "other", "becomes"),
    [
        ("classic", "margin_conflicts", "true", "wounds", "margin"),
        ("margin", "wounds", "track", "margin_conflicts", False),
        ("corebook", "fewest_distinctions", 8, "most_distinctions", 8),
        ("five-point", "skill_groups", "Hunting\nLore", "group_points", 9),
    ],
)
def test_an_option_that_needs_another_to_change_takes_it_along(table, gm, start, name, value, other, becomes):
    table.use_rules(start, **{"group_points": 10} if start == "five-point" else {})
    assert "change_both" in gm.post(table.url(f"rules/options/{name}/effect/"), {"value": value}).text
    assert gm.post(table.url(f"rules/options/{name}/"), {"value": value}).status_code == 422
    gm.post(table.url(f"rules/options/{name}/"), {"value": value, "change_both": "true"})
    assert getattr(rules_of(table), other) == becomes


@pytest.mark.parametrize(("posted", "shamanism"), [({"keep_own": "on"}, True), ({}, False)])
def test_a_preset_can_keep_the_tables_own_changes_but_wins_where_it_has_a_say(table, gm, posted, shamanism):
    table.use_rules(shamanism=True, wounds="hit-points")
    assert "Keep our own change" in gm.get(table.url("rules/presets/gritty/")).text
    gm.post(table.url("rules/presets/gritty/"), posted)
    assert (rules_of(table).shamanism, rules_of(table).wounds) == (shamanism, "non-linear")
