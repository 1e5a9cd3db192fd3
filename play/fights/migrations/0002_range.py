
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('fights', '0001_initial'),
    ]

    operations = [
        migrations.AddField(
            model_name='fight',
            name='range',
            field=models.SmallIntegerField(default=0),
        ),
    ]
