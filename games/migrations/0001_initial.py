import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Bye",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("regular", "regular"),
                            ("championship", "championship"),
                            ("exhibition", "exhibition"),
                        ],
                        default="regular",
                        max_length=16,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("scheduled", "Not played yet"),
                            ("pending", "Pending"),
                            ("disputed", "Disputed"),
                            ("referred", "With the committee"),
                            ("confirmed", "Final"),
                        ],
                        default="scheduled",
                        max_length=16,
                    ),
                ),
                ("table", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("wave", models.PositiveSmallIntegerField(default=1)),
                ("version", models.PositiveIntegerField(default=1)),
            ],
        ),
        migrations.CreateModel(
            name="ImportBatch",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
            ],
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("home_score", models.PositiveSmallIntegerField(null=True)),
                ("away_score", models.PositiveSmallIntegerField(null=True)),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("played", "played"),
                            ("overtime", "overtime"),
                            ("overtime-yards", "overtime-yards"),
                            ("tap-out", "tap-out"),
                            ("excused", "excused"),
                            ("home-forfeit", "home-forfeit"),
                            ("away-forfeit", "away-forfeit"),
                            ("double-forfeit", "double-forfeit"),
                            ("void", "void"),
                            ("no-show", "no-show"),
                            ("quit", "quit"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "stopped_by",
                    models.CharField(blank=True, choices=[("home", "home"), ("away", "away")], max_length=4),
                ),
                ("seconds_left", models.PositiveSmallIntegerField(null=True)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("place", models.CharField(choices=[("home", "home"), ("away", "away")], max_length=4)),
                ("is_current", models.BooleanField(default=True)),
                ("note", models.CharField(blank=True, max_length=300)),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("home_score", models.PositiveSmallIntegerField(null=True)),
                ("away_score", models.PositiveSmallIntegerField(null=True)),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("played", "played"),
                            ("overtime", "overtime"),
                            ("overtime-yards", "overtime-yards"),
                            ("tap-out", "tap-out"),
                            ("excused", "excused"),
                            ("home-forfeit", "home-forfeit"),
                            ("away-forfeit", "away-forfeit"),
                            ("double-forfeit", "double-forfeit"),
                            ("void", "void"),
                            ("no-show", "no-show"),
                            ("quit", "quit"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "stopped_by",
                    models.CharField(blank=True, choices=[("home", "home"), ("away", "away")], max_length=4),
                ),
                ("seconds_left", models.PositiveSmallIntegerField(null=True)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("agreed", "Agreed by both coaches"),
                            ("trusted", "Reported by one coach"),
                            ("committee", "Recorded by the committee"),
                            ("import", "Imported from a file"),
                        ],
                        max_length=16,
                    ),
                ),
                ("reason", models.CharField(blank=True, max_length=500)),
                ("in_own_game", models.BooleanField(default=False)),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("started_at", models.DateTimeField(blank=True, null=True)),
            ],
            options={
                "ordering": ("number",),
            },
        ),
    ]
