import os
from importlib import import_module

from django.core.asgi import get_asgi_application

from penuche.server.body_cap import with_body_cap
from penuche.server.lifespan import with_lifespan

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "penuche.conf")
django_application = get_asgi_application()

# The streams' module uses models, so it can't be imported until Django is set up.
stream = import_module("campaigns.live.stream")

application = with_lifespan(
    with_body_cap(stream.with_streams(django_application)), before_stop=stream.close_all
)
