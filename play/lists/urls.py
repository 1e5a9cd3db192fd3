from django.urls import path, register_converter
from django.urls.converters import StringConverter

from play.lists import views
from rules.creation.lists import ROWS


class Listing(StringConverter):
    regex = "|".join(ROWS)


register_converter(Listing, "listing")

app_name = "lists"
urlpatterns = [
    path("kits/", views.show, {"listing": "kits"}, name="kits"),
    path("kits/new/", views.edit_kit, name="new_kit"),
    path("kits/<uuid:kit_id>/", views.edit_kit, name="edit_kit"),
    path("kits/<uuid:kit_id>/remove/", views.remove_kit, name="remove_kit"),
    path("<listing:listing>/", views.show, name="show"),
    path("<listing:listing>/entry/", views.edit, name="edit"),
    path("<listing:listing>/paste/", views.paste, name="paste"),
    path("<listing:listing>/hide/", views.hide, name="hide"),
    path("<listing:listing>/remove/", views.remove, name="remove"),
]
