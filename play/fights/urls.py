from django.urls import URLPattern

app_name = "fights"
urlpatterns: list[URLPattern] = []
