from django.urls import path

from story.stage import views

app_name = "stage"
urlpatterns = [
    path("c/<uuid:campaign_id>/table/shared/", views.shared_screen, name="shared_screen"),
    path("c/<uuid:campaign_id>/stage/link/", views.link, name="link"),
    path("c/<uuid:campaign_id>/stage/link/revoke/", views.revoke, name="revoke"),
    path("stage/<slug:code>/", views.by_link, name="by_link"),
    path("stage/<slug:code>/stream/", views.stream, name="stream"),
    path("stage/<slug:code>/pictures/<uuid:picture_id>/", views.picture, name="picture"),
]
