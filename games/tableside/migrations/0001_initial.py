import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0001_initial"),
        ("league", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="ClockSettings",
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
                    "half_minutes",
                    models.PositiveSmallIntegerField(
                        default=30,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(120),
                        ],
                        verbose_name="minutes in a half",
                    ),
                ),
                (
                    "timeouts_per_half",
                    models.PositiveSmallIntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(9),
                        ],
                        verbose_name="timeouts for each side in a half",
                    ),
                ),
                (
                    "timeout_seconds",
                    models.PositiveSmallIntegerField(
                        default=60,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="seconds in a timeout",
                    ),
                ),
                (
                    "offense_setup_seconds",
                    models.PositiveSmallIntegerField(
                        default=40,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="offense's set-up",
                    ),
                ),
                (
                    "new_offense_seconds",
                    models.PositiveSmallIntegerField(
                        default=60,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="offense's set-up after a change of possession",
                    ),
                ),
                (
                    "defense_setup_seconds",
                    models.PositiveSmallIntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="defense's set-up",
                    ),
                ),
                (
                    "offense_audible_seconds",
                    models.PositiveSmallIntegerField(
                        default=6,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="offense's audibles",
                    ),
                ),
                (
                    "defense_audible_seconds",
                    models.PositiveSmallIntegerField(
                        default=6,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="defense's audibles",
                    ),
                ),
                (
                    "pass_seconds",
                    models.PositiveSmallIntegerField(
                        default=20,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="pass, with the receiver's pivot",
                    ),
                ),
                (
                    "after_catch_seconds",
                    models.PositiveSmallIntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="defense, after a catch",
                    ),
                ),
                (
                    "interception_blockers_seconds",
                    models.PositiveSmallIntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="blockers, after an interception",
                    ),
                ),
                (
                    "interceptor_seconds",
                    models.PositiveSmallIntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="the interceptor",
                    ),
                ),
                (
                    "interception_tacklers_seconds",
                    models.PositiveSmallIntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="the side that threw it",
                    ),
                ),
                (
                    "field_goal_call_seconds",
                    models.PositiveSmallIntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="calling a field goal",
                    ),
                ),
                (
                    "field_goal_kick_seconds",
                    models.PositiveSmallIntegerField(
                        default=20,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="kicking a field goal",
                    ),
                ),
                (
                    "hang_time_seconds",
                    models.PositiveSmallIntegerField(
                        default=3,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="kickoff: hang time",
                    ),
                ),
                (
                    "kickoff_receivers_seconds",
                    models.PositiveSmallIntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="kickoff: receivers",
                    ),
                ),
                (
                    "kickoff_kickers_seconds",
                    models.PositiveSmallIntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="kickoff: kickers",
                    ),
                ),
                (
                    "onside_aim_seconds",
                    models.PositiveSmallIntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="onside kick: kickers aim",
                    ),
                ),
                (
                    "onside_receivers_seconds",
                    models.PositiveSmallIntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="onside kick: receivers aim",
                    ),
                ),
                (
                    "onside_run_seconds",
                    models.PositiveSmallIntegerField(
                        default=3,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="onside kick: the board runs",
                    ),
                ),
            ],
            options={
                "verbose_name": "clock settings",
            },
        ),
        migrations.CreateModel(
            name="Scorebook",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="scorebook",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("timing", models.JSONField(default=dict)),
                ("needs_winner", models.BooleanField(default=False)),
                ("phone", models.CharField(blank=True, max_length=64)),
                ("keeper_place", models.CharField(blank=True, max_length=4)),
                ("handed_over", models.BooleanField(default=False)),
                ("turn", models.PositiveIntegerField(default=0)),
                ("version", models.PositiveIntegerField(default=0)),
                ("tapped_at", models.DateTimeField(db_index=True, null=True)),
                ("is_empty", models.BooleanField(default=True)),
                ("phase", models.CharField(default="regulation", max_length=16)),
                ("half", models.PositiveSmallIntegerField(default=1)),
                ("home", models.PositiveSmallIntegerField(default=0)),
                ("away", models.PositiveSmallIntegerField(default=0)),
                ("clock", models.JSONField(default=dict)),
                (
                    "away_team",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="league.team"
                    ),
                ),
                (
                    "home_team",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="league.team"
                    ),
                ),
                (
                    "keeper",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Tap",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=64)),
                ("kind", models.CharField(max_length=16)),
                ("at", models.BigIntegerField()),
                ("side", models.CharField(blank=True, max_length=4)),
                ("seconds", models.PositiveSmallIntegerField(null=True)),
                ("result", models.CharField(blank=True, max_length=24)),
                ("yards", models.SmallIntegerField(null=True)),
                ("target", models.CharField(blank=True, max_length=64)),
                ("refusal", models.TextField(blank=True)),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "scorebook",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="taps", to="tableside.scorebook"
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
                "constraints": [models.UniqueConstraint(fields=("scorebook", "key"), name="a_tap_arrives_once")],
            },
        ),
    ]
