"""The rate limiter's table moves here from Football Dice, with its rows."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("league", "0002_emails_and_writes"), ("dice", "0002_allowance_moves")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Allowance",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("starter", models.CharField(max_length=64, unique=True)),
                        ("ends_at", models.DateTimeField(db_index=True)),
                        ("used", models.PositiveIntegerField(default=0)),
                    ],
                )
            ]
        ),
        migrations.RenameField("Allowance", "starter", "key"),
    ]
