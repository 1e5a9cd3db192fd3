from django.urls import path

from play.sessions import views
from play.sessions.attendance import views as attendance
from play.sessions.feats import views as feats
from play.sessions.lending import views as lending

app_name = "sessions"
urlpatterns = [
    path("", views.session_list, name="list"),
    path("start/", views.start, name="start"),
    path("here/", attendance.take, name="attendance"),
    path("here/<uuid:character_id>/", attendance.mark, name="here"),
    path("lend/<uuid:character_id>/", lending.lend, name="lend"),
    path("lend/<uuid:character_id>/guest/", lending.lend_to_a_guest, name="lend_to_a_guest"),
    path("lend/<uuid:character_id>/back/", lending.give_back, name="give_back"),
    path("significant/<uuid:roll_id>/", feats.mark, name="mark"),
    path("feats/<uuid:feat_id>/drop/", feats.drop, name="drop"),
    path("<uuid:session_id>/", views.read, name="session"),
    path("<uuid:session_id>/wrap-up/", views.wrap_up, name="wrap_up"),
    path("<uuid:session_id>/keep/", feats.keep, name="keep"),
    path("<uuid:session_id>/end/", views.end, name="end"),
    path("<uuid:session_id>/reopen/", views.reopen, name="reopen"),
    path("<uuid:session_id>/rename/", views.rename, name="rename"),
    path("<uuid:session_id>/texts/<slug:purpose>/", views.write, name="write"),
]
