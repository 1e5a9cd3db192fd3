"""The order in which people expect names, on either database."""

from django.db.models import Func
from django.db.models.functions import Length


class Stem(Func):
    template = "LOWER(RTRIM(%(expressions)s, '0123456789'))"


#: Whatever the case, and with Wolf 2 before Wolf 10.
BY_NAME = (Stem("name"), Length("name"), "name", "created")
