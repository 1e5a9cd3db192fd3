import os
from importlib import import_module

from django.core.asgi import get_asgi_application

from penuche.body_cap import with_body_cap

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "penuche.conf")
django_application = get_asgi_application()

try:
    # The streams' module uses models, which can't be imported until Django is set up.
    with_streams = import_module("campaigns.live.stream").with_streams
except ModuleNotFoundError:
    application = with_body_cap(django_application)
else:
    application = with_body_cap(with_streams(django_application))
