import pytest
from django.utils.html import strip_tags

from campaigns.models import Campaign
from rules.presets import PRESETS, preset_values
from rules.ruleset import Ruleset
from settings.models import Article, World
from settings.packs.shipped import shipped
from tests.factories import UserFactory, api_of, browser_of

pytestmark = pytest.mark.django_db


def create(**body):
    return api_of(UserFactory()).post("/api/v1/campaigns", body)


def test_a_name_is_enough_for_a_campaign():
    campaign = Campaign.objects.get(pk=create(name="The Ford").json()["id"])
    assert (campaign.name, campaign.rules.advancement) == ("The Ford", "feats")
    assert not Article.objects.exists()


def test_rules_go_over_the_world_and_the_world_over_the_preset():
    rules = create(name="A", preset="five-point", world="tioga", rules={"strength_trait": "Brawn"}).json()[
        "rules"
    ]
    assert (rules["creation"], rules["capacity_trait"]) == ("five-point", "Constitution")
    assert (rules["strength_trait"], rules["shamanism"]) == ("Brawn", True)
    assert Campaign.objects.get().accent == "ice"


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("world", ["tioga", "jumpstrike"])
def test_every_preset_combines_with_every_world(preset, world):
    own = shipped()[world].manifest.rules
    assert list(Ruleset.of(preset_values(preset) | own).attributes) == own["attributes"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"name": "  "}, "needs a name"),
        ({"name": "A", "world": "narnia"}, "jumpstrike, tioga"),
        ({"name": "A", "preset": "easy"}, "no preset"),
        ({"name": "A", "rules": {"wounds": "none"}}, "wounds"),
        ({"name": "A", "world": "tioga", "rules": {"flying": True}}, "flying"),
    ],
)
def test_a_bad_campaign_is_refused_and_nothing_is_made(body, cause):
    response = create(**body)
    assert response.status_code == 422
    assert cause in str(response.json()["detail"])
    assert not Campaign.objects.exists()


def test_the_page_starts_a_campaign_in_a_world():
    client = browser_of(UserFactory())
    assert "Play The Mammoth Hunt" in strip_tags(client.get("/campaigns/new/").text)
    response = client.post("/campaigns/new/", {"name": "Far Out", "world": "jumpstrike", "preset": "gritty"})
    assert response["Location"] == f"/c/{Campaign.objects.get().pk}/"
    assert Article.objects.filter(name="Hellenikan League").exists()


def test_the_sample_opens_on_the_table_with_its_scenario_running():
    response = browser_of(UserFactory()).post("/campaigns/new/tioga/")
    assert response["Location"].endswith("/table/")
    assert World.objects.get().running.name == Campaign.objects.get().name == "The Mammoth Hunt"


def test_a_retry_finds_the_campaign_that_it_made_before():
    client = browser_of(UserFactory())
    replies = [
        client.post("/campaigns/new/", {"name": "A"}, headers={"Idempotency-Key": key}) for key in "aab"
    ]
    assert replies[0]["Location"] == replies[1]["Location"] != replies[2]["Location"]
