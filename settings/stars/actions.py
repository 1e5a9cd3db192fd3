from django.utils.translation import gettext as _

from campaigns.access import require_gm
from campaigns.journal import journal
from campaigns.models import Member
from rules.errors import Refused
from settings.stars.queries import Sky


def make_journey(actor: Member, *, origin: str, destination: str, ship: str) -> str:
    with journal(actor, "journey.made") as entry:
        require_gm(actor)
    return ""
