from django.urls import path

from play.experience import views

app_name = "experience"
urlpatterns = [
    path("award/", views.award, name="award_party"),
    path("purchases/<uuid:purchase_id>/grant/", views.grant, name="grant"),
    path("purchases/<uuid:purchase_id>/drop/", views.drop, name="drop"),
    path("<uuid:character_id>/", views.account, name="account"),
    path("<uuid:character_id>/award/", views.award, name="award"),
    path("<uuid:character_id>/choose/", views.choose, name="choose"),
    path("<uuid:character_id>/advance/", views.advance, name="advance"),
    path("<uuid:character_id>/buy-ep/", views.buy_ep, name="buy_ep"),
    path("<uuid:character_id>/buy-point/", views.buy_point, name="buy_point"),
]
