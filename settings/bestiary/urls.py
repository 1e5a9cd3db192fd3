from django.urls import path

from settings.bestiary import views
from settings.models import Foe
from settings.views import remove_view

urlpatterns = [
    path("", views.bestiary, name="bestiary"),
    path("new/", views.add, name="add_creature"),
    path("<uuid:template_id>/spawn/", views.spawn, name="spawn"),
    path("articles/<uuid:article_id>/statistics/", views.give_statistics, name="give_statistics"),
    path("scenarios/<uuid:scenario_id>/foes/", views.add_foe, name="add_foe"),
    path("scenarios/<uuid:scenario_id>/run/", views.run_scenario, name="run_scenario"),
    path("foes/<uuid:foe_id>/start/", views.start_encounter, name="start_encounter"),
    path("foes/<uuid:row_id>/remove/", remove_view, {"model": Foe}, name="remove_foe"),
]
