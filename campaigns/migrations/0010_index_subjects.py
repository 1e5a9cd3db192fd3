import re
from typing import Any

from django.db import migrations

ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
STRETCH = 2000


def index(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    Campaign, Entry, Subject = (apps.get_model("campaigns", name) for name in ("Campaign", "Entry", "Subject"))
    for campaign_id in list(Campaign.objects.using(database).values_list("pk", flat=True)):
        log = Entry.objects.using(database).filter(campaign=campaign_id).order_by("number")
        last = 0
        while entries := list(log.filter(number__gt=last).values_list("number", "subjects")[:STRETCH]):
            Subject.objects.using(database).bulk_create(
                (
                    Subject(campaign_id=campaign_id, row=row_id, number=number)
                    for number, subjects in entries
                    for row_id in set(ID.findall(subjects))
                ),
                batch_size=500,
            )
            last = entries[-1][0]


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0009_subjects")]

    operations = [migrations.RunPython(index, migrations.RunPython.noop)]
