from django.urls import path

from play.moves import views

app_name = "moves"
urlpatterns = [
    path("ask/", views.ask, name="ask"),
    path("of/<uuid:character_id>/", views.held, name="held"),
    path("rolls/<uuid:roll_id>/apply/", views.apply, name="apply"),
    path("rolls/<uuid:roll_id>/skip/", views.skip, name="skip"),
    path("rolls/<uuid:roll_id>/again/", views.again, name="again"),
    path("<uuid:move_id>/<uuid:character_id>/", views.use, name="use"),
    path("<uuid:move_id>/<uuid:character_id>/odds/", views.odds, name="odds"),
]
