"""Every route states what happens to a GM, the owner, another player, an outsider and a stranger."""

from dataclasses import asdict
from operator import methodcaller
from uuid import uuid4

import pytest
from django.conf import settings
from django.db import transaction
from django.urls import URLResolver, get_resolver

from accounts.tokens import issue_token
from tests.access import area as stated
from tests.access.area import AnyIds, AreaTable, area_called, area_names, each_area, route_of
from tests.factories import ApiClient, api_of, browser_of

STATUSES = {401: stated.SIGN_IN, 403: stated.FORBIDDEN, 404: stated.MISSING, 422: stated.REFUSED}


def routes_in(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        yield from routes_in(pattern.url_patterns, route) if isinstance(pattern, URLResolver) else [route]


def outcome_of(response):
    if response.get("Location", "").startswith(f"{settings.LOGIN_URL}?next="):
        return stated.SIGN_IN
    return (
        stated.OK if response.status_code < 400 else STATUSES.get(response.status_code, response.status_code)
    )


def attempt(route, table, person):
    """Make the request, then forget that it happened."""
    path = route.path(table)
    with transaction.atomic():
        client = api_of(person) if path.startswith("/api/v1/") else browser_of(person)
        response = getattr(client, route.method.lower())(path, route.body(table), **(route.options or {}))
        transaction.set_rollback(True)
    return response


def is_by_token(route):
    return " /api/v1/" in route.request and route.outcomes.stranger == stated.SIGN_IN


def has_api_routes(name):
    return any(map(is_by_token, area_called(name).ROUTES))


def test_every_route_states_its_outcomes():
    paths = [route.path(AnyIds()) for name in area_names() for route in area_called(name).ROUTES]
    covered = {route_of(path) for path in paths}
    assert sorted(set(routes_in(get_resolver().url_patterns)) - covered) == []


@pytest.mark.slow
@each_area
def test_routes_treat_each_person_as_stated(db, name):
    area = area_called(name)
    table = AreaTable.for_area(area)
    people = {"gm": table.gm, "owner": table.player, "other": table.other, "outsider": table.outsider}
    surprises = [
        f"{route.request} for {who}: {outcome_of(response)}, not {expected} {why(response)}"
        for route in area.ROUTES
        for who, expected in asdict(route.outcomes).items()
        if outcome_of(response := attempt(route, table, people.get(who))) != expected
    ]
    assert area.ROUTES
    assert not surprises, "\n".join(surprises)


@pytest.mark.slow
@pytest.mark.same_on_any_database
@pytest.mark.parametrize("name", [*filter(has_api_routes, area_names())], ids="area-{}".format)
def test_a_limited_token_neither_writes_nor_reaches_another_campaign(db, name):
    area = area_called(name)
    table = AreaTable.for_area(area)
    reader, outside = (
        ApiClient(headers={"Authorization": f"Bearer {issue_token(table.gm.user, **limit)}"})
        for limit in ({"read_only": True}, {"campaign_id": uuid4()})
    )
    for route in filter(is_by_token, area.ROUTES):
        request = (route.path(table), route.body(table))
        send = methodcaller(route.method.lower(), *request, **(route.options or {}))
        if route.method != "GET":
            assert outcome_of(send(reader)) == stated.FORBIDDEN, route.request
        if route.request == "GET /api/v1/campaigns":
            assert send(outside).json()["items"] == []
        else:
            assert outcome_of(send(outside)) in (stated.FORBIDDEN, stated.MISSING), route.request


def why(response):
    return (response.context or {}).get("reason") or ""
