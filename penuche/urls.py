from django.urls import include, path

from penuche.api import api
from penuche.pages import api_reference, docs, errors, health, manifest, server, static_files

in_campaign = [
    path("", include("campaigns.urls")),
    path("", include("play.table.urls")),
    path("", include("play.messages.urls")),
    path("tray/", include("campaigns.tray.urls")),
    path("stash/", include("play.possessions.urls")),
    path("loot/", include("story.loot.urls")),
    path("rules/", include("campaigns.house_rules.urls")),
    path("characters/", include("characters.urls")),
    path("building/", include("characters.building.urls")),
    path("rolls/", include("play.rolls.urls")),
    path("harm/", include("play.harm.urls")),
    path("clock/", include("play.clock.urls")),
    path("fights/", include("play.fights.urls")),
    path("contests/", include("play.contests.urls")),
    path("conflicts/", include("play.conflicts.urls")),
    path("magic/", include("play.magic.urls")),
    path("tracks/", include("play.tracks.urls")),
    path("moves/", include("play.moves.urls")),
    path("rules/own/", include("play.own_rules.urls")),
    path("rules/lists/", include("play.lists.urls")),
    path("experience/", include("play.experience.urls")),
    path("sessions/", include("play.sessions.urls")),
    path("known/", include("story.knowledge.urls")),
    path("webhooks/", include("transfer.webhooks.urls")),
    path("scenes/", include("story.scenes.urls")),
    path("reuse/", include("transfer.reuse.urls")),
]

urlpatterns = [
    path("c/<uuid:campaign_id>/", include(in_campaign)),
    path("static/<str:version>/<path:name>", static_files.serve, name="static"),
    path("api/v1/", api.urls),
    path("api/", api_reference.reference, name="api_reference"),
    path("docs/", docs.contents, name="guide"),
    path("docs/<path:name>", docs.page, name="doc"),
    path("credits/", docs.credits, name="credits"),
    path("healthz", health.check, name="healthz"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("jobs/", include("campaigns.jobs.urls")),
    path("server/status/", server.status, name="server_status"),
    path("server/backups/", server.back_up, name="back_up"),
    path("server/backups/newest/", server.download_backup, name="download_backup"),
    # These have pages both inside and outside a campaign.
    path("", include("accounts.urls")),
    path("", include("campaigns.people.urls")),
    path("", include("play.plans.urls")),
    path("", include("settings.urls")),
    path("", include("story.stage.urls")),
    path("", include("transfer.urls")),
    path("", include("transfer.deletion.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
