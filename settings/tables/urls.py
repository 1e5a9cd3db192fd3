from django.urls import path

from settings.models import RandomTable
from settings.tables import views
from settings.views import remove_view

urlpatterns = [
    path("", views.tables, name="tables"),
    path("new/", views.add, name="add_table"),
    path("<uuid:table_id>/", views.change, name="change_table"),
    path("<uuid:table_id>/roll/", views.roll, name="roll_table"),
    path("<uuid:row_id>/remove/", remove_view, {"model": RandomTable}, name="remove_table"),
    path("results/<uuid:result_id>/keep/", views.keep, name="keep_result"),
]
