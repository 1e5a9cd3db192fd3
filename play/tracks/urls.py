from django.urls import path

from play.tracks import views

app_name = "tracks"
urlpatterns = [
    path("<uuid:track_id>/party/", views.mark, name="mark_party"),
    path("<uuid:track_id>/<uuid:character_id>/", views.mark, name="mark"),
]
