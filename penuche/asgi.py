import os

import django
from django.utils.module_loading import import_string

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "penuche.conf")
django.setup(set_prefix=False)

# Its layers use models, so they can't be imported until Django is set up.
application = import_string("penuche.server.application.application")
