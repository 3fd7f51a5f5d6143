from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="importbatch",
            name="last_report",
            field=models.PositiveBigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="importbatch",
            name="last_result",
            field=models.PositiveBigIntegerField(null=True),
        ),
    ]
