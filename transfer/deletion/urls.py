from django.urls import path

from transfer.deletion import views

app_name = "deletion"
urlpatterns = [
    path("account/delete/", views.delete_account, name="delete_account"),
    path("c/<uuid:campaign_id>/delete/", views.delete_campaign, name="delete_campaign"),
    path("c/<uuid:campaign_id>/restore/", views.restore_campaign, name="restore_campaign"),
]
