"""The odds page: two methods, side by side."""

from typing import Any

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from campaigns.web.members import MemberRequest, member_view
from campaigns.web.replies import cleaned, page
from play.rolls.charts import chart_of
from play.rolls.forms.comparing import MethodForm, SituationForm
from rules.errors import Refused

_FIRST_SIGHT = {"second-padding": "padded"}


@require_safe
@member_view
def odds(request: MemberRequest) -> HttpResponse:
    member, data = request.member, request.GET.dict() or _FIRST_SIGHT
    situation = SituationForm(data, rules=member.rules)
    methods = [MethodForm(data, member=member, prefix=prefix) for prefix in ("first", "second")]
    values: dict[str, Any] = {"situation": situation, "methods": methods}
    try:
        for form in (situation, *methods):
            cleaned(form)
        checks = [situation.check_with(form.method()) for form in methods]
        values["charts"] = [
            chart_of(check, member.rules, opponent=situation.opponent(), beside=other)
            for check, other in zip(checks, reversed(checks), strict=True)
        ]
    except Refused as refusal:
        values["refusal"] = str(refusal)
    return page(request, "rolls/odds.html", values)
