"""Every way to roll, in every mode, for every viewer."""

import re

import pytest
from django.db import transaction

from campaigns.actions import secrets, undo
from campaigns.live.events import updates_for, viewer_at
from campaigns.log.cursors import START
from campaigns.models import Audience
from characters.models import Effect, Trait
from play.rolls.actions import asking, correcting, rolling, spending
from play.rolls.attempts import Attempt
from play.rolls.models import OwedRoll, Roll
from tests.factories import api_of, browser_of
from tests.play.rolls.screens import last_roll, post, sum_of, words

LABEL = "Xyzzy"
COMMANDS = {"table": "/roll", "owner": "/gmroll", "gm": "/blindroll"}


def api_name(mode):
    return mode.replace("owner", "roller")


def by_box(table, ash, roller, mode):
    return post(table, roller, "box/", line=f"{COMMANDS[mode]} Sword+18 # {LABEL}", character=ash.pk).text


def by_panel(table, ash, roller, mode, **more):
    path = f"panel/{ash.pk}/?trait={ash.sword.pk}"
    return post(table, roller, path, audience=mode, label=LABEL, modifier=18, **more).text


def by_real_dice(table, ash, roller, mode):
    return by_panel(table, ash, roller, mode, typed="0")


def by_opposing(table, ash, roller, mode):
    return by_panel(table, ash, roller, mode, against="opponent", opponent_level=0)


def by_api(table, ash, roller, mode):
    body = {"trait": "Sword", "modifier": 18, "label": LABEL, "audience": api_name(mode)}
    return api_of(roller).post(f"/api/v1/characters/{ash.pk}/rolls", body).text


def by_api_line(table, ash, roller, mode):
    body = {"line": f"{COMMANDS[mode]} Sword+18 # {LABEL}", "character": str(ash.pk)}
    return api_of(roller).post(f"/api/v1/campaigns/{table.campaign.pk}/rolls", body).text


def by_request(table, ash, roller, mode):
    post(table, table.gm, "ask/", characters=ash.pk, trait="Sword", modifier=18, label=LABEL, audience=mode)
    return "".join(post(table, roller, f"owed/{owed.pk}/").text for owed in OwedRoll.objects.all())


def received(table, member):
    """Everything that reaches one person: the stream, the pages and the API."""
    (update,) = updates_for(table.campaign.pk, [viewer_at(member, START)])
    browser, api = browser_of(member, htmx=True), api_of(member)
    replies = [browser.get(table.url("log/")), api.get(f"/api/v1/campaigns/{table.campaign.pk}/log")]
    rolls = "".join(api.get(f"/api/v1/rolls/{roll.pk}").text for roll in Roll.objects.all())
    return [update.events.decode(), *(reply.text for reply in replies), rolls]


@pytest.mark.parametrize(
    "way", [by_box, by_panel, by_real_dice, by_opposing, by_api, by_api_line, by_request]
)
@pytest.mark.parametrize("mode", COMMANDS)
@pytest.mark.parametrize("roller", ["player", "gm"])
def test_a_roll_and_its_label_reach_exactly_their_audience(table, ash, way, mode, roller):
    reply = way(table, ash, getattr(table, roller), mode)
    for viewer, may_see in ((table.gm, True), (table.player, mode != "gm"), (table.other, mode == "table")):
        for text in received(table, viewer):
            assert (LABEL in text, "Legendary+1" in text) == (may_see, may_see), viewer
    if (roller, mode) == ("player", "gm"):
        assert LABEL not in reply and "Legendary" not in reply


@pytest.mark.parametrize("way", ["tap", "box", "panel", "api", "request", "gm's tap"])
def test_a_detection_trait_is_rolled_in_secret_however_it_is_rolled(table, ash, way):
    Trait.objects.filter(pk=ash.sword.pk).update(detection=True)
    if way.endswith("tap"):
        post(table, table.player if way == "tap" else table.gm, f"trait/{ash.sword.pk}/")
    else:
        ways = {"box": by_box, "panel": by_panel, "api": by_api, "request": by_request}
        ways[way](table, ash, table.player, "table")
    assert last_roll().audience == Audience.GM
    assert not any("Sword" in text for text in received(table, table.player))


@pytest.mark.parametrize("hidden", ["trait", "overall level"])
def test_players_get_the_result_of_a_hidden_trait_but_not_its_dice_or_sum(table, hidden):
    table.use_rules(open_npc_dice=False)
    thug = table.npc(overall_level=2)
    if hidden == "trait":
        table.add(Trait, character=thug, kind="skill", name="Knife", level=2, audience=Audience.GM)
    roll = rolling.roll(table.gm, Attempt(thug, "Knife", typed=[1, 0, 0, 0]))
    seen, true = (api_of(who).get(f"/api/v1/rolls/{roll.pk}").json() for who in (table.player, table.gm))
    assert (seen["result"], seen["natural"], seen["faces"], seen["steps"]) == (3, None, [], [])
    assert (seen["trait"], true["trait"], true["natural"]) == (
        "" if hidden == "trait" else "Knife",
        "Knife",
        1,
    )
    correcting.correct_roll(table.gm, roll.pk, result=0, difficulty=None, verdict=None)
    assert ("Knife" in "".join(received(table, table.player))) == (hidden != "trait")


def test_a_trait_that_only_its_owner_sees_shows_its_sum_to_them(table, ash):
    Trait.objects.filter(pk=ash.sword.pk).update(audience=Audience.OWNER)
    rolling.roll_trait(table.player, ash.sword.pk)
    assert ["Sword" in words(table, who, "log/") for who in (table.player, table.other)] == [True, False]


def test_a_trait_hidden_from_its_player_is_missing_to_them(table, ash):
    Trait.objects.filter(pk=ash.sword.pk).update(audience=Audience.GM)
    roll = rolling.roll(table.player, Attempt(ash, "Sword", typed=0))
    assert (sum_of(roll), roll.withheld) == ([("Sword (untrained)", -2), ("Dice", 0)], False)
    assert "did you mean" not in post(table, table.player, "box/", line="Swor", character=ash.pk).text


def test_the_odds_against_an_npc_are_alike_for_a_hidden_and_a_missing_trait(table, ash):
    thug = table.npc()
    path = f"rolls/panel/{ash.pk}/odds/?skill=Sword&against=opponent&opponent={thug.pk}"
    missing = words(table, table.player, path)
    table.add(Trait, character=thug, kind="skill", name="Sword", level=3, audience=Audience.GM)
    assert words(table, table.player, path) == missing
    assert ("to win" in missing, "to win" in words(table, table.gm, path)) == (False, True)


def test_a_blind_roll_thrown_one_at_a_time_shows_its_dice_only_when_it_stops(table, ash, dice):
    dice(1, 1)
    roll = rolling.roll(table.player, Attempt(ash, "Sword", difficulty=2, stepwise="blind"))
    post(table, table.player, f"{roll.pk}/next-die/")
    assert not re.search("die-plus|Superb|stopping", "".join(received(table, table.player)))
    assert "Success if stopping: 100%" in words(table, table.gm, "log/")
    post(table, table.player, f"{roll.pk}/stop/")
    assert "Superb Success" in words(table, table.player, "log/")


def an_important_roll(table, ash, *, cursed):
    """All that the player receives, with ids and times blanked out."""
    if cursed:
        table.add(
            Effect, character=ash, name="Bad Luck", modifier=-2, scope="important", audience=Audience.GM
        )
    table.add(Effect, character=ash, name="Charm", modifier=1, audience=Audience.OWNER)
    (owed,) = asking.ask_for_rolls(table.gm, [ash.pk], Attempt(trait="Sword", difficulty=2, important=True))
    seen = [words(table, table.player, f"rolls/owed/{owed.pk}/")]
    seen.append(api_of(table.player).post(f"/api/v1/owed/{owed.pk}/roll", {"faces": [1, 0, 0, 0]}).text)
    spending.shift_roll(table.player, last_roll().pk, payer_id=ash.pk, up=False)
    return without_ids(*seen, *received(table, table.player))


def without_ids(*texts):
    return re.sub(r"[0-9a-f]{8}-[0-9a-f-]{27}|\d{4}-\d\d-\d\dT[\d:.+Z]+", "", "\n".join(texts))


def test_a_hidden_curse_changes_nothing_that_the_player_receives(table, ash):
    with transaction.atomic():
        uncursed = an_important_roll(table, ash, cursed=False)
        transaction.set_rollback(True)
    cursed = an_important_roll(table, ash, cursed=True)
    assert sorted(re.split(r"\W+", cursed)) == sorted(re.split(r"\W+", uncursed))  # Topics sort by id.
    roll = last_roll()
    assert (roll.success, roll.truth.result, roll.truth.success) == (None, 0, False)


def test_the_gm_announces_an_important_rolls_verdict_and_nothing_more(table, ash):
    table.add(Effect, character=ash, name="Bad Luck", modifier=-2, scope="important", audience=Audience.GM)
    roll = rolling.roll(table.gm, Attempt(ash, "Sword", difficulty=1, important=True, typed=0))
    assert "Mediocre Failure" in words(table, table.gm, "log/")
    post(table, table.gm, f"{roll.pk}/announce/", success="false")
    assert "Good Failure" in words(table, table.player, "log/")
    assert not re.search("Bad Luck|Mediocre", "".join(received(table, table.player)))
    assert rolling.roll_trait(table.player, ash.sword.pk, typed=0).truth.result == 1


@pytest.mark.parametrize("more", [{}, {"against": "opponent", "opponent_level": -9}])
@pytest.mark.parametrize("poisoned", [False, True])
def test_a_roll_made_important_afterwards_looks_the_same_cursed_or_not(table, ash, poisoned, more):
    def mark():
        post(table, table.player, f"panel/{ash.pk}/", skill="Sword", difficulty=0, typed="0", **more)
        roll = Roll.objects.get(character=ash)
        assert post(table, table.gm, f"{roll.pk}/important/").status_code == 204
        assert Roll.objects.get(pk=roll.pk).result == roll.result
        return sorted(re.split(r"\W+", without_ids(*received(table, table.player))))

    table.use_rules(npc_dice="0dF")
    if poisoned:
        table.add(Effect, character=ash, name="Poison", modifier=-1, audience=Audience.GM)
    with transaction.atomic():
        uncursed = mark()
        transaction.set_rollback(True)
    table.add(Effect, character=ash, name="Bad Luck", modifier=-20, scope="important", audience=Audience.GM)
    assert mark() == uncursed
    roll = Roll.objects.get(character=ash)
    assert (roll.success, roll.truth.result, roll.truth.success) == (None, roll.result - 20, False)


def test_making_a_roll_important_can_be_undone_and_done_again(table, ash):
    roll = rolling.roll(table.player, Attempt(ash, "Sword", difficulty=1, typed=0))
    post(table, table.gm, f"{roll.pk}/important/")
    undo.undo(table.gm, table.last_entry().pk)
    assert (last_roll().important, last_roll().success) == (False, True)
    post(table, table.gm, f"{roll.pk}/important/")
    assert "Announce success" in words(table, table.gm, "log/")


def test_hiding_a_trait_hides_its_earlier_rolls_until_it_is_revealed(table, ash):
    roll = rolling.roll_trait(table.player, ash.sword.pk, typed=0)
    spending.shift_roll(table.player, roll.pk, payer_id=ash.pk, up=True)
    for audience, seen in (("owner", [True, False]), ("gm", [False, False]), ("table", [True, True])):
        secrets.set_audience(table.gm, Trait, ash.sword.pk, audience=audience)
        for member, sees in zip((table.player, table.other), seen, strict=True):
            assert {"Sword" in text for text in received(table, member)} == {sees}
            assert Roll.objects.visible_to(member).exists() == sees


@pytest.mark.parametrize("audience", ["table", "owner"])
@pytest.mark.parametrize("what", ["effect", "spent effect", "gift", "skill"])
def test_hiding_what_a_sum_names_hides_that_sum_until_it_is_revealed(table, ash, what, audience):
    model, values = {
        "effect": (Effect, {"modifier": 1}),
        "spent effect": (Effect, {"modifier": 1, "ends_with_roll": True}),
        "gift": (Trait, {"modifier": 1, "kind": "gift"}),
        "skill": (Trait, {"level": 2, "kind": "skill"}),
    }[what]
    charm = table.add(model, character=ash, name="Charm", audience=audience, **values)
    gifts = [charm] if what == "gift" else []
    roll = rolling.roll(
        table.player, Attempt(ash, charm if what == "skill" else "Sword", gifts=gifts, typed=0)
    )
    spending.shift_roll(table.player, roll.pk, payer_id=ash.pk, up=True)
    for now, seen in (("gm", False), (audience, True)):
        model.objects.including_archived().filter(pk=charm.pk).update(audience=now)
        stream, page, _log, rolls = texts = received(table, table.player)
        assert {"Charm" in text for text in ((stream, page, rolls) if seen else texts)} == {seen}
        assert "Charm" in received(table, table.gm)[-1]


def test_luck_that_joined_a_roll_afterwards_can_be_hidden_too(table, ash):
    luck = table.add(Effect, character=ash, name="Charm", modifier=1, scope="important")
    roll = rolling.roll_trait(table.player, ash.sword.pk, typed=0)
    post(table, table.gm, f"{roll.pk}/important/")
    assert "Charm" in words(table, table.player, "log/")
    secrets.set_audience(table.gm, Effect, luck.pk, audience="gm")
    assert "Charm" not in "".join(received(table, table.player))
    seen = api_of(table.player).get(f"/api/v1/rolls/{roll.pk}").json()
    assert (seen["result"], seen["natural"], seen["steps"]) == (2, None, [])


def test_a_roll_outlives_its_trait(table, ash):
    roll = rolling.roll_trait(table.player, ash.sword.pk)
    Trait.objects.filter(pk=ash.sword.pk).update(archived=True)
    assert list(Roll.objects.visible_to(table.other)) == [roll]
