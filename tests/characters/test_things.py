import pytest
from django.core.exceptions import PermissionDenied

from campaigns.actions.undo import undo
from campaigns.models import Audience
from campaigns.tray.queries import tray_of
from characters.cast.actions import assign_character, copy_character
from characters.documents.writing import documents_of
from characters.gear.actions import add_gear
from characters.models import Character, Note, Pool, Trait
from characters.queries import active_party
from characters.snapshots import sheet_of
from characters.things import actions
from characters.traits.actions import add_trait, edit_trait
from play.fights import lineup
from play.fights.actions import rolling, wounding
from play.possessions.queries import takers
from play.rolls.models import Roll
from play.rolls.queries import choices
from play.sessions.actions import end_session, start_session
from play.sessions.lending.actions import lend
from rules.clock import DAY
from rules.own_rules import holding
from rules.own_rules.definitions import TrackDefinition
from rules.sheets import TraitKind
from rules.wounds.health import Health, Patient, Wound
from rules.wounds.systems import wound_system
from tests.factories import api_of, browser_of
from tests.play.fights.arena import Brawl, armed


@pytest.fixture
def ash(table):
    return table.character(skills={"Pilot": 1})


@pytest.fixture
def ship(table):
    made = actions.make_thing(table.player, name="Kestrel", scale=8, capacity=40, attributes=["Handling"])
    edit_trait(table.other, Trait.objects.get(character=made).pk, level=3)
    return made


def page(table, member, character):
    return browser_of(member).get(table.url(f"characters/{character.pk}/")).content.decode()


def test_every_player_edits_and_rolls_the_partys_thing(table, ship):
    handling = Trait.objects.get(character=ship)
    for player in (table.player, table.other):
        reply = browser_of(player, htmx=True).post(
            table.url(f"rolls/panel/{ship.pk}/?trait={handling.pk}"),
            {"against": "difficulty", "audience": "owner"},
        )
        assert reply.status_code == 204
        assert Roll.objects.visible_to(player).latest("created").owner == player
    assert "Reasoning" not in page(table, table.other, ship)


def test_what_is_for_a_shared_things_owner_is_for_everyone(table, ship):
    note = table.add(Note, character=ship, text="Log", audience=Audience.OWNER)
    secret = table.add(Note, character=ship, text="Bomb", audience=Audience.GM)
    assert list(Note.objects.visible_to(table.other)) == [note]
    assert (note.is_editable_by(table.other), secret.is_editable_by(table.other)) == (True, False)


def test_a_kept_thing_goes_with_its_keeper(table, ash):
    sword = actions.make_thing(table.player, name="Bane", whose=ash.pk)

    def editors():
        sword.refresh_from_db()
        return [each for each in (table.player, table.other) if sword.is_editable_by(each)]

    assert editors() == [table.player]
    session = start_session(table.gm)
    lend(table.player, ash.pk, to=table.other.pk)
    assert editors() == [table.player, table.other]
    end_session(table.gm, session.pk)
    assert editors() == [table.player]
    assign_character(table.gm, ash.pk, owner=table.other, is_npc=False)
    assert editors() == [table.other]
    undo(table.gm, table.last_entry().pk)
    assert editors() == [table.player]
    with pytest.raises(PermissionDenied):
        actions.change_thing(table.other, sword.pk, whose=actions.PARTY)


def test_a_found_thing_shows_its_numbers_but_not_its_curse(table, ash):
    sword = actions.make_thing(table.gm, name="Bane", whose=actions.NOBODY, attributes=["Appearance"])
    add_trait(table.gm, sword.pk, kind=TraitKind.FAULT, name="Cursed", hidden=True)
    assert not Trait.objects.visible_to(table.player).filter(character=sword)
    actions.change_thing(table.gm, sword.pk, whose=ash.pk)
    assert [each.name for each in Trait.objects.visible_to(table.player).filter(character=sword)] == [
        "Appearance"
    ]
    assert "Bane" in page(table, table.player, ash)


def test_a_thing_is_not_where_only_people_belong(table, ash, ship):
    start_session(table.gm)
    Character.objects.filter(pk=ship.pk).update(in_scene=True)
    assert choices.usually_asked(choices.present_characters(table.gm)) == [ash]
    assert active_party(table.gm) == [ash]
    assert not Pool.objects.filter(character=ship)
    checklist = browser_of(table.gm).get(table.url("sessions/here/")).content
    assert (b"Ash" in checklist, b"Kestrel" in checklist) == (True, False)
    assert browser_of(table.player).get(table.url("characters/")).url.endswith(f"{ash.pk}/")


def test_a_thing_has_no_track_of_everyones_and_does_not_mend(table, ship):
    sheet = sheet_of(ship)
    assert not holding.has(TrackDefinition(name="Sanity", who="everyone", max=5), sheet)
    assert holding.has(TrackDefinition(name="Fuel", who="everyone", needs=["Handling"], max=5), sheet)
    assert not Patient(sheet).mends


def test_a_thing_lends_a_modifier_in_its_users_roll(table, ash, ship):
    pilot, handling = Trait.objects.get(name="Pilot"), Trait.objects.get(name="Handling")
    url = table.url(f"rolls/panel/{ash.pk}/?trait={pilot.pk}")
    client, sent = browser_of(table.player, htmx=True), {"against": "difficulty", "using": handling.pk}
    assert client.post(url, sent).status_code == 204
    assert b"Kestrel: Handling" in browser_of(table.other).get(table.url("log/")).content
    *listed, _dice = Roll.objects.get().steps
    assert [(step["label"], step["amount"]) for step in listed] == [("Pilot", 1), ("Kestrel: Handling", 3)]
    actions.change_thing(table.gm, ship.pk, whose=actions.NOBODY)
    assert client.post(url, sent).status_code == 422


def test_any_player_fights_another_thing_with_the_partys(table):
    ship = armed(table, "Kestrel", npc=True, is_thing=True, is_shared=True, mass_scale=8, strength_scale=8)
    raider = armed(table, "Raider", npc=True, is_thing=True, mass_scale=6, strength_scale=6)
    assert [lineup.usual_side(each) for each in (ship, raider)] == ["Party", "Foes"]
    brawl = Brawl.started(table, [ship], [raider], npcs_answer=False)
    assert [len(tray_of(each).own) for each in (table.player, table.other)] == [1, 1]
    assert browser_of(table.other).get(brawl.url).status_code == 200
    brawl.roll("Raider", 0)
    rolling.roll(table.other, brawl["Kestrel"].pk, beat=brawl.beat, typed=2)
    # Won by 2, offence 2, and two more levels of Scale: 6 damage.
    wounding.accept_all(table.gm, brawl.id)
    assert brawl.wounds("Raider") == ["Very Hurt"]


def test_a_swords_gift_counts_in_its_wielders_fight(table):
    ash, sword = armed(table, "Ash"), actions.make_thing(table.player, name="Bane")
    table.add(Trait, character=sword, kind="gift", name="Troll-slaying", modifier=3)
    brawl = Brawl.started(table, [ash], [armed(table, "Troll", npc=True)], npcs_answer=False)
    brawl.order("Ash", applies=["Bane: Troll-slaying"])
    assert [strike.degree for strike in brawl.exchange(Troll=0, Ash=0) if strike.degree > 0] == [3]


def test_a_thing_gets_no_infection(table, ship):
    table.use_rules(wounds="non-linear", infection=True)
    system, health = wound_system(table.campaign.rules), Health(wounds=(Wound(number=1, grade=2),))
    person, thing = (Patient(sheet_of(each), health) for each in (table.character(), ship))
    assert [len(system.elapse(each, DAY, DAY).demands) for each in (person, thing)] == [1, 0]


def test_cargo_counts_against_the_hold(table, ship):
    add_gear(table.player, ship.pk, name="Ore", quantity=12, weight=2.5, price=100)
    add_gear(table.other, ship.pk, name="Laser", odf=3)
    add_gear(table.other, ship.pk, name="Crate", quantity=4)
    assert "Cargo: 34 of 40" in (text := page(table, table.player, ship))
    assert "Bought for 1,200" in text
    assert ship in takers(table.player)
    actions.change_thing(table.other, ship.pk, capacity=30)
    assert "Overloaded by 4" in page(table, table.player, ship)


def test_a_thing_is_posted_and_read_as_a_document(table):
    given = {
        "name": "Fighter",
        "thing": True,
        "shared": True,
        "capacity": 2,
        "attributes": {"Handling": "Superb"},
    }
    reply = api_of(table.gm).post(f"/api/v1/campaigns/{table.campaign.pk}/characters", given)
    thing = Character.objects.get(pk=reply.json()["id"])
    document = documents_of(table.other, [thing])[thing.pk]
    assert document.items() >= (given | {"attributes": {"Handling": 3}}).items()
    (copy,) = copy_character(table.gm, thing.pk)
    assert (copy.is_thing, copy.is_editable_by(table.player)) == (True, False)
