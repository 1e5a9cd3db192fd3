from django.urls import path

from settings.lore import views

urlpatterns = [
    path("", views.front_page, name="contents"),
    path("timeline/", views.events, name="timeline"),
    path("suggest/", views.suggest, name="suggest"),
    path("articles/new/", views.write, name="new_article"),
    path("articles/<uuid:article_id>/", views.read, name="article"),
    path("articles/<uuid:article_id>/edit/", views.edit, name="edit_article"),
    path("articles/<uuid:article_id>/text/", views.edit_shared, name="edit_shared"),
    path("articles/<uuid:article_id>/editors/", views.let_players_edit, name="let_players_edit"),
    path("articles/<uuid:article_id>/history/", views.history, name="history"),
    path("articles/<uuid:article_id>/remove/", views.archive, name="remove_article"),
    path("articles/<uuid:article_id>/pictures/", views.add_picture, name="add_picture"),
    path("pictures/<uuid:illustration_id>/remove/", views.remove_picture, name="remove_picture"),
    path("revisions/<uuid:revision_id>/restore/", views.restore, name="restore"),
]
