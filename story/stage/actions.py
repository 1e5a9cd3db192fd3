from django.utils.translation import gettext as _

from campaigns.access import require_gm
from campaigns.journal import journal
from campaigns.models import Audience, Member
from story.stage.models import StageLink
from story.stage.queries import link_of


def make_link(actor: Member) -> StageLink:
    """A campaign has one. Asking again gives the same."""
    with journal(actor, "stage.linked") as entry:
        require_gm(actor)
        if (link := link_of(actor)) is None:
            link = entry.create(StageLink)
            entry.describe(_("The stage has a link, which needs no sign-in."), audience=Audience.GM)
    return link


def revoke_link(actor: Member) -> None:
    with journal(actor, "stage.revoked", even_if_read_only=True) as entry:
        require_gm(actor)
        if link := link_of(actor):
            entry.archive(link)
            entry.describe(_("The stage's link is revoked."), audience=Audience.GM)
