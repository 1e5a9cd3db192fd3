"""How a view answers once it has hidden or revealed something."""

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns import secrecy
from campaigns.models import SecretRow
from campaigns.web.members import MemberRequest
from campaigns.web.replies import dialog, done, is_htmx


def tell_who_sees(request: MemberRequest, row: SecretRow) -> HttpResponse:
    """A toast; or, when something hidden keeps the row from its audience, the offer to reveal that too."""
    if is_htmx(request) and any(cover.revealable for cover in secrecy.in_the_way(row)):
        reply = offer_the_way(request, row)
        reply["HX-Retarget"], reply["HX-Reswap"] = "#dialog", "innerHTML"
        return reply
    return done(request, secrecy.who_sees(row))


def offer_the_way(request: MemberRequest, row: SecretRow) -> HttpResponse:
    return dialog(
        request,
        None,
        title=_("Who really sees it"),
        intro=secrecy.who_sees(row),
        template="campaigns/in_the_way.html",
        covers=[cover.full_name for cover in secrecy.in_the_way(row)],
        way_url=reverse("campaigns:clear_the_way", args=[row.campaign_id, row._meta.label_lower, row.pk]),
    )
