from django.urls import URLPattern

app_name = "harm"
urlpatterns: list[URLPattern] = []
