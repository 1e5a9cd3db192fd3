from collections.abc import Callable
from dataclasses import dataclass

from django.http.response import HttpResponseBase
from django.utils.functional import Promise

from campaigns.jobs.models import Job
from campaigns.registry import KeyedHook


@dataclass(frozen=True)
class Kind:
    title: str | Promise
    #: Does the work, reporting its progress, and ends by calling `finish`. After a crash it runs again.
    run: Callable[[Job], None]
    #: Hands over what a finished job made, behind a button with this label.
    collect: Callable[[Job], HttpResponseBase] | None = None
    label: str | Promise = ""
    #: What it is sent names what it makes, so until that is collected, sending the same again is a retry.
    is_upload: bool = False


#: Each kind of job, under the name that `start` is given.
on_job_run: KeyedHook[str, Kind] = KeyedHook()
