import pytest

from campaigns.actions.secrets import set_audience
from characters.cast import actions
from characters.documents.schema import CharacterIn
from characters.models import Trait
from play.rolls.actions.rolling import roll
from play.rolls.attempts import Attempt
from tests.factories import browser_of


def known(table, character):
    return set(
        Trait.objects.visible_to(table.other).filter(character=character).values_list("name", flat=True)
    )


def hide_all_then_show_all(table, character):
    actions.set_secret_numbers(table.gm, character.pk, secret=True)
    assert known(table, character) == set()
    return actions.set_secret_numbers(table.gm, character.pk, secret=False)


@pytest.mark.parametrize("when", ["before", "between", "behind the journal"])
def test_a_gift_hidden_by_itself_outlasts_show_all(table, when):
    thug = table.npc(gifts=["Werewolf", "Rich"])
    gift = Trait.objects.filter(name="Werewolf")
    if when == "between":
        actions.set_secret_numbers(table.gm, thug.pk, secret=True)
    if when == "behind the journal":
        gift.update(audience="gm")
    else:
        set_audience(table.gm, Trait, gift.get().pk, audience="gm")
    assert hide_all_then_show_all(table, thug).endswith("Still hidden: Werewolf.")
    assert known(table, thug) == {"Rich"}


def test_a_gift_imported_hidden_stays_so_in_a_copy_that_is_handed_over(table):
    document = {
        "name": "Thug",
        "gifts": ["Rich", "Werewolf"],
        "details": {"gift": {"Werewolf": {"hidden": True}}},
    }
    thug = actions.post_character(table.gm, CharacterIn.model_validate(document))
    (copy,) = actions.copy_character(table.gm, thug.pk)
    actions.assign_character(table.gm, copy.pk, owner=table.player, is_npc=False)
    assert known(table, copy) == {"Rich"}


def test_only_the_gm_adds_a_trait_hidden(table):
    ash = table.character()
    address, sent = table.url(f"characters/{ash.pk}/traits/gift/"), {"name": "Werewolf", "hidden": "on"}
    assert browser_of(table.player, htmx=True).post(address, sent).status_code == 403
    assert browser_of(table.gm, htmx=True).post(address, sent).status_code == 204
    hide_all_then_show_all(table, ash)
    assert known(table, ash) == set()
    assert not any("Werewolf" in line for line in table.log(table.player))


def test_show_all_shows_a_quick_npcs_one_level(table):
    thug = actions.make_npc(table.gm, name="Thug", level=2)
    for secret in (True, False, True):
        actions.set_secret_numbers(table.gm, thug.pk, secret=secret)
        thug.refresh_from_db()
        sheet = browser_of(table.player).get(table.url(f"characters/{thug.pk}/")).text
        assert ("Anything not listed is Great." in sheet) != secret
        assert roll(table.gm, Attempt(thug, "Knife")).withheld == secret
