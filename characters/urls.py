from django.urls import include, path

from characters.cast import views as cast
from characters.effects import views as effects
from characters.gear import views as gear
from characters.notes import views as notes
from characters.pools import views as pools
from characters.sheet import views as sheet
from characters.things import views as things
from characters.traits import views as traits

of_a_character = [
    path("", sheet.sheet, name="sheet"),
    path("edit/", sheet.edit, name="edit"),
    path("head/", sheet.head, name="head"),
    path("portrait/", sheet.portrait, name="portrait"),
    path("portrait/remove/", sheet.remove_portrait, name="remove_portrait"),
    path("claim/", cast.claim, name="claim"),
    path("assign/", cast.assign, name="assign"),
    path("thing/", things.change, name="change_thing"),
    path("status/", cast.status, name="status"),
    path("numbers/", cast.numbers, name="numbers"),
    path("copy/", cast.copy, name="copy"),
    path("remove/", cast.remove, name="remove"),
    path("traits/<slug:kind>/", traits.add, name="add_trait"),
    path("aspects/refresh/", traits.refresh_aspects, name="refresh_aspects"),
    path("gear/", gear.add, name="add_gear"),
    path("pools/", pools.add, name="add_pool"),
    path("award/<slug:kind>/", pools.award, name="award"),
    path("effects/", effects.add, name="add_effect"),
    path("notes/", notes.add, name="add_note"),
]

app_name = "characters"
urlpatterns = [
    path("", sheet.mine, name="mine"),
    path("cast/", cast.cast, name="list"),
    path("new/", cast.new, name="new"),
    path("new-npc/", cast.new_npc, name="new_npc"),
    path("new-thing/", things.new, name="new_thing"),
    path("<uuid:character_id>/", include(of_a_character)),
    path("traits/<uuid:trait_id>/", traits.edit, name="trait"),
    path("traits/<uuid:trait_id>/tick/", traits.tick, name="tick"),
    path("traits/<uuid:trait_id>/remove/", traits.remove, name="remove_trait"),
    path("gear/", gear.add, name="add_to_stash"),
    path("gear/<uuid:gear_id>/", gear.edit, name="gear"),
    path("gear/<uuid:gear_id>/remove/", gear.remove, name="remove_gear"),
    path("award/<slug:kind>/", pools.award, name="award_party"),
    path("pools/<uuid:pool_id>/", pools.edit, name="pool"),
    path("pools/<uuid:pool_id>/adjust/", pools.adjust, name="adjust_pool"),
    path("pools/<uuid:pool_id>/refill/", pools.refill, name="refill_pool"),
    path("pools/<uuid:pool_id>/remove/", pools.remove, name="remove_pool"),
    path("effects/<uuid:effect_id>/end/", effects.end, name="end_effect"),
    path("notes/<uuid:note_id>/", notes.edit, name="note"),
    path("notes/<uuid:note_id>/text/", notes.write, name="write_note"),
    path("notes/<uuid:note_id>/remove/", notes.remove, name="remove_note"),
]
