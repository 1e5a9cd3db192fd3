from django.urls import path

from settings.models import Relation
from settings.relations import views
from settings.views import remove_view

urlpatterns = [
    path("", views.overview, name="relations"),
    path("new/", views.relate, name="relate"),
    path("<uuid:relation_id>/", views.change, name="change_relation"),
    path("<uuid:row_id>/remove/", remove_view, {"model": Relation}, name="remove_relation"),
]
