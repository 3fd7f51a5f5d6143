import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import buzzboard.jobs.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("league", "0002_emails_and_writes"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Job",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("token", models.CharField(default=buzzboard.jobs.models.new_token, max_length=32, unique=True)),
                (
                    "queue",
                    models.CharField(
                        choices=[("imports", "Imports"), ("downloads", "Downloads"), ("backups", "Backups")],
                        max_length=16,
                    ),
                ),
                ("title", models.CharField(max_length=200)),
                (
                    "needs",
                    models.CharField(
                        blank=True,
                        choices=[("coach", "Coach"), ("committee", "Committee"), ("commissioner", "Commissioner")],
                        max_length=16,
                    ),
                ),
                ("key", models.CharField(db_index=True, max_length=64)),
                ("stamp", models.CharField(blank=True, max_length=100)),
                ("asked_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("request", models.JSONField()),
                ("request_body", models.BinaryField()),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                        ],
                        db_index=True,
                        default="waiting",
                        max_length=8,
                    ),
                ),
                ("tries", models.PositiveSmallIntegerField(default=0)),
                ("step", models.CharField(default="Waiting for its turn", max_length=200)),
                ("percent", models.PositiveSmallIntegerField(default=0)),
                ("answer", models.JSONField(default=dict)),
                ("answer_body", models.BinaryField(default=b"")),
                ("was_seen", models.BooleanField(default=False)),
                (
                    "league",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="jobs", to="league.league"
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="jobs", to="league.season"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("state", "waiting")), fields=("key",), name="a_job_waits_once"
                    )
                ],
            },
        ),
    ]
