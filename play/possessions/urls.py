from django.urls import path

from play.possessions import views

app_name = "possessions"
urlpatterns = [
    path("", views.stash, name="stash"),
    path("take/", views.hand_over, name="take"),
    path("give/<uuid:character_id>/", views.hand_over, name="give"),
    path("split/<uuid:pool_id>/", views.split, name="split"),
    path("ledger.csv", views.download, name="download"),
    path("lines/", views.record, name="record"),
    path("lines/<uuid:line_id>/", views.correct, name="correct"),
    path("lines/<uuid:line_id>/strike/", views.strike, name="strike"),
    path("payments/", views.add_payment, name="add_payment"),
    path("payments/<uuid:payment_id>/", views.edit_payment, name="payment"),
    path("payments/<uuid:payment_id>/stop/", views.stop_payment, name="stop_payment"),
]
