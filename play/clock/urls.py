from django.urls import path

from play.clock import views

app_name = "clock"
urlpatterns = [
    path("advance/", views.advance, name="advance"),
    path("go-on/", views.go_on, name="go_on"),
    path("care/", views.care, name="care"),
]
