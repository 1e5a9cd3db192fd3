from django.urls import include, path

from play.fights.views import combatants, fights, rounds, wounds

app_name = "fights"

of_a_fight = [
    path("", fights.show, name="show"),
    path("settings/", fights.settings, name="settings"),
    path("add/", fights.add, name="add"),
    path("join/<uuid:character_id>/", fights.join, name="join"),
    path("discard/", fights.discard, name="discard"),
    path("forecast/", fights.forecast, name="forecast"),
    path("start/", rounds.start, name="start"),
    path("end/", rounds.end, name="end"),
    path("advance/", rounds.advance, name="advance"),
    path("roll/", rounds.roll_rest, name="roll_rest"),
    path("rework/", rounds.rework, name="rework"),
    path("initiative/", rounds.initiative, name="initiative"),
    path("range/", rounds.set_range, name="range"),
    path("segment/", rounds.segment, name="segment"),
    path("narrate/", rounds.narrate, name="narrate"),
    path("accept/", wounds.accept_all, name="accept_all"),
    path("hurt/", wounds.hurt, name="hurt"),
]
of_a_combatant = [
    path("orders/", combatants.orders, name="orders"),
    path("roll/", combatants.roll, name="roll"),
    path("turn/", combatants.turn, name="turn"),
    path("skip/", combatants.skip, name="skip"),
    path("flee/", combatants.flee, name="flee"),
    path("return/", combatants.flee, {"back": True}, name="return"),
    path("reveal/", combatants.reveal, name="reveal"),
    path("place/", combatants.place, name="place"),
    path("remove/", combatants.remove, name="remove"),
]
of_a_strike = [
    path("accept/", wounds.accept, name="accept"),
    path("drop/", wounds.drop, name="drop"),
    path("change/", wounds.change, name="change"),
    path("locate/", wounds.locate, name="locate"),
    path("location-dice/", wounds.location_dice, name="location_dice"),
]
urlpatterns = [
    path("", fights.index, name="index"),
    path("new/", fights.new, name="new"),
    path("moves/<uuid:character_id>/", fights.sheet_moves, name="sheet_moves"),
    path("<uuid:fight_id>/", include(of_a_fight)),
    path("combatants/<uuid:combatant_id>/", include(of_a_combatant)),
    path("strikes/<uuid:strike_id>/", include(of_a_strike)),
]
