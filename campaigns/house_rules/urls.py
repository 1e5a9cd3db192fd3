from django.urls import path

from campaigns.house_rules import views

app_name = "house_rules"
urlpatterns = [
    path("", views.overview, name="overview"),
    path("reference/", views.reference, name="reference"),
    path("presets/<slug:name>/", views.choose_preset, name="preset"),
    path("options/<slug:name>/", views.change_option, name="option"),
    path("options/<slug:name>/effect/", views.preview_option, name="effect"),
]
