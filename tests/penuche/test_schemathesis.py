"""Requests drawn from the API's own description, valid and not, sent to a table that has something on it."""

import os

import pytest
import schemathesis
from django.core.wsgi import get_wsgi_application
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from accounts.tokens import issue_token
from campaigns.people import actions
from penuche.api import api
from tests.factories import Table, api_of

pytestmark = pytest.mark.slow

EXAMPLES = int(os.environ.get("API_EXAMPLES", "20"))
ROUTES = [
    (method.upper(), path) for path, item in api.get_openapi_schema()["paths"].items() for method in item
]

schemathesis.serializer.alias("application/zip", "application/octet-stream")


@pytest.fixture(scope="module")
def schema(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        return schemathesis.openapi.from_wsgi("/api/v1/openapi.json", get_wsgi_application())


@pytest.fixture
def playing(transactional_db):
    """A GM's token, and real values for the ids and names that could never be guessed."""
    table = Table.make(shamanism=True, curses=True, tech_and_wizardry=True)
    hero = table.character(attributes={"Id": 1, "Wizardry": 1}, skills={"Spear": 1})
    gm = api_of(table.gm)
    session = gm.post(f"/api/v1/campaigns/{table.campaign.pk}/sessions").json()
    roll = gm.post(f"/api/v1/characters/{hero.pk}/rolls", {"trait": "Spear", "difficulty": -3}).json()
    gm.post(f"/api/v1/characters/{hero.pk}/owed", {"trait": "Spear"})
    (owed,) = gm.get(f"/api/v1/characters/{hero.pk}").json()["owed"]
    return issue_token(table.gm.user), {
        "campaign_id": table.campaign.pk,
        "character_id": hero.pk,
        "attacker": table.npc().pk,
        "code": actions.invite(table.gm, role="player").code,
        "entry_id": roll["entry"],
        "owed_id": owed["id"],
        "roll_id": roll["id"],
        "session_id": session["id"],
        "trait": "Spear",
    }


@pytest.mark.parametrize(("method", "path"), ROUTES)
def test_no_request_gives_a_500_or_a_reply_outside_the_schema(schema, playing, method, path):
    token, known = playing
    operation = schema[path][method]

    @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
    @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode]))
    def send(case):
        for values in (case.path_parameters, case.body):
            if isinstance(values, dict):
                values.update({name: str(known[name]) for name in values.keys() & known.keys()})
        reply = case.call(headers={"Authorization": f"Bearer {token}", "Accept-Encoding": "identity"})
        case.validate_response(reply, checks=[not_a_server_error, response_schema_conformance])
        assert reply.status_code < 400 or isinstance(reply.json()["detail"], str)

    send()
