from django.urls import path

from play.rolls.views import asking, changing, comparing, grid, real_dice, revealing, rolling, spending

app_name = "rolls"
urlpatterns = [
    path("trait/<uuid:trait_id>/", rolling.trait, name="trait"),
    path("named/<uuid:character_id>/", rolling.named, name="named"),
    path("box/", rolling.box, name="box"),
    path("panel/", rolling.panel, name="panel"),
    path("panel/odds/", rolling.panel_odds, name="panel_odds"),
    path("panel/<uuid:character_id>/", rolling.panel, name="panel"),
    path("panel/<uuid:character_id>/odds/", rolling.panel_odds, name="panel_odds"),
    path("real-dice/", real_dice.switch, name="real_dice"),
    path("odds/", comparing.odds, name="odds"),
    path("ask/", asking.ask, name="ask"),
    path("grid/", grid.compare, name="grid"),
    path("reaction/", asking.reaction, name="reaction"),
    path("owed/all/", asking.roll_all, name="roll_all"),
    path("owed/by/<uuid:character_id>/", asking.owed_by, name="owed_by"),
    path("owed/<uuid:owed_id>/", asking.owed, name="owed"),
    path("owed/<uuid:owed_id>/waive/", asking.waive, name="waive"),
    path("owed/<uuid:owed_id>/cancel/", asking.cancel, name="cancel"),
    path("points/award/", spending.award, name="award"),
    path("points/<uuid:character_id>/coincidence/", spending.coincidence, name="coincidence"),
    path("grace/award/", spending.award_grace, name="award_grace"),
    path("grace/spend/", spending.spend_grace, name="spend_grace"),
    path("<uuid:roll_id>/point/", spending.on_roll, name="spend"),
    path("<uuid:roll_id>/correct/", changing.correct, name="correct"),
    path("<uuid:roll_id>/important/", changing.mark_important, name="mark_important"),
    path("<uuid:roll_id>/reveal/", revealing.reveal, name="reveal"),
    path("<uuid:roll_id>/announce/", changing.announce, name="announce"),
    path("<uuid:roll_id>/ignore/", changing.ignore, name="ignore"),
    path("<uuid:roll_id>/reroll/", changing.reroll, name="reroll"),
    path("<uuid:roll_id>/allow-reroll/", changing.allow_reroll, name="allow_reroll"),
    path("<uuid:roll_id>/next-die/", changing.next_die, name="next_die"),
    path("<uuid:roll_id>/stop/", changing.stop, name="stop"),
]
