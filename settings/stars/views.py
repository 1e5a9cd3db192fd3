from django import forms
from django.http import HttpResponse
from django.views.decorators.http import require_POST, require_safe

from campaigns.web.members import MemberRequest, gm_view, member_view
from campaigns.web.replies import cleaned, done
from settings.limits import MAX_NAME
from settings.pages import world_page
from settings.stars import actions, queries


class JourneyForm(forms.Form):
    origin = forms.CharField(max_length=MAX_NAME)
    destination = forms.CharField(max_length=MAX_NAME)
    ship = forms.CharField(max_length=MAX_NAME, required=False)
    roll_all = forms.BooleanField(required=False)


@member_view
@require_safe
def stars(request: MemberRequest) -> HttpResponse:
    asked = {name: request.GET.get(name, "")[:MAX_NAME] for name in ("origin", "destination", "ship", "view")}
    return world_page(request, "stars", queries.star_page(request.member, **asked), tab="stars")


@gm_view
@require_POST
def journey(request: MemberRequest) -> HttpResponse:
    return done(request, actions.make_journey(request.member, **cleaned(JourneyForm(request.POST))))
