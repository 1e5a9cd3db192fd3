from django.urls import path

from play.clock import views
from play.clock.countdowns import views as countdowns
from play.clock.downtime import views as downtime
from play.clock.reminders import views as reminders

app_name = "clock"
urlpatterns = [
    path("advance/", views.advance, name="advance"),
    path("go-on/", views.go_on, name="go_on"),
    path("care/", views.care, name="care"),
    path("", views.game_time, name="game_time"),
    path("calendar/", views.calendar, name="calendar"),
    path("calendar/drop/", views.drop_calendar, name="drop_calendar"),
    path("countdowns/new/", countdowns.start, name="start_countdown"),
    path("countdowns/<uuid:countdown_id>/", countdowns.edit, name="edit_countdown"),
    path("countdowns/<uuid:countdown_id>/tick/", countdowns.tick, name="tick"),
    path("countdowns/<uuid:countdown_id>/remove/", countdowns.remove, name="remove_countdown"),
    path("reminders/new/", reminders.add, name="add_reminder"),
    path("reminders/<uuid:reminder_id>/", reminders.edit, name="edit_reminder"),
    path("reminders/<uuid:reminder_id>/remove/", reminders.remove, name="remove_reminder"),
    path("downtime/new/", downtime.plan, name="plan_downtime"),
    path("downtime/spend/", downtime.spend, name="spend_downtime"),
    path("downtime/<uuid:downtime_id>/answer/", downtime.answer, name="answer_downtime"),
    path("downtime/<uuid:downtime_id>/withdraw/", downtime.withdraw, name="withdraw_downtime"),
]
