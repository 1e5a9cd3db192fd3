from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0001_initial")]

    operations = [migrations.RenameField(model_name="entry", old_name="stirred", new_name="invalidated")]
