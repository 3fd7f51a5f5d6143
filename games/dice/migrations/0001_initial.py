import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.dice.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Allowance",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("starter", models.CharField(max_length=64, unique=True)),
                ("ends_at", models.DateTimeField(db_index=True)),
                ("used", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="DiceGame",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("code", models.CharField(default=games.dice.models.new_code, max_length=16, unique=True)),
                (
                    "opponent",
                    models.CharField(
                        choices=[
                            ("computer", "The computer"),
                            ("one-device", "A friend on this device"),
                            ("two-devices", "A friend on another device"),
                        ],
                        max_length=16,
                    ),
                ),
                ("own_dice", models.BooleanField(default=False)),
                ("moves", models.JSONField(default=list)),
                ("home_score", models.PositiveSmallIntegerField(default=0)),
                ("away_score", models.PositiveSmallIntegerField(default=0)),
                ("over", models.BooleanField(default=False)),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("moved_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
            options={
                "ordering": ("-moved_at", "-pk"),
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("place", models.CharField(choices=[("home", "Red"), ("away", "Blue")], max_length=4)),
                ("taken", models.BooleanField(default=False)),
                ("name", models.CharField(blank=True, max_length=20)),
                ("key_hash", models.CharField(blank=True, db_index=True, max_length=64)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="dice.dicegame"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=games.dice.models.forget_player,
                        related_name="dice_seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "place"), name="dice_seat_once"),
                    models.UniqueConstraint(fields=("game", "user"), name="nobody_plays_dice_against_themselves"),
                ],
            },
        ),
    ]
