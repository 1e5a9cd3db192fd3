from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from accounts.access import UserRequest
from campaigns.access import not_found
from campaigns.jobs import actions, queries, running
from campaigns.jobs.kinds import on_job_run
from campaigns.jobs.models import Job
from campaigns.web.replies import is_htmx


def can_follow(request: HttpRequest) -> bool:
    """Whether the sender can show a job's progress. Anyone else is answered when the work is done."""
    return is_htmx(request) and "background" in request.POST


def follow(request: HttpRequest, job: Job) -> HttpResponse:
    """Set a job going, and answer with a dialog that shows its progress and then hands over its result."""
    running.run_in_background()
    reply = render(request, "jobs/job.html#dialog", {"job": queries.shown(job), "is_followed": True})
    reply["HX-Retarget"], reply["HX-Reswap"] = "#dialog", "innerHTML"
    return reply


@login_required
@never_cache
@require_GET
def status(request: UserRequest, job_id: UUID) -> HttpResponse:
    job = get_object_or_404(Job, pk=job_id, user=request.user)
    is_followed = "followed" in request.GET
    if is_followed and job.has_failed:
        actions.mark_collected(job)
    return render(request, "jobs/job.html#status", {"job": queries.shown(job), "is_followed": is_followed})


@login_required
@never_cache
@require_GET
def result(request: UserRequest, job_id: UUID) -> HttpResponseBase:
    job = get_object_or_404(Job, pk=job_id, user=request.user, state=Job.State.DONE)
    if (collect := on_job_run[job.kind].collect) is None:
        raise not_found()
    actions.mark_collected(job)
    return collect(job)


@login_required
@require_POST
def dismiss(request: UserRequest, job_id: UUID) -> HttpResponse:
    actions.mark_collected(get_object_or_404(Job, pk=job_id, user=request.user))
    return HttpResponse()
