from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns import languages
from campaigns.changes import check_values
from campaigns.journal import journal
from campaigns.models import Accent, Campaign, Member, Role, UndoBy
from rules.ruleset import Ruleset


@transaction.atomic
def found_campaign(
    user: User, *, name: str, rules: Ruleset, accent: str = Accent.EMBER, language: str = languages.USUAL
) -> Member:
    """Start an empty campaign, and return its GM."""
    campaign = Campaign(name=name, accent=accent, language=language, house_rules=rules.stored())
    check_values(campaign, ["name", "accent", "language", "house_rules"])
    campaign.save(force_insert=True)
    gm = Member.objects.create(campaign=campaign, user=user, name=user.username, role=Role.GM)
    with journal(gm, "campaign.founded", undo_by=UndoBy.NOBODY) as entry:
        entry.describe(_("%(name)s begins.") % {"name": name})
    return gm
