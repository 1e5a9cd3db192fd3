from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules, import_string


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        # An app's `panels` fill slots on other pages; its `hooks` plug in to lower apps.
        autodiscover_modules("hooks", "panels")
        import_string("campaigns.panels.check_slots")()
