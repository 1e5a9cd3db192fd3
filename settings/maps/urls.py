from django.urls import path

from settings.maps import views
from settings.models import Map, Pin
from settings.views import remove_view

urlpatterns = [
    path("", views.maps, name="maps"),
    path("new/", views.add, name="add_map"),
    path("<uuid:map_id>/", views.read, name="map"),
    path("<uuid:map_id>/rename/", views.rename, name="rename_map"),
    path("<uuid:map_id>/pins/", views.add_pin, name="add_pin"),
    path("<uuid:row_id>/remove/", remove_view, {"model": Map, "then": "world:maps"}, name="remove_map"),
    path("pins/<uuid:pin_id>/", views.change_pin, name="change_pin"),
    path("pins/<uuid:row_id>/remove/", remove_view, {"model": Pin}, name="remove_pin"),
]
