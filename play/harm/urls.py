from django.urls import URLPattern, URLResolver, include, path

from play.harm import views

app_name = "harm"

wound_patterns = [
    path("", views.wound, name="wound"),
    path("lower/", views.lower, name="lower"),
    path("remove/", views.remove, name="remove"),
    path("correct/", views.correct, name="correct"),
    path("nurse/", views.nurse, name="nurse"),
]
character_patterns: list[URLPattern | URLResolver] = [
    path("damage/", views.damage, name="damage"),
    path("strike/", views.strike, name="strike"),
    path("heal/", views.heal, name="heal"),
    path("treat/", views.treat, name="treat"),
    path("ease/", views.ease, name="ease"),
    path("cheat-death/", views.cheat_death, name="cheat_death"),
    path("conditions/", views.conditions, name="conditions"),
    path("confirm-death/", views.confirm_death, name="confirm_death"),
    path("spare/", views.spare, name="spare"),
    path("carry-over/", views.carry_over, name="carry_over"),
    path("wounds/<int:number>/", include(wound_patterns)),
]
urlpatterns = [
    path("several/", views.several, name="several"),
    path("<uuid:character_id>/", include(character_patterns)),
]
