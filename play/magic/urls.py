from django.urls import path

from play.magic import views
from play.magic.curses import views as curses
from play.magic.shamans import views as shamans
from play.magic.wizardry import views as wizardry

app_name = "magic"
urlpatterns = [
    path("", views.index, name="index"),
    path("petitions/<uuid:petition_id>/withdraw/", views.withdraw, name="withdraw"),
    path("petitions/<uuid:petition_id>/cast/", curses.cast, name="confirm_casting"),
    path("<uuid:character_id>/trance/ask/", shamans.ask_for_trance, name="ask_for_trance"),
    path("<uuid:character_id>/trance/", shamans.meditate, name="meditate"),
    path("<uuid:character_id>/trance/leave/", shamans.leave, name="leave_trance"),
    path("<uuid:character_id>/spell/", shamans.cast, name="spell"),
    path("<uuid:character_id>/energy/", curses.set_energy, name="energy"),
    path("<uuid:character_id>/homeworld/", wizardry.homeworld, name="homeworld"),
    path("<uuid:character_id>/device/", wizardry.device, name="device"),
    path("spells/", curses.build, name="build"),
    path("spells/cost/", curses.price_spell, name="price_spell"),
    path("spells/<uuid:spell_id>/", curses.build, name="rebuild"),
    path("spells/<uuid:spell_id>/remove/", curses.remove, name="remove_spell"),
    path("cast/", curses.cast, name="cast"),
    path("cast/cost/", curses.price_casting, name="price_casting"),
    path("curses/<uuid:curse_id>/end/", curses.end, name="end_curse"),
    path("curses/<uuid:curse_id>/break/", curses.break_magic, name="break_curse"),
    path("curses/<uuid:curse_id>/strain/", curses.strain, name="strain"),
    path("worlds/", wizardry.world, name="new_world"),
    path("worlds/<uuid:world_id>/", wizardry.world, name="world"),
    path("worlds/<uuid:world_id>/remove/", wizardry.remove_world, name="remove_world"),
]
