from django.urls import path
from django_eventstream.views import events

from benchmarks.site import baselines
from penuche import urls

# First, so that the baselines don't pay for passing Penuche's routes.
urlpatterns = [
    path("floor/", baselines.floor),
    path("relay/<channel>/", baselines.relay),
    path("relay/<channel>/stream/", events),
    *urls.urlpatterns,
]
