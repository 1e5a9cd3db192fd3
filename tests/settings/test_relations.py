import math
from itertools import combinations, product

import pytest

from campaigns.models import Audience
from rules.errors import Refused
from settings.relations import graph
from settings.relations.actions import relate
from settings.relations.queries import overview


@pytest.mark.parametrize(
    ("frame", "hubs", "others"),
    [
        *product([graph.WIDE], [0, 1, 2, 7, graph.WIDE.most_hubs], [0, 1, 11, graph.WIDE.most_others]),
        (graph.NARROW, graph.NARROW.most_hubs, 0),
        (graph.NARROW, 1, graph.NARROW.most_others),
    ],
)
def test_everyone_is_drawn_inside_the_frame_and_apart(frame, hubs, others):
    inner, outer = [f"hub {n}" for n in range(hubs)], [f"other {n}" for n in range(others)]
    places = graph.lay_out(frame, inner, outer, list(zip(inner, outer, strict=False))).values()
    assert len(places) == hubs + others
    assert all(p.radius <= p.x <= frame.width - p.radius for p in places)
    assert all(p.radius <= p.y <= frame.height - p.radius for p in places)
    assert all(math.dist((a.x, a.y), (b.x, b.y)) >= a.radius + b.radius for a, b in combinations(places, 2))


def test_secrets_leave_no_mark_on_a_players_graph(table, write):
    guild, crown = write("Guild", kind="power"), write("Crown", kind="power")
    relate(table.gm, source=guild, target=crown, stance="friendly")
    before = overview(table.player, None)
    relate(table.gm, source=crown, target=guild, stance="hostile", secret=True)
    relate(table.gm, source=guild, target=write("Cult", kind="power", audience=Audience.GM), stance="serves")
    assert overview(table.player, None) == before
    assert len(overview(table.gm, None)["graph"]["edges"]) == 3
    assert len(overview(table.gm, crown)["relations"]) == 2


def test_nobody_has_a_relation_to_themselves(table, write):
    guild = write("Guild", kind="power")
    with pytest.raises(Refused, match="two different"):
        relate(table.gm, source=guild, target=guild)


def test_a_phone_draws_everyone_when_they_fit(tioga):
    drawn = overview(tioga.player, None)["phone_graph"]
    assert (len(drawn["nodes"]), drawn["is_partial"]) == (7, False)
