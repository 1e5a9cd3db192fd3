from django.urls import path

from play.table import views

app_name = "table"
urlpatterns = [
    path("", views.home, name="home"),
    path("table/", views.table, name="table"),
    path("table/off-stage/", views.off_stage, name="off_stage"),
    path("table/stage/", views.stage, name="stage"),
]
