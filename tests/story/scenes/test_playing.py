import pytest

from campaigns.actions.undo import undo
from campaigns.models import Audience
from play.rolls.models import Roll
from rules.errors import Refused
from settings.models import Foe
from story.scenes.actions import facts, playing
from story.scenes.models import Fact, Scene
from story.scenes.queries.current import scene_of, whereabouts
from story.scenes.queries.screen import screen
from tests.factories import browser_of
from tests.play.fights.arena import Brawl, armed


def shown(table):
    return screen(table.gm, whereabouts(table.gm))


def step(table, scenario, way):
    return playing.begin_scene(table.gm, scenario.pk, shown(table)[way]["key"])


def page_of(table, member):
    return browser_of(member).get(table.url("table/")).text


def test_a_table_with_no_scene_shows_none(table):
    assert "scene-heading" not in page_of(table, table.gm) + page_of(table, table.player)


def test_players_get_only_the_name_and_the_facts(table, mystery):
    playing.begin_scene(table.gm, mystery.pk)
    gms, theirs = page_of(table, table.gm), page_of(table, table.player)
    for words in ("she is lying", "The wheel", "barred", "The weir", "miller", "Drowned"):
        assert (words in gms, words in theirs) == (True, False), words
    assert "The mill" in theirs
    assert "Thick smoke −1" in theirs


def test_the_scene_stays_under_a_fight_for_the_gm_alone(table, mystery, ash):
    playing.begin_scene(table.gm, mystery.pk)
    brawl = Brawl.started(table, [ash], [armed(table, "Thug", npc=True)])
    path = table.url(f"fights/{brawl.fight.pk}/")
    assert "The door was barred" in browser_of(table.gm).get(path).text
    theirs = browser_of(table.player).get(path).text
    assert ("Thug" in theirs, "barred" in theirs) == (True, False)


def test_the_log_is_divided_by_scene_and_a_secret_heading_stays_so(table, mystery):
    playing.begin_scene(table.gm, mystery.pk)
    step(table, mystery, "next")
    step(table, mystery, "next")
    assert table.log(table.player)[:3] == ["Scene 3", "The weir", "The mill"]
    assert shown(table)["next"] is None


def test_a_double_tap_begins_a_scene_once_and_going_back_takes_it_up_again(table, mystery):
    mill = playing.begin_scene(table.gm, mystery.pk)
    playing.begin_scene(table.gm, mystery.pk, mill.key)
    assert table.log(table.player).count("The mill") == 1
    facts.add_fact(table.gm, name="Dusk", modifier=-1)
    step(table, mystery, "next")
    assert step(table, mystery, "previous") == mill
    assert [each["name"] for each in shown(table)["facts"]] == ["Thick smoke", "Dusk"]


def test_a_scene_named_on_the_spot_keeps_the_place(table, mystery):
    playing.begin_scene(table.gm, mystery.pk)
    playing.name_scene(table.gm, "The inn")
    assert scene_of(table.player).name == "The inn"
    assert [shown(table)[way]["heading"][:2] for way in ("previous", "next")] == ["1.", "2."]


def test_undo_returns_to_the_scene_before(table, mystery):
    mill = playing.begin_scene(table.gm, mystery.pk)
    step(table, mystery, "next")
    undo(table.gm, table.last_entry().pk)
    assert (scene_of(table.player), Scene.objects.count()) == (mill, 1)


@pytest.mark.parametrize(
    ("old", "new", "heading"),
    [
        ("## 1. The mill", "## 0. Dawn\n\n## 7. The mill", "7. The mill (she is lying)"),
        ("1. The mill (she is lying)", "At the wheel", "At the wheel"),
    ],
)
def test_an_edit_and_its_undo_keep_the_current_scene(table, mystery, edit, old, new, heading):
    playing.begin_scene(table.gm, mystery.pk)
    edit(mystery, old, new)
    assert shown(table)["heading"] == heading
    undo(table.gm, table.last_entry().pk)
    assert shown(table)["heading"] == "1. The mill (she is lying)"


def test_a_scene_that_is_cut_says_so_and_leads_on(table, mystery, edit):
    playing.begin_scene(table.gm, mystery.pk)
    weir = step(table, mystery, "next")
    edit(mystery, "## 2. The weir", "")
    assert (shown(table)["is_cut"], shown(table)["next"]["heading"]) == (True, "3. The ambush")
    with pytest.raises(Refused, match="no longer in"):
        playing.begin_scene(table.gm, mystery.pk, weir.key)


def test_a_lifted_fact_stays_lifted_when_it_is_reworded(table, mystery, edit):
    playing.begin_scene(table.gm, mystery.pk)
    facts.set_fact(table.gm, Fact.objects.get().pk, holds=False)
    edit(mystery, "Thick smoke, -1", "Thicker smoke, -2")
    assert list(Fact.objects.values_list("name", "modifier", "holds")) == [("Thicker smoke", -2, False)]
    assert "smoke −" not in page_of(table, table.player)


def test_the_roll_panel_and_ask_offer_a_fact(table, mystery, ash):
    playing.begin_scene(table.gm, mystery.pk)
    phone, panel = browser_of(table.player, htmx=True), table.url(f"rolls/panel/{ash.pk}/")
    assert "Thick smoke −1" in phone.get(panel).text
    assert "Thick smoke −1" in browser_of(table.gm).get(table.url("rolls/ask/")).text
    phone.post(panel, {"skill": "Tracking", "offers": "scene:Thick smoke:-1"})
    roll = Roll.objects.get()
    assert roll.result == 2 - 1 + roll.natural


def test_links_are_sorted_into_cast_handouts_and_fights(table, write):
    write("Widow", kind="person"), write("The letter", kind="item"), write("Town", kind="place")
    rat = table.npc("Rat", is_template=True, audience=Audience.GM)
    text = "## Mill\n[[widow]], [[The letter]], [[Town]], [[Rat]], [[Rats]]\n## Weir\n*Encounter: More rats.*"
    scenario = write("Drowned", text, "scenario")
    for name in ("Rats", "More rats"):
        table.add(Foe, scenario=scenario, encounter=name, template=rat)
    playing.begin_scene(table.gm, scenario.pk)
    values = shown(table)
    assert [each["name"] for each in values["cast"]] == ["Widow", "Rat"]
    assert [each["name"] for each in values["handouts"]] == ["The letter"]
    assert [each["name"] for each in values["encounters"] if each["is_here"]] == ["Rats"]


def test_a_scenarios_markup_stays_text(table, write):
    text = "## <video>x\n**<embed>, Good** <script>\n- [ ] <iframe>\n**Fact:** <object>, 0"
    playing.begin_scene(table.gm, write("Odd", text, "scenario").pk)
    page = page_of(table, table.gm)
    assert "roll-call" in page
    assert [tag for tag in ("<video>", "<embed>", "<script>", "<iframe>", "<object>") if tag in page] == []
