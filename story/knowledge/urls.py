from django.urls import path

from settings.models import Article
from story.knowledge.models import Discovery
from story.knowledge.views import notebook, showing

app_name = "knowledge"
urlpatterns = [
    path("", notebook.index, name="index"),
    path("<uuid:discovery_id>/", showing.look, name="look"),
    path("<uuid:discovery_id>/share/", notebook.share, name="share"),
    path("<uuid:discovery_id>/take-back/", notebook.take_back, name="take_back"),
    path("<uuid:subject_id>/note/", notebook.note, {"model": Discovery}, name="note"),
    path("quests/<uuid:subject_id>/note/", notebook.note, {"model": Article}, name="note_on_quest"),
    path("quests/<uuid:quest_id>/objectives/<slug:key>/", notebook.objective, name="objective"),
    path("show/<slug:kind>/<uuid:row_id>/", showing.show, name="show"),
    path("show/part/<uuid:row_id>/<slug:key>/", showing.show, {"kind": "part"}, name="show_part"),
    path("upload/", showing.upload, name="upload"),
    path("clear/", showing.clear, name="clear"),
]
