from django.urls import include, path

from characters.building.views import approval, guide, scale

app_name = "building"

of_character = [
    path("", guide.step, name="review"),
    path("steps/<slug:name>/", guide.step, name="step"),
    path("pick/<slug:kind>/", guide.pick, name="pick"),
    path("invent/<slug:kind>/", guide.invent, name="invent"),
    path("traits/", guide.set_trait, name="set_trait"),
    path("traits/<uuid:trait_id>/", guide.revise, name="revise"),
    path("traits/<uuid:trait_id>/drop/", guide.drop, name="drop"),
    path("points/", guide.put_points, name="put_points"),
    path("trade/", guide.trade_points, name="trade_points"),
    path("gear/", guide.take_gear, name="take_gear"),
    path("kits/<uuid:kit_id>/", guide.take_kit, name="take_kit"),
    path("kits/leave/", guide.leave_kit, name="leave_kit"),
    path("size/", scale.resize, name="resize"),
    path("stamina/", scale.spend_stamina, name="spend_stamina"),
    path("submit/", approval.submit, name="submit"),
    path("approve/", approval.approve, name="approve"),
    path("send-back/", approval.send_back, name="send_back"),
    path("ask/", approval.ask, name="ask"),
    path("commit/", approval.ask, {"uncommitted": True}, name="commit"),
]

urlpatterns = [
    path("new/", guide.start, name="start"),
    path("scale/", scale.calculate, name="scale"),
    path("gear/<uuid:gear_id>/leave/", guide.leave_gear, name="leave_gear"),
    path("requests/<uuid:request_id>/grant/", approval.answer, {"granted": True}, name="grant"),
    path("requests/<uuid:request_id>/decline/", approval.answer, {"granted": False}, name="decline"),
    path("requests/<uuid:request_id>/withdraw/", approval.withdraw, name="withdraw"),
    path("<uuid:character_id>/", include(of_character)),
]
