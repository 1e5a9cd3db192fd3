from django.urls import path

from transfer.webhooks import views
from transfer.webhooks.models import Kind

app_name = "webhooks"
urlpatterns = [
    path("", views.webhook_list, name="list"),
    path("discord/", views.add, {"kind": Kind.DISCORD}, name="add_discord"),
    path("json/", views.add, {"kind": Kind.JSON}, name="add_json"),
    path("<uuid:webhook_id>/", views.change, name="change"),
    path("<uuid:webhook_id>/test/", views.send_test, name="test"),
    path("<uuid:webhook_id>/remove/", views.remove, name="remove"),
]
