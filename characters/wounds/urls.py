from django.urls import URLPattern

app_name = "wounds"
urlpatterns: list[URLPattern] = []
