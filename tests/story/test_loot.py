import pytest

from campaigns.actions.undo import undo
from campaigns.models import Audience
from characters.models import Gear
from rules.errors import Refused
from settings.lore.actions import write_article
from story.loot import actions
from story.scenes.outline import Kind
from story.scenes.queries.scenarios import outline_of
from tests.factories import browser_of
from tests.play.possessions.books import gear_of, lines, pools_of, tray


@pytest.fixture
def wreck(table):
    table.use_rules(currency="Credits", gear=[{"name": "Flint knife", "odf": 1, "price": 20}])
    text = "## The wreck\n**Loot:** 3 flint knife, 2,400 Credits, Rope"
    scenario = write_article(table.gm, name="Salvage", kind="scenario", text=text, audience=Audience.GM)
    return scenario.pk, outline_of(table.gm, scenario).of_kind(Kind.LOOT)[0].key


def test_the_dialog_tells_money_from_gear_and_fills_the_stash(table, wreck):
    gm, path = browser_of(table.gm, htmx=True), table.url("loot/{}/{}/".format(*wreck))
    offered = {field.name: field.value() for field in gm.get(path).context["form"].visible_fields()}
    assert gm.post(path, offered | {"to": "party"}).status_code == 204
    assert (gear_of(None), lines(table.player)) == ([("Flint knife", 3), ("Rope", 1)], [("Loot", 2400, 2400)])
    assert Gear.objects.values_list("odf", "price").first() == (1, 20)
    assert "Salvage" not in str(table.log(table.player))


def test_each_thing_is_handed_out_once_unless_that_is_undone(table, wreck):
    ash = table.character()
    actions.hand_out(table.gm, *wreck, taker_id=ash.pk, ways={"Credits": "money"})
    assert (pools_of(ash), tray(table.player)) == (
        {"Credits": 2400},
        [("gift", "Ash receives 2,400 Credits.")],
    )
    with pytest.raises(Refused, match="handed out already"):
        actions.hand_out(table.gm, *wreck, taker_id=None, ways={"Rope": "gear", "Credits": "money"})
    undo(table.gm, table.last_entry().pk)
    actions.hand_out(table.gm, *wreck, taker_id=None, ways={"Credits": "money"})
    assert (pools_of(ash), pools_of(None), gear_of(None)) == ({}, {"Credits": 2400}, [])
