from django.urls import include, path

from play.plans import views

in_campaign = [
    path("new/", views.propose, name="propose"),
    path("sessions.ics", views.download, name="download"),
    path("feed/", views.subscribe, name="subscribe"),
    path("feed/revoke/", views.revoke, name="revoke"),
    path("times/<uuid:time_id>/answer/", views.answer, name="answer"),
    path("times/<uuid:time_id>/settle/", views.settle, name="settle"),
    path("<uuid:plan_id>/edit/", views.edit, name="edit"),
    path("<uuid:plan_id>/move/", views.move, name="move"),
    path("<uuid:plan_id>/answer/", views.answer_for, name="answer_for"),
    path("<uuid:plan_id>/cancel/", views.cancel, name="cancel"),
]

app_name = "plans"
urlpatterns = [
    path("c/<uuid:campaign_id>/plans/", include(in_campaign)),
    path("calendar.ics", views.feed, name="feed"),
]
