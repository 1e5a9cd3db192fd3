from django.urls import path

from play.table import views

app_name = "table"
urlpatterns = [
    path("", views.home, name="home"),
    path("table/", views.table, name="table"),
]
