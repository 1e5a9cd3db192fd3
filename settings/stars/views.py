from django.http import HttpResponse
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import bound, cleaned, dialog, done
from settings.limits import MAX_NAME
from settings.models import StarChart
from settings.pages import world_page
from settings.stars import queries
from settings.stars.actions import charting, journeys
from settings.stars.forms import JourneyForm, StarForm, TravelForm, as_lines


@member_view
@require_safe
def stars(request: MemberRequest) -> HttpResponse:
    asked = {name: request.GET.get(name, "")[:MAX_NAME] for name in ("origin", "destination", "ship", "view")}
    if asked["origin"] == request.GET.get("party_at"):
        # The route was planned from where the party was, so it moves on with them.
        asked["origin"] = ""
    return world_page(request, "stars", queries.star_page(request.member, **asked), tab="stars")


@gm_view
@require_POST
def journey(request: MemberRequest) -> HttpResponse:
    return done(request, journeys.make_journey(request.member, **cleaned(JourneyForm(request.POST))))


@gm_view
@require_http_methods(["GET", "POST"])
def travel(request: MemberRequest) -> HttpResponse:
    initial = {}
    if chart := StarChart.objects.visible_to(request.member).first():
        initial = {"reach": chart.reach, "ships": as_lines(chart.speeds), "ranges": as_lines(chart.ranges)}
    form = bound(TravelForm, request, initial=initial)
    if not form.is_bound:
        return dialog(request, form, title=_("Travel between the stars"))
    charting.set_travel(request.member, **cleaned(form))
    return done(request, _("Saved."), go_to=_the_map(request))


@gm_view
@require_http_methods(["GET", "POST"])
def add(request: MemberRequest) -> HttpResponse:
    form = bound(StarForm, request)
    if not form.is_bound:
        return dialog(
            request, form, title=_("Add a star"), intro=_("Everyone sees it. Its place is in parsecs.")
        )
    charting.add_star(request.member, **cleaned(form))
    return done(request, _("Saved."), go_to=_the_map(request, destination=form.cleaned_data["name"]))


@gm_view
@require_http_methods(["GET", "POST"])
def change(request: MemberRequest) -> HttpResponse:
    star = queries.Sky(request.member).star(request.GET.get("star", "")[:MAX_NAME])
    place = dict(zip("xyz", star.position, strict=True))
    form = bound(StarForm, request, initial={"name": star.name, "designation": star.designation, **place})
    if not form.is_bound:
        remove_url = (
            f"{reverse('world:remove_star', args=[request.member.campaign_id])}?{request.GET.urlencode()}"
        )
        intro = _("Its place is in parsecs.")
        return dialog(
            request,
            form,
            title=star.name,
            intro=intro,
            template="world/removable.html",
            remove_url=remove_url,
        )
    charting.change_star(request.member, star.name, **cleaned(form))
    return done(request, _("Saved."), go_to=_the_map(request, destination=form.cleaned_data["name"]))


@gm_view
@require_POST
def remove(request: MemberRequest) -> HttpResponse:
    charting.remove_star(request.member, request.GET.get("star", "")[:MAX_NAME])
    return done(request, _("The star is removed."), go_to=_the_map(request))


def _the_map(request: MemberRequest, **chosen: str) -> str:
    address = reverse("world:stars", args=[request.member.campaign_id])
    return f"{address}?{urlencode(chosen)}" if chosen else address
