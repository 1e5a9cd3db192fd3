from django.urls import path

from campaigns.tray import views

app_name = "tray"
urlpatterns = [
    path("", views.show, name="show"),
    path("<uuid:row_id>/dismiss/", views.dismiss, name="dismiss"),
    path("<uuid:row_id>/open/", views.open_item, name="open"),
]
