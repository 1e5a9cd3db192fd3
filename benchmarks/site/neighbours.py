"""A campaign of ten times the usual size, in whose year much falls due, beside a small one."""

from uuid import UUID

from accounts.models import User
from benchmarks.site.campaigns import NPC_TRAITS, campaign
from benchmarks.site.tables import new_table
from benchmarks.table import Table
from campaigns.models import Member, Role
from play.possessions.actions.ledger import add_payment


def tables() -> list[Table]:
    large = campaign(times=10)
    gm = Member.objects.get(campaign=UUID(large.campaign), role=Role.GM)
    User.objects.filter(memberships=gm).update(is_admin=True)
    add_payment(gm, pool="Credits", amount=-5, reason="Upkeep", every=2, unit="day")
    return [large, new_table(1, traits=NPC_TRAITS).described()]
