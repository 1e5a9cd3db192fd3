"""A finished character, and a change to an approved sheet, wait on the GM."""

from collections.abc import Iterator, Sequence

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.models import Member, Viewer
from campaigns.readers import GMS_ONLY
from campaigns.tray.kinds import KINDS, Item, Kind
from characters.building.actions.asking import as_a_sentence
from characters.building.models import Build, BuildStatus, TraitRequest, Verdict


def submitted(viewer: Viewer) -> QuerySet[Build]:
    builds = Build.objects.visible_to(viewer).filter(stage=BuildStatus.SUBMITTED)
    return builds if viewer.is_gm else builds.none()


def new_characters(member: Member, builds: Sequence[Build]) -> Iterator[Item]:
    for build in builds:
        yield Item(
            build.pk,
            _("%(name)s is a new character, and waits for your approval.") % {"name": build.character},
            url=reverse("building:review", args=[member.campaign_id, build.character_id]),
            twin=f"build-{build.character_id}",
        )


def unanswered(viewer: Viewer) -> QuerySet[TraitRequest]:
    requests = TraitRequest.objects.visible_to(viewer).filter(verdict=Verdict.WAITING)
    return requests if viewer.is_gm else requests.none()


def changes(member: Member, requests: Sequence[TraitRequest]) -> Iterator[Item]:
    for each in requests:
        text = as_a_sentence(each, member.rules)
        yield Item(each.pk, f"{text}\n{each.reason}".strip(), twin=f"request-{each.pk}")


KINDS.add(
    "character",
    Kind(Build, "user-plus", new_characters, waiting=submitted, concerns=lambda build: GMS_ONLY, order=80),
)
KINDS.add(
    "request",
    Kind(
        TraitRequest,
        "hand",
        changes,
        template="building/in_tray.html",
        waiting=unanswered,
        concerns=lambda request: GMS_ONLY,
        order=80,
    ),
)
