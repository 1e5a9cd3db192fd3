from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class TrayConfig(AppConfig):
    name = "campaigns.tray"

    def ready(self) -> None:
        autodiscover_modules("tray")
