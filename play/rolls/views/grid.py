"""The grid: one trait for everyone, to read or to roll."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from campaigns.web.members import MemberRequest, gm_view
from campaigns.web.replies import cleaned, dialog, done, is_htmx
from play.rolls.actions import asking
from play.rolls.forms.dialogs import GridForm
from play.rolls.queries import choices, grid
from rules.errors import Refused


@gm_view
@require_http_methods(["GET", "HEAD", "POST"])
def compare(request: MemberRequest) -> HttpResponse:
    gm, here = request.member, choices.at_hand(request.member)
    if request.method == "POST":
        values = cleaned(form := GridForm(request.POST, member=gm))
        ticked = [each.pk for each in values["characters"]]
        rolls = asking.roll_for_all(gm, ticked, form.attempt())
        if not is_htmx(request):
            return done(request)
        rows = grid.levels(gm, here, trait=values["trait"], difficulty=values["difficulty"], rolls=rolls)
        return render(request, "rolls/grid.html#levels", {"rows": rows, "ticked": ticked})
    if "trait" in request.GET:
        return _levels(request)
    common = grid.common_traits(gm, here)
    form = GridForm(member=gm)
    form.fields["trait"].initial = first = next(iter(common), "")
    return dialog(
        request,
        form,
        title=_("Everyone's level"),
        template="rolls/grid.html",
        common=common,
        trait_names=choices.trait_names(gm, here),
        rows=grid.levels(gm, here, trait=first, difficulty=0) if first else [],
        ticked=[each.pk for each in choices.usually_asked(here)],
    )


def _levels(request: MemberRequest) -> HttpResponse:
    gm, here = request.member, choices.at_hand(request.member)
    try:
        values = cleaned(GridForm(request.GET, member=gm))
        rows = grid.levels(gm, here, trait=values["trait"], difficulty=values["difficulty"])
    except Refused as refusal:
        return render(request, "rolls/grid.html#levels", {"refusal": str(refusal)})
    ticked = [each.pk for each in values["characters"] or choices.usually_asked(here)]
    return render(request, "rolls/grid.html#levels", {"rows": rows, "ticked": ticked})
