from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("equipment", "0002_american_wording"),
    ]

    operations = [
        migrations.AlterField(
            model_name="inspectionentry",
            name="action",
            field=models.CharField(
                choices=[
                    ("measure", "measure"),
                    ("gauge", "gauge"),
                    ("eye", "eye"),
                    ("fault", "fault"),
                    ("again", "again"),
                    ("bench", "bench"),
                    ("unbench", "unbench"),
                    ("waive", "waive"),
                    ("shade", "shade"),
                    ("spot-check", "spot-check"),
                    ("accept", "accept"),
                    ("undo", "undo"),
                ],
                max_length=10,
            ),
        ),
    ]
