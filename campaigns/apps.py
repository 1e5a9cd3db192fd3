from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        # An app's `panels` fill slots on other pages; its `hooks` join lower apps' registries.
        autodiscover_modules("hooks", "panels")
