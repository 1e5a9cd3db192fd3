from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("fights", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="fight",
            name="missed_on",
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="fight",
            name="waits_for_initiative",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="strike",
            name="location_dice",
            field=models.SmallIntegerField(blank=True, null=True),
        ),
    ]
