from django.apps import AppConfig
from django.utils import translation

from rules import text


class RulesConfig(AppConfig):
    name = "rules"

    def ready(self) -> None:
        text.use(translation, translation.get_language)
