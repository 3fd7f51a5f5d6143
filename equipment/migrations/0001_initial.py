import django.db.models.functions.text
from django.db import migrations, models

import league.models.rosters


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Board",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=80)),
                ("maker", models.CharField(blank=True, max_length=80)),
                (
                    "width_in",
                    league.models.rosters.MeasurementField(
                        blank=True, decimal_places=6, max_digits=10, null=True, verbose_name="width"
                    ),
                ),
                (
                    "length_in",
                    league.models.rosters.MeasurementField(
                        blank=True, decimal_places=6, max_digits=10, null=True, verbose_name="length"
                    ),
                ),
                ("condition", models.CharField(blank=True, max_length=200)),
                ("version", models.PositiveIntegerField(default=1)),
                ("in_play", models.BooleanField(default=True)),
                ("out_of_play_reason", models.CharField(blank=True, max_length=500)),
            ],
            options={
                "ordering": (django.db.models.functions.text.Lower("name"), "pk"),
            },
        ),
    ]
