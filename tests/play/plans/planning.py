from datetime import timedelta

from django.utils import timezone

from campaigns.tray.queries import tray_of
from play.plans import actions, queries
from play.plans.models import ProposedTime


def days_on(days):
    return (timezone.now() + timedelta(days=days)).replace(microsecond=0)


def propose(table, *days, **details):
    """The plan, and then the id of each of its times."""
    plan = actions.propose(table.gm, title="The ford", times=list(map(days_on, days)), **details)
    return plan, *ProposedTime.objects.filter(plan=plan).values_list("pk", flat=True)


def settled(member):
    return queries.upcoming(member)[0].settled


def tray(member):
    return [each.item.text for each in tray_of(member).own]
