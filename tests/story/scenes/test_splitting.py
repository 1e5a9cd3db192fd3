import pytest

from campaigns.actions.undo import undo
from campaigns.models import Member, Role
from characters.cast.actions import make_npc
from play.fights.actions import rolling as rolling_in_fights
from play.fights.models import Fight
from play.messages.actions import say
from play.rolls.actions import asking, rolling
from play.rolls.attempts import Attempt
from play.rolls.models import Roll
from play.rolls.opposing import Opponent
from play.table.queries import on_stage
from rules.errors import Refused
from story.scenes.actions import playing, splitting
from story.scenes.queries.current import every_group, scene_of, whereabouts
from story.stage.actions import make_link
from tests.factories import browser_of, seat
from tests.play.fights.arena import Brawl, armed


@pytest.fixture
def second_gm(table):
    return seat(table.campaign, "Second GM", Role.GM)


@pytest.fixture
def apart(table, ash, bryn, second_gm):
    playing.name_scene(table.gm, "The inn")
    return splitting.split_party(table.gm, [bryn.pk], name="The cellar", gm=second_gm)


def names(members):
    return [getattr(scene_of(each), "name", None) for each in members]


def cast(member):
    return [card.character.name for card in on_stage(member)]


def test_each_member_leads_with_their_own_scene(table, apart, second_gm):
    members = [table.gm, table.player, second_gm, table.other, Member.spectator(table.campaign)]
    assert names(members) == ["The inn", "The inn", "The cellar", "The cellar", None]
    assert [cast(each) for each in members[:4]] == [["Ash"], ["Ash"], ["Bryn"], ["Bryn"]]


def test_no_word_of_one_scene_reaches_the_other(table, apart, bryn, second_gm):
    before = table.log(table.player)
    playing.name_scene(second_gm, "The tunnel")
    rat = make_npc(second_gm, name="Rat king", level=1)
    rolling.roll(table.other, Attempt(bryn, "Lore", label="Runes"), opponent=Opponent(level=0))
    say(table.other, text="Hush", group="scene")
    rolling.roll(second_gm, Attempt(rat, "Bite"))
    (owed,) = asking.ask_for_rolls(table.gm, [bryn.pk], Attempt(trait="Lore", label="Glyphs"))
    asking.roll_owed(table.other, owed.pk)
    assert table.log(table.player) == before
    for words in ("tunnel", "Rat king", "Runes", "Glyphs", "Hush"):
        assert words in browser_of(table.other).get(table.url("table/")).text
        assert words not in browser_of(table.player).get(table.url("table/")).text


def test_a_fight_is_for_its_own_scene_until_the_party_gathers(table, apart, bryn):
    before = table.log(table.player)
    Brawl.started(table, [bryn], [armed(table, "Rat", npc=True, in_scene=False)])
    fight = Fight.objects.get()
    rolling_in_fights.roll_the_rest(table.gm, fight.pk, beat=fight.beat)
    assert Roll.objects.visible_to(table.other).exists()
    assert (table.log(table.player), Roll.objects.visible_to(table.player).count()) == (before, 0)
    assert [Fight.objects.visible_to(each).exists() for each in (table.player, table.other)] == [False, True]
    splitting.gather_party(table.gm)
    assert Fight.objects.visible_to(table.player).exists()
    assert not any("fight begins" in line for line in table.log(table.player))


def test_a_roll_can_still_be_for_everyone(table, apart, bryn):
    assert rolling.roll(table.other, Attempt(bryn, "Lore", audience="table")).is_visible_to(table.player)


def test_joining_later_shows_no_earlier_line(table, apart, ash, bryn):
    table.character("Cole", owner=None)
    earlier = rolling.roll(table.other, Attempt(bryn, "Lore"))
    splitting.move_characters(table.gm, {ash.pk: apart.pk})
    assert names([table.player]) == ["The cellar"]
    assert not earlier.is_visible_to(table.player)
    assert rolling.roll(table.other, Attempt(bryn, "Lore")).is_visible_to(table.player)


def test_gathering_brings_everyone_to_this_gms_scene_and_undoes(table, apart, second_gm):
    members = [table.gm, table.player, second_gm, table.other]
    splitting.gather_party(second_gm)
    assert (set(names(members)), whereabouts(table.gm).is_split) == ({"The cellar"}, False)
    undo(table.gm, table.last_entry().pk)
    assert names(members) == ["The inn", "The inn", "The cellar", "The cellar"]


def test_a_split_undoes_after_the_gm_has_turned_to_it(table, apart):
    split = table.last_entry()
    splitting.run_group(table.gm, apart.pk)
    assert names([table.gm]) == ["The cellar"]
    undo(table.gm, split.pk)
    assert names([table.gm, table.other]) == ["The inn", "The inn"]


def test_a_group_is_over_when_its_last_character_leaves(table, apart, bryn):
    splitting.move_characters(table.gm, {bryn.pk: every_group(table.campaign.pk)[0].group.pk})
    assert not whereabouts(table.other).is_split


def test_somebody_has_to_stay(table, ash, bryn):
    with pytest.raises(Refused, match="has to stay"):
        splitting.split_party(table.gm, [ash.pk, bryn.pk], name="Away")


def test_two_groups_in_one_written_scene_have_a_row_each(table, mystery, ash, bryn):
    mill = playing.begin_scene(table.gm, mystery.pk)
    group = splitting.split_party(table.gm, [bryn.pk], written=(mystery.pk, mill.key))
    assert (names([table.player, table.other]), scene_of(table.other) != mill) == (["The mill"] * 2, True)
    assert whereabouts(table.other).group == group


def test_the_stage_keeps_the_scene_that_everyone_knows(table, apart):
    path = f"/stage/{make_link(table.gm).code}/"
    shown = browser_of(None).get(path).text
    assert [each in shown for each in ("The inn", "The party is split", "The cellar")] == [True, True, False]
    playing.name_scene(table.gm, "The attic")
    assert "The attic" not in browser_of(None).get(path).text
