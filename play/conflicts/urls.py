from django.urls import path

from play.conflicts import views

app_name = "conflicts"
urlpatterns = [
    path("", views.index, name="index"),
    path("begin/", views.begin, name="begin"),
    path("<uuid:conflict_id>/close/", views.close, name="close"),
    path("sides/<uuid:side_id>/goal/", views.state_goal, name="goal"),
    path("sides/<uuid:side_id>/favour/", views.favour, name="favour"),
    path("sides/<uuid:side_id>/help/<uuid:helper_id>/", views.help_side, name="help"),
    path("sides/<uuid:side_id>/roll/", views.roll, name="roll"),
    path("sides/<uuid:side_id>/odds/", views.odds, name="odds"),
    path("sides/<uuid:side_id>/power/", views.spend_power, name="power"),
    path("sides/<uuid:side_id>/stand/", views.stand, name="stand"),
    path("buy/<uuid:character_id>/", views.buy, name="buy"),
    path("facts/", views.establish_fact, name="establish_fact"),
    path("facts/<uuid:fact_id>/", views.revise_fact, name="revise_fact"),
    path("facts/<uuid:fact_id>/strike/", views.strike_fact, name="strike_fact"),
]
