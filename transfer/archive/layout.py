"""What an archive holds. A new table or column joins it by itself, unless it is left out here."""

from functools import cache

from django.apps import apps
from django.db import models

from campaigns.models import Campaign, CampaignRow, Entry, Row

FORMAT = "penuche-campaign"
VERSION = 1
MANIFEST = "manifest.json"
#: Rows are cut into files of about this size, so that neither side holds a whole table in memory.
PART_BYTES = 2**20

#: Tables and columns that are left out on purpose, each with its reason.
LEFT_OUT = {
    "campaigns.invite": "a credential",
    "stage.stagelink": "a credential",
    "plans.feed": "a credential",
    "webhooks.webhook": "a credential",
    "webhooks.post": "it belongs to a webhook",
    "campaigns.member.user": "accounts belong to the installation",
    "campaigns.campaign.counter": "the number of the last entry",
    "campaigns.campaign.deleted_at": "whoever imports a deleted campaign means to keep it",
    "campaigns.entry.changes": "an imported entry can't be undone",
    "campaigns.entry.undo_by": "an imported entry can't be undone",
    "rolls.consequence.changes": "what an imported roll led to can't be taken back",
    "rolls.consequence.context": "what an imported roll led to isn't decided again",
    "rolls.consequence.verdict": "what an imported roll led to isn't decided again",
    "campaigns.entry.request_key": "it guards against a retry of the moment",
    "campaigns.entry.invalidated": "it was for the pages that were open then",
    "campaigns.entry.told": "it was for the pages that were open then",
    "campaigns.entry.told_all": "it was for the pages that were open then",
}


@cache
def tables() -> dict[str, type[Row]]:
    found: dict[str, type[Row]] = {
        model._meta.label_lower: model
        for model in apps.get_models()
        if issubclass(model, CampaignRow) and not model.derived and not model._meta.proxy
    }
    kept = {label: model for label, model in found.items() if label not in LEFT_OUT}
    return {Campaign._meta.label_lower: Campaign, **kept, Entry._meta.label_lower: Entry}


@cache
def columns(model: type[Row]) -> dict[str, models.Field]:
    label = model._meta.label_lower
    return {
        field.name: field
        for field in model._meta.concrete_fields
        if field.name != "campaign" and f"{label}.{field.name}" not in LEFT_OUT
    }


def part_path(label: str, number: int) -> str:
    return f"rows/{label}/{number:05}.jsonl"


def picture_path(row_id: object) -> str:
    return f"pictures/{row_id}.webp"
