from django.urls import path

from story.loot import views

app_name = "loot"
urlpatterns = [path("<uuid:scenario_id>/<slug:key>/", views.hand_out, name="hand_out")]
