from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("league", "0004_american_wording"),
    ]

    operations = [
        migrations.AddField(
            model_name="accesslink",
            name="used_from",
            field=models.CharField(blank=True, db_default="", default="", max_length=64),
        ),
    ]
