import os
from importlib import import_module

import django

from penuche.server.body_cap import with_body_cap
from penuche.server.handler import PooledHandler
from penuche.server.lifespan import with_lifespan

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "penuche.conf")
django.setup(set_prefix=False)

# The streams' module uses models, so it can't be imported until Django is set up.
stream = import_module("campaigns.live.stream")

application = with_lifespan(with_body_cap(stream.with_streams(PooledHandler())), before_stop=stream.close_all)
