from django.urls import path

from settings.views import remove_view
from story.scenes import views
from story.scenes.models import Jotting

app_name = "scenes"
urlpatterns = [
    path("new/", views.new, name="new"),
    path("end/", views.end, name="end"),
    path("<uuid:scene_id>/resume/", views.resume, name="resume"),
    path("<uuid:scene_id>/rename/", views.rename, name="rename"),
    path("scenarios/<uuid:scenario_id>/begin/", views.begin, name="begin"),
    path("facts/new/", views.add_fact, name="add_fact"),
    path("facts/<uuid:fact_id>/", views.set_fact, name="set_fact"),
    path("groups/new/", views.split, name="split"),
    path("groups/move/", views.move, name="move"),
    path("groups/gather/", views.gather, name="gather"),
    path("groups/<uuid:group_id>/run/", views.run_group, name="run_group"),
    path("people/<uuid:article_id>/bring-in/", views.bring_in, name="bring_in_person"),
    path("people/<uuid:article_id>/sheet/", views.give_sheet, name="give_sheet"),
    path("characters/<uuid:character_id>/bring-in/", views.bring_in, name="bring_in_character"),
    path("characters/<uuid:character_id>/article/", views.give_article, name="give_article"),
    path("improvise/", views.improvise, name="improvise"),
    path("improvise/name/", views.another_name, name="another_name"),
    path("jottings/new/", views.jot, name="jot"),
    path("jottings/<uuid:jotting_id>/article/", views.write_up, name="write_up"),
    path("jottings/<uuid:row_id>/remove/", remove_view, {"model": Jotting}, name="remove_jotting"),
]
