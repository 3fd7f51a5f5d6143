import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import standings.models.settings


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0001_initial"),
        ("league", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Closing",
            fields=[
                (
                    "championship",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="closing",
                        serialize=False,
                        to="games.championship",
                    ),
                ),
                ("qualifiers", models.PositiveSmallIntegerField()),
                ("table_seeds", models.JSONField(default=list)),
                ("by_hand", models.BooleanField(default=False)),
                ("in_question", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="StandingsSettings",
            fields=[
                (
                    "season",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="%(class)s",
                        serialize=False,
                        to="league.season",
                    ),
                ),
                (
                    "qualifiers",
                    models.PositiveSmallIntegerField(
                        default=4,
                        help_text="How many play in the championship. The table draws its cut line under them.",
                        validators=[
                            django.core.validators.MinValueValidator(2),
                            django.core.validators.MaxValueValidator(64),
                        ],
                        verbose_name="teams that qualify",
                    ),
                ),
                (
                    "win_points",
                    models.SmallIntegerField(
                        default=3,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="points for a win",
                    ),
                ),
                (
                    "tie_points",
                    models.SmallIntegerField(
                        default=2,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="points for a tie",
                    ),
                ),
                (
                    "loss_points",
                    models.SmallIntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="points for a loss",
                    ),
                ),
                (
                    "forfeit_win_points",
                    models.SmallIntegerField(
                        default=3,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="points for a win by forfeit",
                    ),
                ),
                (
                    "forfeit_loss_points",
                    models.SmallIntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="points for a loss by forfeit",
                    ),
                ),
                (
                    "double_forfeit_points",
                    models.SmallIntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="points each for a double forfeit",
                    ),
                ),
                (
                    "bye_points",
                    models.SmallIntegerField(
                        default=0,
                        help_text="Also for a round against a guest, unless made up.",
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="points for a bye",
                    ),
                ),
                (
                    "tap_out_penalty",
                    models.SmallIntegerField(
                        default=-1,
                        help_text="For a trailing coach who quits early: a negative number, or 0 for no penalty.",
                        validators=[
                            django.core.validators.MinValueValidator(-99),
                            django.core.validators.MaxValueValidator(0),
                        ],
                        verbose_name="tap-out penalty",
                    ),
                ),
                (
                    "tap_out_replaces_loss",
                    models.BooleanField(
                        default=False,
                        help_text="Otherwise the coach gets both.",
                        verbose_name="the penalty replaces the points for the loss",
                    ),
                ),
                (
                    "tap_out_seconds",
                    models.PositiveSmallIntegerField(
                        default=300,
                        help_text="A quit with this much game time left, or more, draws the penalty. 0 penalises any quit.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10800),
                        ],
                        verbose_name="tap-out cut-off in seconds",
                    ),
                ),
                (
                    "tie_breakers",
                    models.JSONField(
                        blank=True, default=standings.models.settings.handbook_tie_breakers, verbose_name="tie-breakers"
                    ),
                ),
            ],
            options={
                "verbose_name": "standings settings",
            },
        ),
        migrations.CreateModel(
            name="StoredTable",
            fields=[
                (
                    "season",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="stored_table",
                        serialize=False,
                        to="league.season",
                    ),
                ),
                ("revision", models.PositiveBigIntegerField()),
                ("edition", models.CharField(max_length=100)),
                ("body", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="Draw",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("order", models.JSONField()),
                ("points", models.IntegerField()),
                (
                    "method",
                    models.CharField(
                        choices=[
                            ("random", "Drawn at random by Buzzboard"),
                            ("draw", "Drawn by the committee"),
                            ("decision", "Decided by the committee"),
                        ],
                        max_length=16,
                    ),
                ),
                ("note", models.CharField(blank=True, max_length=200)),
                ("made_on", models.DateField()),
                (
                    "season",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="draws", to="league.season"
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="StandDown",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "closing",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="stand_downs", to="standings.closing"
                    ),
                ),
                (
                    "team",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="stand_down", to="league.team"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Adjustment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "points",
                    models.SmallIntegerField(
                        help_text="A whole number. A negative one takes points away.",
                        validators=[
                            django.core.validators.MinValueValidator(-9999),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                    ),
                ),
                ("reason", models.CharField(help_text="Everyone can read this, beside the table.", max_length=200)),
                ("made_on", models.DateField()),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="adjustments", to="league.team"
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("points", 0), _negated=True), name="an_adjustment_adjusts"
                    )
                ],
            },
        ),
    ]
