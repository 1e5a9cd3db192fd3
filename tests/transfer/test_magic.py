"""Magic on paper, in a copy, and in a player's export."""

import pytest

from campaigns.models import Audience
from characters.models import Pool
from play.conflicts.models import MagicalFact
from play.magic.models import Origin
from play.sessions.models import Feat
from rules.magic.curses import CURSES
from rules.magic.shamanism import State
from tests.access.area import AreaTable, area_called
from tests.factories import browser_of
from tests.transfer.archives import files_of, rows_in
from tests.transfer.test_copying import make, read_back


@pytest.fixture
def magical(db):
    return AreaTable.for_area(area_called("magic"))


@pytest.mark.parametrize("path", ["print/sheet/{}/", "copy/sheet/{}/", "copy/sheet/{}/?form=markdown"])
def test_a_sheet_names_its_homeworld_trance_and_open_curses(magical, path):
    magical.add(Origin, character=magical.seer, world=magical.world)

    def page(member, character):
        return browser_of(member).get(magical.url(f"transfer/{path.format(character.pk)}")).text

    seer = page(magical.player, magical.seer)
    assert "Ceres" in seer
    assert str(State.IN_TRANCE.label) in seer
    for_player, for_gm = (page(member, magical.curse.victim) for member in (magical.player, magical.gm))
    assert CURSES[0].name in for_player
    assert "Xyzzy" not in for_player
    assert magical.curse.name in for_gm


def test_a_players_export_holds_what_they_know_of_magic_and_feats(magical):
    magical.add(Origin, character=magical.hero, world=magical.world)
    magical.add(MagicalFact, text="Iron burns")
    magical.add(Feat, character=magical.hero, skill="Bow")
    magical.add(Feat, character=magical.hero, skill="Poison", audience=Audience.GM)
    files = files_of(magical.player)
    wanted = {
        ("magic.homeworld", "name"): ["Ceres"],
        ("magic.origin", "character"): [str(magical.hero.pk)],
        ("magic.curse", "name"): [CURSES[0].name],
        ("conflicts.magicalfact", "text"): ["Iron burns"],
        ("game_sessions.feat", "skill"): ["Bow"],
    }
    assert {(label, name): [row[name] for row in rows_in(files, label)] for label, name in wanted} == wanted


@pytest.mark.parametrize("form", ["text", "markdown", "json"])
def test_energy_is_copied_and_read_back_under_the_campaigns_own_word(table, form):
    table.use_rules("science-fantasy", magic_word="mana")
    witch = make(table, {"name": "Witch", "attributes": {"Id": 2, "Wizardry": 1}})
    path = table.url(f"transfer/copy/sheet/{witch.pk}/?form={form}&download")
    copy, original = read_back(table, browser_of(table.gm).get(path).content, "", witch)
    assert "Mana Points" in original["pools"]
    assert copy == original
    assert Pool.objects.filter(name="Mana Points").count() == 2
