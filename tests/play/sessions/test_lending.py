import pytest
from django.apps import apps
from django.core.exceptions import PermissionDenied

from campaigns.actions.undo import undo
from campaigns.models import Audience, CampaignRow, Member, Role
from campaigns.people import actions as people
from campaigns.people.queries import open_invites
from campaigns.tray.queries import tray_of
from characters.cast.actions import assign_character, claim_character, copy_character, remove_character
from characters.models import Character, Note, Trait
from characters.notes.actions import add_note, write_note
from play.rolls.models import OwedRoll, Roll
from play.sessions.actions import end_session, reopen_session, start_session
from play.sessions.lending.actions import give_back, lend, lend_to_a_guest
from rules.errors import Refused
from settings.models import Article
from story.scenes.queries.current import players_of
from tests.factories import UserFactory, api_of, browser_of
from tests.play.fights.arena import Brawl, armed
from tests.play.own_rules.seance import always


@pytest.fixture
def ash(table):
    table.session = start_session(table.gm)
    return table.character("Ash", skills={"Spear": 1})


@pytest.fixture
def lent(table, ash):
    return lend(table.player, ash.pk, to=table.other.pk)


def rolls(member, character, **body):
    return api_of(member).post(f"/api/v1/characters/{character.pk}/rolls", {"trait": "Spear", **body})


def fresh(character):
    return Character.objects.get(pk=character.pk)


def test_a_borrower_plays_until_the_session_ends_and_the_owner_throughout(table, ash):
    assert rolls(table.other, ash).status_code == 403
    reply = api_of(table.gm).post(f"/api/v1/characters/{ash.pk}/lend", {"to": str(table.other.pk)})
    assert reply.json()["borrower_id"] == str(table.other.pk)
    assert [rolls(each, ash).status_code for each in (table.other, table.player)] == [200, 200]
    end_session(table.gm, table.session.pk)
    assert [rolls(each, ash).status_code for each in (table.other, table.player)] == [403, 200]
    assert fresh(ash).owner == table.player


def test_all_that_is_a_characters_is_lent_with_it_but_its_notes():
    owned = [m for m in apps.get_models() if issubclass(m, CampaignRow) and "character__" in m.owner_path]
    assert len(owned) > 10
    assert [model for model in owned if not model.holder_paths()[-1].endswith("borrower")] == [Note]


def test_a_borrower_sees_private_traits_and_no_private_note(table, ash):
    table.add(Trait, character=ash, kind="gift", name="Second sight", audience=Audience.OWNER)
    table.add(Trait, character=ash, kind="fault", name="Doomed", audience=Audience.GM)
    lend(table.gm, ash.pk, to=table.other.pk)
    add_note(table.player, ash.pk, title="Diary", text="I sold the map")
    for path in (table.url(f"characters/{ash.pk}/"), table.url("log/")):
        page = browser_of(table.other).get(path).text
        assert not any(word in page for word in ("Diary", "I sold the map", "Doomed"))
    reply = api_of(table.other).get(f"/api/v1/characters/{ash.pk}").text
    assert "Second sight" in reply
    assert "I sold the map" not in reply
    assert "I sold the map" in api_of(table.player).get(f"/api/v1/characters/{ash.pk}").text


def test_a_borrower_cannot_remove_it_lend_it_on_or_write_its_notes(table, lent):
    note = add_note(table.player, lent.pk, text="Tall", audience=Audience.TABLE)
    for attempt in (
        lambda: remove_character(table.other, lent.pk),
        lambda: lend(table.other, lent.pk, to=table.gm.pk),
        lambda: add_note(table.other, lent.pk, text="Short"),
        lambda: write_note(table.other, note.pk, text="Short", version=""),
    ):
        with pytest.raises(PermissionDenied):
            attempt()


def test_a_private_roll_returns_with_the_character(table, lent):
    assert rolls(table.other, lent, audience="roller").status_code == 200

    def seen():
        assert Roll.objects.get().is_secret
        found = [Roll.objects.visible_to(each).exists() for each in (table.player, table.other)]
        assert found == [Roll.objects.get().is_visible_to(each) for each in (table.player, table.other)]
        return found

    assert seen() == [True, True]
    give_back(table.other, lent.pk)
    assert seen() == [True, False]


def test_an_owed_roll_waits_on_the_borrower(table, lent):
    table.add(OwedRoll, character=lent, trait="Spear", audience=Audience.OWNER)
    assert [len(tray_of(each).own) for each in (table.other, table.player)] == [1, 0]
    assert tray_of(table.gm).awaited[0].awaiting == [table.other.name]
    give_back(table.player, lent.pk)
    assert [len(tray_of(each).own) for each in (table.other, table.player)] == [0, 1]


def test_a_turn_in_a_fight_waits_on_the_borrower(table, lent):
    Brawl.started(table, [lent], [armed(table, "Wolf", npc=True)])
    assert [[each.kind for each in tray_of(who).own] for who in (table.other, table.player)] == [["turn"], []]


def test_a_borrower_makes_its_moves(table, lent):
    whistle = {"name": "Whistle", "trait": "Spear", "difficulty": 0, "outcomes": always()}
    assert api_of(table.gm).post(f"/api/v1/campaigns/{table.campaign.pk}/moves", whistle).status_code == 200
    made = api_of(table.other).post(f"/api/v1/characters/{lent.pk}/moves", {"move": "Whistle"})
    assert made.json()["outcome"] == "So be it."


def test_a_scene_reaches_the_borrower_and_the_owner(table, lent):
    assert players_of([lent]) == {table.player.pk, table.other.pk}


def test_what_is_shown_to_a_borrower_returns_with_the_character(table, lent):
    letter = table.add(Article, name="Letter", audience=Audience.GM)
    shown = api_of(table.gm).post(f"/api/v1/articles/{letter.pk}/show", {"to": [str(table.other.pk)]})
    assert shown.status_code == 200

    def readers():
        return [Article.objects.visible_to(each).exists() for each in (table.player, table.other)]

    assert readers() == [True, True]
    end_session(table.gm, table.session.pk)
    assert readers() == [True, False]
    lend(table.player, lent.pk, to=table.other.pk)
    assert readers() == [True, True]


def test_a_loan_and_its_end_undo(table, lent):
    loan = table.last_entry()
    end_session(table.gm, table.session.pk)
    undo(table.gm, table.last_entry().pk)
    assert fresh(lent).borrower == table.other
    undo(table.gm, loan.pk)
    assert fresh(lent).borrower is None


def test_a_second_tap_lends_once(table, lent):
    loan = table.last_entry()
    lend(table.gm, lent.pk, to=table.other.pk)
    assert table.last_entry() == loan


@pytest.mark.parametrize(
    "ending",
    [
        lambda table, lent: people.leave(table.other),
        lambda table, lent: lend(table.gm, lent.pk, to=table.player.pk),
        lambda table, lent: assign_character(table.gm, lent.pk, owner=table.other, is_npc=False),
    ],
)
def test_other_ways_that_a_loan_ends(table, lent, ending):
    ending(table, lent)
    assert fresh(lent).borrower is None


def test_a_copy_is_not_lent(table, lent):
    assert copy_character(table.gm, lent.pk)[0].borrower is None


def test_mending_an_old_session_ends_no_loan(table, ash):
    end_session(table.gm, table.session.pk)
    end_session(table.gm, start_session(table.gm).pk)
    lend(table.player, ash.pk, to=table.other.pk)
    reopen_session(table.gm, table.session.pk)
    end_session(table.gm, table.session.pk)
    assert fresh(ash).borrower == table.other


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"status": "dead"}, "dead"), ({"audience": "gm"}, "hidden"), ({"is_template": True}, "bestiary")],
)
def test_what_cannot_be_lent_says_why(table, fields, cause):
    with pytest.raises(Refused, match=cause):
        lend(table.gm, table.character(**fields).pk, to=table.other.pk)


def test_a_guest_gets_the_character_for_one_evening_and_disturbs_no_other_invitation(table, ash):
    standing = people.invite(table.gm, role=Role.PLAYER)
    invitation = lend_to_a_guest(table.gm, ash.pk)
    assert lend_to_a_guest(table.gm, ash.pk) == invitation
    guest, second = (people.accept(UserFactory(), invitation.code) for _each in range(2))
    assert [rolls(each, ash).status_code for each in (guest, second)] == [200, 403]
    end_session(table.gm, table.session.pk)
    assert rolls(guest, ash).status_code == 404
    assert list(open_invites(table.gm)) == [standing]
    assert Member.objects.visible_to(table.gm).count() == 3


def test_removing_a_guest_leaves_the_players_invitation(table):
    standing = people.invite(table.gm, role=Role.PLAYER)
    people.remove(table.gm, people.accept(UserFactory(), people.invite_guest(table.gm).code).pk)
    assert list(open_invites(table.gm)) == [standing]


def test_a_guest_claims_nothing_until_they_stay(table, ash):
    spare, code = table.character("Spare", owner=None), people.invite_guest(table.gm).code
    guest = people.accept(UserFactory(), code)
    with pytest.raises(Refused, match="guest"):
        claim_character(guest, spare.pk)
    guest = people.accept(guest.user, people.invite(table.gm, role=Role.PLAYER).code)
    claim_character(guest, spare.pk)
    assert not people.accept(table.other.user, code).is_guest
    end_session(table.gm, table.session.pk)
    assert Member.objects.visible_to(table.gm).count() == 4
