import math
from itertools import accumulate, pairwise, zip_longest

import pytest
from django.utils.html import strip_tags
from hypothesis import given
from hypothesis import strategies as st

from campaigns.actions.undo import undo
from campaigns.journal import journal
from characters.models import Gear
from play.clock.passing import Rolling, pass_time
from play.harm.actions.damage import hurt
from rules.chance import GivenFaces
from rules.damage.blows import Blow
from rules.damage.proposals import propose, propose_grade
from rules.errors import Refused
from rules.presets import preset
from rules.sheets import Sheet
from rules.wounds.health import Patient
from settings.astronomy import Star
from settings.models import StarChart
from settings.packs.shipped import shipped
from settings.stars.actions.journeys import make_journey
from settings.stars.forms import TravelForm
from settings.stars.routes import links, plan
from tests.factories import api_of, browser_of

STARS = [each.star() for each in shipped()["jumpstrike"].stars]
BY_NAME = {star.name: star for star in STARS}
SOL = BY_NAME["Sol"]


@pytest.mark.parametrize(
    ("name", "number", "distance", "legs", "parsecs"),
    [
        ("Iota Persei", 14632, 10.54, 3, 11.94),
        ("BD+36 2219", 57802, 8.59, 2, 8.82),
        ("GJ 1148", 57050, 11.10, 3, 11.50),
        ("43 Beta Comae Berenices", 64394, 9.13, 2, 9.14),
        ("Gl 436", 57087, 10.14, 3, 10.55),
        ("BD+05 3993", 93101, 10.91, 4, 11.49),
        ("BD+03 3465", 86400, 11.00, 4, 11.27),
        ("BD+05 3409", 85665, 9.98, 4, 10.26),
        ("Gl 793", 101180, 8.00, 2, 8.16),
        ("BD+45 2505", 84140, 5.98, 2, 6.41),
        ("24 Iota Pegasi", 109176, 11.73, 4, 12.78),
        ("BD+61 195", 4872, 9.96, 3, 10.29),
    ],
)
def test_routes_from_sol_match_the_catalogue(name, number, distance, legs, parsecs):
    star = BY_NAME[name]
    route = plan(STARS, SOL, star, reach=5, days_per_light_year=2)
    assert (star.designation, round(star.distance(SOL), 2)) == (f"HIP {number}", distance)
    assert (len(route.legs), round(route.parsecs, 2)) == (legs, parsecs)


def test_sol_and_its_322_neighbours_form_one_network():
    reached, pairs = {SOL.name}, [{a.name, b.name} for a, b in links(STARS, reach=5)]
    while more := {name for pair in pairs if pair & reached for name in pair} - reached:
        reached |= more
    assert len(reached) == len(STARS) == 323


@given(st.lists(st.tuples(*[st.integers(0, 7)] * 3), min_size=2, max_size=9))
def test_the_planner_agrees_with_trying_every_way(points):
    stars = [Star(str(index), point) for index, point in enumerate(points)]
    best = {(a, b): a.distance(b) if a.distance(b) <= 5 else math.inf for a in stars for b in stars}
    for via in stars:
        best = {(a, b): min(length, best[a, via] + best[via, b]) for (a, b), length in best.items()}
    if best[stars[0], stars[-1]] == math.inf:
        with pytest.raises(Refused, match="No chain"):
            plan(stars, stars[0], stars[-1], reach=5, days_per_light_year=1)
        return
    route = plan(stars, stars[0], stars[-1], reach=5, days_per_light_year=1)
    assert route.parsecs == pytest.approx(best[stars[0], stars[-1]])
    assert all(one.destination == other.origin for one, other in pairwise(route.legs))


def test_the_api_plans_for_either_ship_and_knows_a_star_by_any_name(jumpstrike):
    def ask(to, ship="merchant"):
        query = {"from": "sol", "to": to, "ship": ship}
        return api_of(jumpstrike.player).get(f"/api/v1/campaigns/{jumpstrike.campaign.pk}/route", query)

    merchant = ask("Iota Persei").json()
    assert (len(merchant["legs"]), merchant["parsecs"], merchant["legs"][0]["from"]) == (3, 11.94, "Sol")
    assert merchant["days"] == pytest.approx(11.94 * 6.52, abs=0.1)
    assert ask("Iota Persei", "military").json()["days"] == pytest.approx(11.94 * 3.26, abs=0.1)
    assert [ask(name).json() for name in ("HIP 14632", "14632", "new earth")] == [merchant] * 3
    assert ask("BD 36 2219").json() == ask("BD+36 2219").json() != merchant
    assert ask("Sol").json() == {"legs": [], "parsecs": 0, "days": 0}
    assert "no star called “Krypton”" in ask("Krypton").json()["detail"]
    assert "merchant, military" in ask("Sirius", "raft").json()["detail"]


@given(st.lists(st.integers(1, 5), min_size=1, max_size=8), st.integers(5, 12))
def test_a_ship_resupplies_before_it_runs_out_and_no_sooner(gaps, ship_range):
    stars = [Star(str(x), (x, 0, 0)) for x in accumulate(gaps, initial=0)]
    legs = plan(stars, stars[0], stars[-1], reach=5, days_per_light_year=1, ship_range=ship_range).legs
    left = ship_range
    for leg, following in zip_longest(legs, legs[1:]):
        left -= leg.parsecs
        assert left >= 0
        assert leg.resupply == (following is not None and following.parsecs > left)
        left = ship_range if leg.resupply else left


def test_a_merchant_resupplies_on_the_way_to_rhodos_and_a_warship_does_not(jumpstrike):
    def stops(ship):
        query = {"from": "Earth", "to": "Rhodos", "ship": ship}
        route = api_of(jumpstrike.player).get(f"/api/v1/campaigns/{jumpstrike.campaign.pk}/route", query)
        return [leg["to"] for leg in route.json()["legs"] if leg["resupply"]]

    assert (stops("merchant"), stops("military")) == (["HIP 91772"], [])
    page = browser_of(jumpstrike.player).get(jumpstrike.url("world/stars/"), {"destination": "Rhodos"})
    assert "Halfway House (HIP 91772) Resupply here" in strip_tags(page.text)


@pytest.mark.parametrize(
    ("typed", "ranges"),
    [("", {}), ("tug : 7.5", {"Tug": 7.5}), ("Tug: 4", None), ("Raft: 9", None), ("Tug: nan", None)],
)
def test_a_range_belongs_to_a_ship_and_covers_a_leg(typed, ranges):
    form = TravelForm({"reach": 5, "ships": "Tug: 3", "ranges": typed})
    assert form.is_valid() == (ranges is not None)
    assert form.cleaned_data.get("ranges") == ranges


def test_a_journey_moves_the_party_and_the_clock_and_undoes_as_one(jumpstrike):
    def state():
        chart = StarChart.objects.get()
        return chart.party_at, round(chart.campaign.clock / 1440, 1)

    make_journey(jumpstrike.gm, origin="Earth", destination="Rhodos", ship="military")
    assert state() == ("BD+45 2505", 20.9)
    undo(jumpstrike.gm, jumpstrike.last_entry().pk)
    assert state() == ("Sol", 0)


def test_a_journey_that_stops_early_arrives_only_with_the_clock(jumpstrike):
    jumpstrike.use_rules("gritty")
    hurt(jumpstrike.gm, [jumpstrike.character().pk], grade=2)
    told = make_journey(jumpstrike.gm, origin="Sol", destination="Iota Persei")
    assert ("on the way" in told, StarChart.objects.get().party_at) == (True, "Sol")
    assert "arrives" not in str(jumpstrike.log(jumpstrike.player))
    assert "on its way to" in browser_of(jumpstrike.player).get(jumpstrike.url("world/stars/")).text
    with journal(jumpstrike.gm, "test.passed") as entry:
        pass_time(entry, StarChart.objects.get().arrives - entry.campaign.clock, rolling=Rolling.ALL)
    assert StarChart.objects.values_list("party_at", "arrives").get() == ("Iota Persei", None)
    assert "The party arrives at" in str(jumpstrike.log(jumpstrike.player))


def test_a_stunner_stuns_under_classic_rules(jumpstrike):
    stunner = Gear.objects.filter(name="Stunner").first().snapshot()
    blow = Blow(Sheet("Constable"), Patient(Sheet("Ash")), 2, stunner)
    assert not preset("classic").stun_blows
    assert propose(blow, preset("classic"), GivenFaces([])).injury.stun
    assert propose_grade(2, preset("classic"), was_stun=True).injury.stun


def test_a_campaign_without_stars_says_so(table):
    assert "no star map" in browser_of(table.gm).get(table.url("world/stars/")).text
