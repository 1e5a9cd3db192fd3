import pytest

from campaigns.actions.undo import undo
from characters.building import queries
from characters.building.actions import approval, asking, resizing, steps
from characters.building.drafts import draft_of
from characters.building.models import TraitRequest
from characters.snapshots import sheet_of
from rules import creation
from rules.errors import Refused
from tests.factories import browser_of


@pytest.fixture
def ash(table):
    table.use_rules(creation="objective", approved_sheets="approval", uncommitted_traits=2)
    character = steps.start(table.player, name="Ash")
    steps.set_trait(table.player, character.pk, kind="skill", name="Bow", level=4)
    steps.set_trait(table.player, character.pk, kind="skill", name="Bow", level=3)
    table.last_edit = table.last_entry()
    approval.approve(table.gm, character.pk)
    return character


def commit(table, ash, name, level):
    return asking.ask(table.player, ash.pk, kind="skill", name=name, level=level, uncommitted=True)


def test_an_approved_sheet_is_locked_only_to_its_player_and_only_if_the_gm_chooses(table, ash):
    with pytest.raises(Refused, match="Ask for a change"):
        steps.set_trait(table.player, ash.pk, kind="gift", name="Lucky")
    with pytest.raises(Refused, match="Ask for a change"):
        resizing.resize(table.player, ash.pk, mass_scale=3)
    steps.set_trait(table.gm, ash.pk, kind="gift", name="Tough")
    table.use_rules(approved_sheets="free")
    steps.set_trait(table.player, ash.pk, kind="gift", name="Lucky")
    assert [gift.name for gift in sheet_of(ash).of_kind("gift")] == ["Tough", "Lucky"]


def test_undo_is_no_way_round_the_lock(table, ash):
    with pytest.raises(Refused, match="Ask for a change"):
        undo(table.player, table.last_edit.pk)


@pytest.mark.parametrize(("granted", "level"), [(True, 1), (False, 3)])
def test_a_change_waits_for_the_gms_answer(table, ash, granted, level):
    request = asking.ask(table.player, ash.pk, kind="skill", name="bow", level=1)
    assert sheet_of(ash).level("Bow") == 3
    asking.answer(table.gm, request.pk, granted=granted)
    assert sheet_of(ash).level("Bow") == level
    with pytest.raises(Refused, match="already"):
        asking.answer(table.gm, request.pk, granted=True)


def test_a_granted_removal_can_be_undone(table, ash):
    asking.answer(
        table.gm, asking.ask(table.player, ash.pk, kind="skill", name="Bow", removes=True).pk, granted=True
    )
    assert sheet_of(ash).find("Bow") is None
    undo(table.gm, table.last_entry().pk)
    assert sheet_of(ash).level("Bow") == 3


def test_an_uncommitted_trait_is_free_of_the_budget(table, ash):
    before = creation.budget(draft_of(table.gm, ash), table.gm.rules).balance
    asking.answer(table.gm, commit(table, ash, "Riding", 2).pk, granted=True)
    assert sheet_of(ash).level("Riding") == 2
    assert creation.budget(draft_of(table.gm, ash), table.gm.rules).balance == before


def test_the_caps_still_bind_an_uncommitted_trait(table, ash):
    with pytest.raises(Refused, match="1 Superb too many"):
        commit(table, ash, "Riding", 3)


def test_uncommitted_slots_run_out_and_a_declined_one_comes_back(table, ash):
    first, _second = commit(table, ash, "Riding", 0), commit(table, ash, "Law", 0)
    with pytest.raises(Refused, match="no uncommitted slot"):
        commit(table, ash, "Whip", 0)
    asking.answer(table.gm, first.pk, granted=False)
    assert queries.open_slots(table.player, ash.pk) == 1


def test_a_locked_sheet_asks_for_a_change_of_scale(table, ash):
    player, url = browser_of(table.player, htmx=True), table.url(f"building/{ash.pk}/size/")
    assert "that size already" in player.post(url, {"mass_scale": 0}).text
    player.post(url, {"mass_scale": 2})
    assert "waiting already" in player.post(url, {"mass_scale": 3}).text
    ash.refresh_from_db()
    assert (ash.mass_scale, table.log()[0]) == (0, "Ash asks the GM: change size: Scale +2.")
    asking.answer(table.gm, TraitRequest.objects.get().pk, granted=True)
    ash.refresh_from_db()
    assert (ash.mass_scale, ash.strength_scale) == (2, 2)
