from typing import Any

from django.template import Context, Library

from campaigns.jobs import queries

register = Library()


@register.inclusion_tag("jobs/job.html", takes_context=True)
def uncollected_jobs(context: Context, *kinds: str) -> dict[str, Any]:
    """The user's jobs of these kinds: on a campaign's page, those of their seat there."""
    request = context["request"]
    return {"jobs": queries.uncollected(request.user, *kinds, member=getattr(request, "member", None))}
