"""Using the roll routes as a browser would."""

from django.utils.html import strip_tags

from play.rolls.models import Roll
from tests.factories import browser_of


def post(table, member, path, **data):
    return browser_of(member, htmx=True).post(table.url(f"rolls/{path}"), data)


def words(table, member, path):
    reply = browser_of(member, htmx=True).get(table.url(path))
    assert reply.status_code == 200, reply.text
    return " ".join(strip_tags(reply.text).split())


def last_roll():
    return Roll.objects.latest("created")


def sum_of(figures):
    return [(step["label"], step["amount"]) for step in figures.steps]
