from django.urls import path

from play.contests import views

app_name = "contests"
urlpatterns = [
    path("begin/", views.begin, name="begin"),
    path("<uuid:contest_id>/end/", views.end, name="end"),
    path("help/<uuid:character_id>/", views.lend_a_hand, name="help"),
]
