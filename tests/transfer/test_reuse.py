import pytest
from django.apps import apps
from django.core.exceptions import PermissionDenied

from campaigns.actions.founding import found_campaign
from campaigns.actions.undo import undo
from campaigns.journal import journal
from campaigns.models import Audience, Campaign, CampaignRow, Entry, Member, Picture
from campaigns.people.actions import set_read_only
from campaigns.pictures import Encoded
from characters import making
from characters.models import Character, Gear, Note, Pool, Trait
from play.moves.models import Move
from play.own_rules.actions import save_move, save_track
from play.tracks.models import Track
from rules.attributes import starting_level
from rules.errors import Refused
from rules.ladder import STANDARD, Ladder
from rules.own_rules.definitions import MoveDefinition, TrackDefinition
from rules.presets import PRESETS, preset
from settings.founding.actions import start_sample
from settings.lore.writing import add_picture, make_article, source_of
from settings.models import Article, Foe, Illustration, Passage, RandomTable
from settings.packs.shipped import shipped
from tests.factories import Table, UserFactory, browser_of
from tests.transfer.archives import files_of
from transfer.reuse import actions
from transfer.reuse.fitting import with_calls_reworded

GRIM = Ladder(lowest=-2, words=("Dire", "Weak", "Plain", "Able", "Good"))


def another(member, preset_name="classic", **rules):
    return found_campaign(member.user, name="Elsewhere", rules=preset(preset_name, **rules))


def names(model, member):
    return sorted(model.objects.visible_to(member).values_list("name", flat=True))


def everything_in(campaign):
    models = [each for each in apps.get_models() if issubclass(each, CampaignRow | Entry)]
    return {
        each._meta.label_lower: list(each._base_manager.filter(campaign=campaign).values()) for each in models
    }


def text_of(article):
    return source_of(Passage.objects.filter(article=article))


@pytest.mark.slow
@pytest.mark.parametrize("world", [key for key, pack in shipped().items() if pack.manifest.sample])
def test_a_shipped_world_comes_whole_and_its_adventure_runs_under_other_rules(db, world):
    gm = start_sample(UserFactory(), shipped()[world], language="de")
    heir = actions.start_from(gm, name="Heir")
    assert (heir.rules, heir.campaign.language) == (gm.rules, "de")
    counts = [
        {label: len(rows) for label, rows in everything_in(each.campaign).items()} for each in (gm, heir)
    ]
    assert counts[0] == counts[1]

    adventure = Article.objects.get(campaign=gm.campaign, name=shipped()[world].manifest.sample)
    there = another(gm, "corebook")
    made = actions.copy_article(gm, adventure.pk, to=there.campaign_id).row
    foes = [[str(foe) for foe in Foe.objects.filter(scenario=each)] for each in (adventure, made)]
    assert foes[0] == foes[1]
    client, at = browser_of(there), f"/c/{there.campaign_id}"
    pages = [f"{at}/characters/{each.pk}/" for each in Character.objects.visible_to(there)[:5]]
    assert {client.get(path).status_code for path in (f"{at}/world/articles/{made.pk}/", *pages)} == {200}


def test_a_new_group_starts_knowing_nothing_and_no_player_comes_along(table):
    table.character("Ash")
    table.npc("Widow")
    with journal(table.gm, "test.lore") as entry:
        ford = make_article(entry, name="Ford", text="Wet.\n\n:::secret\nEels.\n:::")
        make_article(entry, name="Diary", owner=table.player)
    Passage.objects.filter(article=ford).update(audience=Audience.TABLE)

    sequel, afresh = (actions.start_from(table.gm, name="Next", hide=hide) for hide in (False, True))
    assert names(Character, afresh) + names(Article, afresh) == ["Widow", "Ford"]
    assert Passage.objects.visible_to(Member.spectator(sequel.campaign)).count() == 2
    assert names(Character, Member.spectator(afresh.campaign)) == []
    assert Passage.objects.filter(campaign=afresh.campaign, audience=Audience.GM).get().text == "Eels."
    assert names(Article, actions.start_from(table.gm, name="Bare", with_world=False)) == []


def test_a_double_tap_makes_one_campaign_and_one_copy(table):
    client, there, ash = browser_of(table.gm, htmx=True), another(table.gm), table.character()
    for path, data in (
        ("reuse/", {"name": "Next", "with_world": "world"}),
        (f"reuse/characters/{ash.pk}/", {"to": there.campaign_id}),
    ):
        replies = [client.post(table.url(path), data, headers={"Idempotency-Key": path}) for _ in range(2)]
        assert replies[0]["HX-Redirect"] == replies[1]["HX-Redirect"]
    assert (Campaign.objects.count(), names(Character, there)) == (3, ["Ash"])


@pytest.mark.parametrize("role", ["gm", "player"])
def test_a_player_carries_off_nothing_that_they_cannot_see(table, role):
    hidden = {"audience": Audience.GM}
    ash = table.character(skills={"Spear": 2}, gear=[{"name": "Flint"}], overall_level=7, secret_numbers=True)
    table.add(Trait, character=ash, kind="fault", name="Xyzzy curse", **hidden)
    table.add(Gear, character=ash, name="Xyzzy ring", audience=Audience.GM)
    table.add(Pool, character=ash, name="Xyzzy doom", **hidden)
    table.add(Pool, character=ash, name="Fudge points", kind="fudge", amount=99)
    table.add(Note, character=ash, text="Xyzzy plot", **hidden)
    table.add(Note, character=ash, text="Dear diary", audience=Audience.OWNER)
    table.npc("Sledge", is_thing=True, keeper=ash, owner=table.player)
    table.npc("Xyzzy stowaway", is_thing=True, keeper=ash, owner=table.player, **hidden)
    save_track(table.gm, TrackDefinition(name="Xyzzy taint", max=3, hidden=True), ticked=[ash.pk])
    host = Table.make()
    seat = Member.objects.create(campaign=host.campaign, user=table.player.user, name="Guest", role=role)

    made = actions.copy_character(table.player, ash.pk, to=host.campaign.pk).row

    assert b"Xyzzy" not in b"".join(files_of(host.gm).values())
    assert (made.overall_level, made.owner) == (None, seat if role == "player" else None)
    assert names(Character, seat) == ["Ash", "Sledge"]
    assert {"Spear", "Flint"} <= {*names(Trait, seat), *names(Gear, seat)}
    assert [Note.objects.visible_to(each).count() for each in (seat, host.other)] == [1, 0]
    points = Pool.objects.get(character=made, kind="fudge").amount
    assert points == (seat.rules.starting_points if role == "player" else 99)
    undo(seat, host.last_entry().pk)
    assert names(Character, seat) == []


def test_a_gm_takes_no_secret_to_a_table_where_they_only_play(table):
    ash, thug, host = table.character(), table.npc(), Table.make()
    table.add(Note, character=ash, text="Xyzzy plot", audience=Audience.GM)
    table.add(Note, character=ash, text="Xyzzy diary", audience=Audience.OWNER)
    Member.objects.create(campaign=host.campaign, user=table.gm.user, name="Visitor")
    actions.copy_character(table.gm, ash.pk, to=host.campaign.pk)
    assert not Note.objects.filter(campaign=host.campaign).exists()
    with pytest.raises(Refused):
        actions.copy_character(table.gm, thug.pk, to=host.campaign.pk)


def test_a_copy_goes_only_from_its_owner_to_a_campaign_of_theirs_that_takes_changes(table):
    ash, there = table.character(borrower=table.other), another(table.player)
    with pytest.raises(PermissionDenied):
        actions.copy_character(table.other, ash.pk, to=another(table.other).campaign_id)
    with pytest.raises(Refused):
        actions.copy_character(table.player, ash.pk, to=another(table.gm).campaign_id)

    gm = browser_of(table.gm)
    gm.post(table.url(f"view-as/{table.player.pk}/"))
    assert gm.get(table.url(f"reuse/characters/{ash.pk}/")).status_code == 422

    set_read_only(table.gm, read_only=True)
    actions.copy_character(table.player, ash.pk, to=there.campaign_id)
    set_read_only(there, read_only=True)
    with pytest.raises(Refused):
        actions.copy_character(table.player, ash.pk, to=there.campaign_id)


def test_an_attribute_starts_as_the_one_whose_job_it_does(table):
    ash = table.character(attributes={"Damage Capacity": 2, "Strength": -1})
    copied = actions.copy_character(table.gm, ash.pk, to=another(table.gm, "five-point").campaign_id)
    levels = dict(Trait.objects.filter(character=copied.row).values_list("name", "level"))
    assert levels.items() >= {"Health": 2, "Damage Capacity": 2, "Strength": -1}.items()
    assert "Health" in copied.remarks[0]


@pytest.mark.slow
def test_a_plain_sheet_from_any_preset_is_plain_under_any_other(db):
    user = UserFactory()
    gms = [found_campaign(user, name=name, rules=preset(name)) for name in PRESETS]
    client = browser_of(user)
    for gm in gms:
        with journal(gm, "test.made") as entry:
            ash = making.blank_character(entry, name="Ash")
        for there in (each for each in gms if each != gm):
            made = actions.copy_character(gm, ash.pk, to=there.campaign_id).row
            levels = dict(Trait.objects.filter(character=made).values_list("name", "level"))
            usual = {name: starting_level(name, there.rules) for name in there.rules.attributes}
            assert levels == dict.fromkeys(levels, 0) | usual
        assert client.get(f"/c/{there.campaign_id}/characters/{made.pk}/").status_code == 200


@pytest.mark.parametrize(
    ("written", "reworded"),
    [
        ("**Tracking, Good**", "**Tracking, Able**"),
        ("**Trading vs Bailiff (Great), 3 wins**", "**Trading vs Bailiff (Good), 3 wins**"),
        ("**Good**, Good **Lore, +1.**", "**Good**, Good **Lore, +1.**"),
    ],
)
def test_a_call_keeps_its_difficulty_on_another_ladder(written, reworded):
    assert with_calls_reworded(written, STANDARD, GRIM) == reworded


@pytest.fixture
def raid(table):
    wolf = table.npc("Wolf", is_template=True, audience=Audience.GM, skills={"Bite": 2})
    table.npc("Widow"), table.npc("Bystander"), table.character("Ash")
    table.add(RandomTable, name="Omens", rows="{Birds}"), table.add(RandomTable, name="Birds", rows="Crow")
    save_track(table.gm, TrackDefinition(name="Nerve", max=3))
    outcomes = [{"text": "You shake.", "do": [{"track": "Nerve", "change": -1}, {"table": "Omens"}]}]
    save_move(table.gm, MoveDefinition(name="Fear", trait="Willpower", outcomes=outcomes))
    text = "[[Raid]] at [[Ford]]: [[Widow]], [[Ash]], [[Rescue]], [[Sequel]]. **Fear, Good**"
    with journal(table.gm, "test.lore") as entry:
        raid = make_article(entry, name="Raid", kind="scenario", text=text)
        add_picture(entry, raid, Encoded(b"pixels", 1, 1))
        make_article(entry, name="Rescue", kind="quest", text="Find the [[Amulet]].")
        make_article(entry, name="Wolf", kind="creature", sheet=wolf)
        for name, kind in (("Ford", "place"), ("Amulet", "item"), ("Sequel", "scenario"), ("Moon", "place")):
            make_article(entry, name=name, kind=kind, text="Theirs.")
        entry.create(Foe, scenario=raid, encounter="Ambush", template=wolf, count=3)
    return raid


def test_an_adventure_brings_what_it_needs_hidden_and_is_undone_as_one(table, raid):
    there = another(table.gm, ladder=GRIM)
    made = actions.copy_article(table.gm, raid.pk, to=there.campaign_id).row

    assert names(Article, there) == ["Amulet", "Ford", "Raid", "Rescue", "Wolf"]
    assert names(Character, there) == ["Widow", "Wolf"]
    assert [names(each, there) for each in (Move, Track, RandomTable)] == [
        ["Fear"],
        ["Nerve"],
        ["Birds", "Omens"],
    ]
    assert str(Foe.objects.get(scenario=made)) == "3 × Wolf"
    assert "**Fear, Able**" in text_of(made)
    assert bytes(Illustration.objects.get(article=made).picture.data) == b"pixels"
    players = Member.spectator(there.campaign)
    assert not any(each.objects.visible_to(players).exists() for each in (Article, Character, Picture))
    assert "Raid" not in str(Table(None, players, None, None).log())

    undo(there, Entry.objects.told_to(there).latest("number").pk)
    assert not any(names(each, there) for each in (Article, Character, Move, Track, RandomTable))


def test_what_a_campaign_has_already_is_kept_and_only_the_copy_is_renamed(table, raid):
    there = another(table.gm)
    with journal(there, "test.lore") as entry:
        ford = make_article(entry, name="Ford", text="Ours.")
        make_article(entry, name="Wolf", kind="person")
    first, second = (actions.copy_article(table.gm, raid.pk, to=there.campaign_id) for _ in range(2))

    assert names(Article, there) == ["Amulet", "Ford", "Raid", "Raid 2", "Rescue", "Wolf", "Wolf 2"]
    assert (text_of(ford), "Ford" in first.remarks[-1]) == ("Ours.", True)
    assert text_of(second.row).startswith("[[Raid 2]] at [[Ford]]")
    assert len({each.template for each in Foe.objects.visible_to(there)}) == 1


def test_an_adventure_can_go_alone(table, raid):
    there = another(table.gm)
    actions.copy_article(table.gm, raid.pk, to=there.campaign_id, with_needs=False)
    assert [names(each, there) for each in (Article, Character, Move)] == [["Raid"], [], []]
