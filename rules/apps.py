from django.apps import AppConfig
from django.utils.translation import gettext

from rules import text


class RulesConfig(AppConfig):
    name = "rules"

    def ready(self) -> None:
        text.translate_with(gettext)
