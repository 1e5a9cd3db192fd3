from django.urls import path

from play.messages import views

app_name = "messages"
urlpatterns = [
    path("table/say/", views.say, name="say"),
    path("whispers/<uuid:whisper_id>/reply/", views.reply, name="reply"),
]
