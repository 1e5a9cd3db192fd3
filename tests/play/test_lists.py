import pytest

from campaigns.actions.undo import undo
from campaigns.house_rules.actions import choose_preset
from characters.building.actions import steps
from characters.building.models import Kit
from characters.models import Trait
from characters.snapshots import sheet_of
from play.lists import actions
from play.own_rules.actions import save_track
from play.tracks.models import Track
from rules.creation import picks
from rules.creation.kits import KitDefinition
from rules.errors import Refused
from rules.own_rules.definitions import TrackDefinition
from rules.sheets import TraitKind
from tests.factories import browser_of


def offered(table, kind):
    table.campaign.refresh_from_db()
    return [entry.name for entry in picks.offered(kind, table.campaign.rules)]


def post(table, path, **data):
    return browser_of(table.gm, htmx=True).post(table.url(f"rules/lists/{path}"), data)


def test_a_pasted_gift_is_offered_first_and_brings_its_modifier(table):
    actions.paste(table.gm, "gifts", "Owl's Eyes: +2 on seeing by night")
    assert actions.paste(table.gm, "gifts", "owl's eyes\nGills") == "1 entry is added. 1 was listed already."
    choose_preset(table.gm, "five-point")
    assert offered(table, TraitKind.GIFT)[:2] == ["Owl's Eyes", "Gills"]
    steps.set_trait(table.player, table.character().pk, kind="gift", name="Owl's Eyes")
    assert Trait.objects.get(name="Owl's Eyes").modifier == 2


def test_a_bad_line_adds_nothing(table):
    with pytest.raises(Refused, match="Line 2"):
        actions.paste(table.gm, "gear", "Rope\nSword: shiny")
    table.campaign.refresh_from_db()
    assert table.campaign.rules.gear == ()


@pytest.mark.parametrize("preset", ["classic", "corebook"])
def test_the_whole_catalogue_can_be_hidden_and_one_entry_offered_again(table, preset):
    table.use_rules(preset)
    first = offered(table, TraitKind.SKILL)[0]
    actions.paste(table.gm, "skills", "Jump Plotting")
    for listing in ("gifts", "faults", "powers", "skills"):
        assert post(table, f"{listing}/hide/", hidden="true").status_code == 204
    assert offered(table, TraitKind.SKILL) == ["Jump Plotting"]
    post(table, "skills/hide/", name=first, hidden="false")
    assert offered(table, TraitKind.SKILL) == ["Jump Plotting", first]
    undo(table.gm, table.last_entry().pk)
    assert offered(table, TraitKind.SKILL) == ["Jump Plotting"]


def test_editing_an_entry_of_the_catalogue_makes_it_the_campaigns(table):
    form = {"name": "Attractive", "modifier": 2, "applies_to": "courtship", "ddf": 0, "counts": "double"}
    assert post(table, "gifts/entry/?name=Attractive", **form).status_code == 204
    assert offered(table, TraitKind.GIFT).count("Attractive") == 1
    assert picks.find(TraitKind.GIFT, "Attractive", table.campaign.rules).weight == 2
    assert post(table, "gifts/entry/", **form).status_code == 422
    post(table, "gifts/remove/?name=Attractive")
    table.campaign.refresh_from_db()
    assert picks.find(TraitKind.GIFT, "Attractive", table.campaign.rules).modifier == 1


def test_a_gift_grants_a_track_and_unticking_it_gives_it_to_nobody(table):
    mana = save_track(table.gm, TrackDefinition(name="Mana", who="chosen", max=5))
    sheets = [sheet_of(table.character(gifts=["Magery"])), sheet_of(table.character("Birch"))]

    def holders():
        return [sheet.name for sheet in sheets if Track.objects.get().is_held_by(sheet)]

    actions.save_entry(table.gm, "gifts", {"name": "Magery"}, grants=[str(mana.pk)])
    assert holders() == ["Ash"]
    actions.save_entry(table.gm, "gifts", {"name": "The Art"}, was="Magery", grants=[str(mana.pk)])
    assert (holders(), Track.objects.get().definition.needs) == (["Ash"], ("Magery", "The Art"))
    actions.save_entry(table.gm, "gifts", {"name": "Magery"}, was="The Art", grants=[])
    assert holders() == []


def test_the_kit_form_reads_words_and_keeps_numbers_that_it_does_not_show(table):
    kit = actions.save_kit(table.gm, KitDefinition(name="Cercop", gifts=[{"name": "Tail", "modifier": 2}]))
    typed = {
        "attributes": "Agility +1, Strength −1",
        "gifts": "Tail, Nimble",
        "fixed": "Bad Reputation",
        "gear": "Arrows x 20",
        "minimums": "Good Spear or Sword, Riding: fair",
    }
    assert post(table, f"kits/{kit.pk}/", name="Cercop", kind="race", price=-1, **typed).status_code == 204
    assert Kit.objects.get().data == {
        "name": "Cercop",
        "price": -1,
        "attributes": {"Agility": 1, "Strength": -1},
        "gifts": [{"name": "Tail", "modifier": 2}, {"name": "Nimble"}],
        "faults": [{"name": "Bad Reputation", "fixed": True}],
        "gear": [{"name": "Arrows", "quantity": 20}],
        "minimums": {"Spear or Sword": 1, "Riding": 0},
    }
    assert b"Good Spear or Sword" in browser_of(table.player).get(table.url("rules/reference/")).content


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ({"attributes": "Agility"}, "Attributes: Give a change"),
        ({"minimums": "Bow"}, "Minimum levels: Give a level"),
        ({"gifts": "Tusks", "faults": "Tusks"}, "Faults: “Tusks” is listed twice"),
    ],
)
def test_the_kit_form_names_the_field_that_is_wrong(table, typed, complaint):
    reply = post(table, "kits/new/", name="Orc", kind="race", **typed)
    assert (reply.status_code, complaint in reply.content.decode()) == (422, True)
