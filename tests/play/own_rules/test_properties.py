"""Seeded random definitions, played through the real actions."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from campaigns.journal import journal
from characters.models import Effect
from play.moves import actions, queries
from play.moves.actions import Choices
from play.moves.outcomes import outcome_of
from play.own_rules import defining
from play.rolls import owed
from play.rolls.actions import asking
from play.tracks.actions import mark_track
from rules.own_rules.definitions import MoveDefinition, TrackDefinition
from rules.own_rules.moves import MAX_CHAIN, terms_for
from settings.packs.definitions import named_by
from tests.factories import browser_of
from tests.play.own_rules.seance import SANITY, WARD, Seance
from tests.rules.own_rules.made_up import any_move, any_track

FACES = list(product((-1, 0, 1), repeat=4))
#: How many sets of faces make each total.
WAYS = Counter(map(sum, FACES))


def define(table, tracks, moves):
    with journal(table.gm, "own-rule.saved") as entry:
        made = [defining.define_track(entry, each) for each in tracks]
        return made + [defining.define_move(entry, each, known=named_by([each])) for each in moves]


def set_up(table, chance, **move):
    seance, feat = Seance(table), any_move(chance, **move).model_copy(update={"cost": {}})
    define(table, [any_track(chance)], [feat])
    mark_track(table.gm, seance.ash.pk, "Strain", by=chance.randint(-4, 4))
    return seance, feat


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_the_odds_equal_the_real_rollers_over_every_set_of_faces(table, seed):
    seance, feat = set_up(table, Random(seed))
    came = Counter()
    for faces in FACES:
        with transaction.atomic():
            came[
                outcome_of(
                    actions.use_move(table.gm, seance.ash.pk, "Feat", Choices(typed=list(faces)))
                ).place
            ] += 1
            transaction.set_rollback(True)
    [listed] = queries.moves_of(table.gm, seance.ash)
    assert listed["odds"] == [Fraction(came[place], 81) for place in range(len(feat.outcomes))]


@pytest.mark.slow
def test_opposed_odds_equal_the_real_rollers_over_every_pair_of_totals(table):
    seance, feat = set_up(table, Random(5), opposed=True)
    guard, came = table.npc("Guard", attributes={"Willpower": 1}), Counter()
    for own, theirs in product(WAYS, WAYS):
        with transaction.atomic():
            use = actions.use_move(table.player, seance.ash.pk, "Feat", Choices(guard.pk, typed=own))
            asking.roll_owed(table.gm, owed.waiting(table.campaign).get().pk, typed=theirs)
            came[outcome_of(queries.use_behind(use.roll_id)).place] += WAYS[own] * WAYS[theirs]
            transaction.set_rollback(True)
    user = queries.user_of(table.gm, seance.ash)
    odds = user.outlook(terms_for(feat, user.sheet, table.gm.rules), target=guard)["odds"]
    assert len(came) > 1
    assert odds == [Fraction(came[place], 81 * 81) for place in range(len(feat.outcomes))]


@pytest.mark.parametrize("seed", range(6))
def test_undo_restores_the_state(table, seed):
    def state():
        effects = Effect.objects.values_list("name", "modifier", "traits", "ends_at")
        return seance.get(f"characters/{seance.ash.pk}"), sorted(effects)

    chance = Random(seed)
    seance, _feat = set_up(table, chance, owes=["Feat"])
    steps = [
        lambda: actions.use_move(table.gm, seance.ash.pk, "Feat", apply=True),
        lambda: mark_track(table.gm, seance.ash.pk, "Strain", by=chance.randint(-3, 3)),
        lambda: seance.wait(chance.choice([5, 100, 3000])),
    ]
    taken = []
    for step in chance.choices(steps, weights=[3, 1, 1], k=5):
        before, last = state(), table.last_entry()
        step()
        if table.last_entry() != last:
            taken.append((table.last_entry(), before))
    for entry, before in reversed(taken):
        seance.undo(entry)
        assert state() == before


@pytest.mark.parametrize("seed", range(3))
def test_chains_of_owed_moves_end(table, seed):
    chance, names, seance = Random(seed), ["A", "B", "C"], Seance(table)
    define(table, [any_track(chance)], [any_move(chance, name, owes=names) for name in names])
    actions.ask_for_move(table.gm, [seance.ash.pk], "A")
    for _link in range(MAX_CHAIN + 1):
        for each in owed.waiting(table.campaign):
            actions.apply_outcome(table.gm, asking.roll_owed(table.gm, each.pk).pk)
    assert not owed.waiting(table.campaign).exists()


def test_twenty_tracks_and_a_hundred_moves_cost_no_more_queries_than_one_of_each(table):
    seance, client = Seance(table), browser_of(table.player)
    _track, ward = define(table, [TrackDefinition(**SANITY)], [MoveDefinition(**WARD)])

    def counts():
        found = []
        for send, path, data in (
            (client.get, f"characters/{seance.ash.pk}/", {}),
            (client.post, f"moves/{ward.pk}/{seance.ash.pk}/", {"typed": "+1"}),
        ):
            with CaptureQueriesContext(connection) as made:
                assert send(table.url(path), data).status_code in (200, 302)
            found.append(len(made))
        with CaptureQueriesContext(connection) as made:
            seance.roll()
        return [*found, len(made)]

    # A roll that any effect reaches reads that effect too, so both counts are taken at a stage.
    seance.track(name="Chill", max=1, stages=[{"at": 1, "name": "Cold", "modifier": -1}])
    counts()
    with_one, chance = counts(), Random(0)
    names = [f"Track {number}" for number in range(18)]
    more = [any_move(chance, f"Move {number}", tracks=names) for number in range(99)]
    define(table, [any_track(chance, name) for name in names], more)
    assert counts() == with_one
