from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from accounts.access import UserRequest
from campaigns.access import not_found
from campaigns.jobs import actions, queries, running
from campaigns.jobs.kinds import on_job_run
from campaigns.jobs.models import Job
from campaigns.web.replies import done, is_htmx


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
    # This route names no campaign, but its answer may go into a campaign's page.
    translation.activate(job.language)
    is_followed = "followed" in request.GET
    return render(request, "jobs/job.html#status", {"job": queries.shown(job), "is_followed": is_followed})


@login_required
@never_cache
@require_http_methods(["GET", "POST"])
def result(request: UserRequest, job_id: UUID) -> HttpResponseBase:
    """A POST takes it off the user's list, and leads to the GET that hands it over."""
    job = get_object_or_404(Job, pk=job_id, user=request.user, state=Job.State.DONE)
    if (collect := on_job_run[job.kind].collect) is None:
        raise not_found()
    if request.method == "GET":
        return collect(job)
    actions.mark_collected(job)
    return done(request, go_to=request.path)


@login_required
@require_POST
def dismiss(request: UserRequest, job_id: UUID) -> HttpResponse:
    actions.mark_collected(get_object_or_404(Job, pk=job_id, user=request.user))
    return HttpResponse()
