from django.urls import path

from campaigns.views import live, log, secrets

app_name = "campaigns"
urlpatterns = [
    path("log/", log.read, name="log"),
    path("log/<uuid:entry_id>/", log.entry, name="entry"),
    path("log/<uuid:entry_id>/undo/", log.undo, name="undo"),
    path("stream/", live.stream, name="stream"),
    path("panels/<slug:name>/", live.panel, name="panel"),
    path("audience/<str:label>/<uuid:row_id>/", secrets.audience, name="audience"),
    path("audience/<str:label>/<uuid:row_id>/hide/", secrets.hide, name="hide"),
    path("audience/<str:label>/<uuid:row_id>/way/", secrets.clear_the_way, name="clear_the_way"),
    path("view-as/<uuid:member_id>/", secrets.view_as, name="view_as"),
    path("view-as/stop/", secrets.stop_viewing_as, name="stop_viewing_as"),
    path("pictures/<uuid:picture_id>/", secrets.picture, name="picture"),
]
