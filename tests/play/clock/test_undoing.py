import pytest

from campaigns.actions.undo import undo
from play.clock.actions import advance_clock
from rules.errors import Refused
from rules.wounds.health import DAY
from rules.wounds.systems import SYSTEMS
from tests.play.harm.infirmary import deal, seen


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_hit_can_be_undone_after_the_clock_has_moved(table, system):
    table.use_rules(wounds=system)
    ash = table.character()
    unhurt = seen(table, ash)
    deal(table, ash, 9)
    hit = table.last_entry()
    advance_clock(table.gm, 5)
    undo(table.gm, hit.pk)
    assert seen(table, ash) == unhurt


def test_a_hit_stands_once_its_wound_has_healed_a_level(table):
    deal(table, table.character(), 5)
    hit = table.last_entry()
    advance_clock(table.gm, 7 * DAY)
    with pytest.raises(Refused, match="builds on this: “Time passes"):
        undo(table.gm, hit.pk)
