from django.urls import path

from transfer.reuse import views

app_name = "reuse"
urlpatterns = [
    path("", views.campaign, name="campaign"),
    path("characters/<uuid:character_id>/", views.character, name="character"),
    path("articles/<uuid:article_id>/", views.article, name="article"),
]
