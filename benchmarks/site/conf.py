"""Penuche's own settings, with the baselines added."""

from penuche import conf
from penuche.conf import *  # noqa: F403

ROOT_URLCONF = "benchmarks.site.urls"
INSTALLED_APPS = [*conf.INSTALLED_APPS, "django_eventstream"]
MIDDLEWARE = ["benchmarks.site.counting.count_queries", *conf.MIDDLEWARE]

EVENTSTREAM_STORAGE_CLASS = "django_eventstream.storage.DjangoModelStorage"
EVENTSTREAM_CHANNELMANAGER_CLASS = "benchmarks.site.baselines.Channels"
