from django.urls import include, path

from campaigns.people.views import invitations, lobby, members

in_campaign = [
    path("", members.members, name="members"),
    path("leave/", members.leave, name="leave"),
    path("campaign/", members.edit_campaign, name="edit_campaign"),
    path("campaign/look/", members.change_look, name="change_look"),
    path("campaign/archive/", members.archive_campaign, name="archive_campaign"),
    path("campaign/read-only/", members.set_read_only, name="set_read_only"),
    path("invites/", invitations.invite, name="invite"),
    path("invites/players/", invitations.invite_players, name="invite_players"),
    path("invites/guest/", invitations.invite_guest, name="invite_guest"),
    path("invites/<uuid:invite_id>/", invitations.show, name="invitation"),
    path("invites/<uuid:invite_id>/revoke/", invitations.revoke, name="revoke"),
    path("<uuid:member_id>/role/", members.change_role, name="change_role"),
    path("<uuid:member_id>/remove/", members.remove, name="remove"),
    path("<uuid:member_id>/reset/", members.reset_link, name="reset_link"),
    path("<uuid:member_id>/reset/why-not/", members.no_reset_link, name="no_reset_link"),
]

app_name = "people"
urlpatterns = [
    path("", lobby.campaigns, name="campaigns"),
    path("join/<str:code>/", lobby.join, name="join"),
    path("c/<uuid:campaign_id>/people/", include(in_campaign)),
]
