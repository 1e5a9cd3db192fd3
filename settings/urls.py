from django.urls import path

from settings.founding import views as founding

app_name = "world"
urlpatterns = [
    path("campaigns/new/", founding.new_campaign, name="new_campaign"),
    path("campaigns/new/<slug:world>/", founding.start_sample, name="start_sample"),
]
