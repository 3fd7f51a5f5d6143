from decimal import Decimal

import django.core.validators
import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import league.models.rosters


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("league", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="EquipmentSettings",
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
                    "frequency",
                    models.CharField(
                        choices=[("season", "Once a season"), ("gameday", "On each gameday"), ("never", "Not at all")],
                        default="season",
                        max_length=8,
                        verbose_name="inspect teams",
                    ),
                ),
                (
                    "weight_g",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("4"),
                        max_digits=10,
                        null=True,
                        verbose_name="weight, with base",
                    ),
                ),
                (
                    "height_mm",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("39"),
                        max_digits=10,
                        null=True,
                        verbose_name="height",
                    ),
                ),
                (
                    "span_mm",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("36"),
                        max_digits=10,
                        null=True,
                        verbose_name="span",
                    ),
                ),
                (
                    "platform_length_mm",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("25"),
                        max_digits=10,
                        null=True,
                        verbose_name="platform length",
                    ),
                ),
                (
                    "platform_width_mm",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("16"),
                        max_digits=10,
                        null=True,
                        verbose_name="platform width",
                    ),
                ),
                (
                    "overhang_mm",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("8"),
                        max_digits=10,
                        null=True,
                        verbose_name="overhang",
                    ),
                ),
                (
                    "regular_strip_mm",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("0"),
                        max_digits=10,
                        null=True,
                        verbose_name="rubber strip on other figures",
                    ),
                ),
                (
                    "device_mm",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("51"),
                        max_digits=10,
                        null=True,
                        verbose_name="passing device",
                    ),
                ),
                (
                    "apex_mm",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("62"),
                        max_digits=10,
                        null=True,
                        verbose_name="release point",
                    ),
                ),
                (
                    "strip_mm",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("1"),
                        max_digits=10,
                        null=True,
                        verbose_name="rubber strip on a passer or kicker",
                    ),
                ),
                (
                    "regulars",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        default=60,
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(300)],
                        verbose_name="most regular figures",
                    ),
                ),
                (
                    "stationary_defenders",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        default=2,
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(300)],
                        verbose_name="most stationary defenders",
                    ),
                ),
                (
                    "stationary_quarterbacks",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        default=1,
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(300)],
                        verbose_name="most stationary quarterbacks",
                    ),
                ),
                (
                    "players_a_side",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        default=11,
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(300)],
                        verbose_name="warn if a side has fewer than",
                    ),
                ),
                (
                    "uniforms",
                    models.BooleanField(default=True, verbose_name="one dark uniform on offense, one light on defense"),
                ),
                (
                    "light_colours",
                    models.CharField(
                        blank=True,
                        default="white, light gray, yellow",
                        help_text="With commas between. Any other colour is dark, unless the inspector says otherwise.",
                        max_length=300,
                    ),
                ),
                (
                    "board_width_in",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("23"),
                        max_digits=10,
                        null=True,
                        verbose_name="least board width",
                    ),
                ),
                (
                    "board_length_in",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("47"),
                        max_digits=10,
                        null=True,
                        verbose_name="least board length",
                    ),
                ),
                (
                    "full_board_width_in",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("24"),
                        max_digits=10,
                        null=True,
                        verbose_name="note a board narrower than",
                    ),
                ),
                (
                    "full_board_length_in",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("48"),
                        max_digits=10,
                        null=True,
                        verbose_name="note a board shorter than",
                    ),
                ),
                (
                    "opening_in",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("4"),
                        max_digits=10,
                        null=True,
                        verbose_name="opening or target width",
                    ),
                ),
                (
                    "opening_tolerance_in",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("0.0625"),
                        max_digits=10,
                        null=True,
                        verbose_name="opening may be narrow by",
                    ),
                ),
                (
                    "crossbar_in",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("1.875"),
                        max_digits=10,
                        null=True,
                        verbose_name="top of crossbar",
                    ),
                ),
                (
                    "crossbar_tolerance_in",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("0.0625"),
                        max_digits=10,
                        null=True,
                        verbose_name="crossbar may be off by",
                    ),
                ),
                (
                    "uprights_in",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("18"),
                        max_digits=10,
                        null=True,
                        verbose_name="least height of uprights",
                    ),
                ),
                (
                    "tall_uprights_in",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("24"),
                        max_digits=10,
                        null=True,
                        verbose_name="note uprights taller than",
                    ),
                ),
                (
                    "ball_length_mm",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("10"),
                        max_digits=10,
                        null=True,
                        verbose_name="ball length",
                    ),
                ),
                (
                    "ball_width_mm",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("6"),
                        max_digits=10,
                        null=True,
                        verbose_name="ball width",
                    ),
                ),
                (
                    "ball_height_mm",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("6"),
                        max_digits=10,
                        null=True,
                        verbose_name="ball height",
                    ),
                ),
                (
                    "short_stick_in",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("2"),
                        max_digits=10,
                        null=True,
                        verbose_name="short passing stick",
                    ),
                ),
                (
                    "middle_stick_in",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("4"),
                        max_digits=10,
                        null=True,
                        verbose_name="middle passing stick",
                    ),
                ),
                (
                    "long_stick_in",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("6"),
                        max_digits=10,
                        null=True,
                        verbose_name="long passing stick",
                    ),
                ),
                (
                    "measuring_stick_in",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("10"),
                        max_digits=10,
                        null=True,
                        verbose_name="measuring stick",
                    ),
                ),
                (
                    "stick_mark_in",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("5"),
                        max_digits=10,
                        null=True,
                        verbose_name="mark on the measuring stick",
                    ),
                ),
                (
                    "stick_tolerance_in",
                    league.models.rosters.MeasurementField(
                        blank=True,
                        decimal_places=6,
                        default=Decimal("0"),
                        max_digits=10,
                        null=True,
                        verbose_name="a stick may be off by",
                    ),
                ),
                (
                    "skipped_checks",
                    models.JSONField(blank=True, default=list, verbose_name="checks by eye to leave out"),
                ),
            ],
            options={
                "verbose_name": "equipment settings",
            },
        ),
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
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="boards", to="league.league"
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="boards",
                        to="league.coach",
                    ),
                ),
            ],
            options={
                "ordering": (django.db.models.functions.text.Lower("name"), "pk"),
            },
        ),
        migrations.CreateModel(
            name="Inspection",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("judged_by", models.JSONField()),
                ("presented", models.JSONField(default=list)),
                ("summary", models.JSONField(default=dict)),
                ("roster_stamp", models.CharField(blank=True, max_length=64)),
                (
                    "gameday",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="inspections",
                        to="league.gameday",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="inspections", to="league.team"
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="InspectionEntry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.UUIDField(unique=True)),
                (
                    "action",
                    models.CharField(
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
                            ("undo", "undo"),
                        ],
                        max_length=10,
                    ),
                ),
                ("figures", models.JSONField(default=list)),
                ("subject", models.CharField(blank=True, max_length=500)),
                (
                    "value",
                    league.models.rosters.MeasurementField(blank=True, decimal_places=6, max_digits=10, null=True),
                ),
                ("note", models.CharField(blank=True, max_length=500)),
                ("made_at", models.DateTimeField()),
                (
                    "inspection",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entries", to="equipment.inspection"
                    ),
                ),
                (
                    "inspector",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "inspection entries",
                "ordering": ("made_at", "pk"),
            },
        ),
        migrations.CreateModel(
            name="SafetyReport",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("reason", models.CharField(max_length=500)),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("open", "Waiting for the committee"),
                            ("taken-out", "Taken out of play"),
                            ("cleared", "Cleared"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                ("answer", models.CharField(blank=True, max_length=500)),
                (
                    "board",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="safety_reports", to="equipment.board"
                    ),
                ),
                (
                    "reporter",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("-pk",),
            },
        ),
        migrations.CreateModel(
            name="KitCheck",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "item",
                    models.CharField(
                        choices=[("ball", "Ball"), ("posts", "Goal posts"), ("sticks", "Sticks"), ("board", "Board")],
                        max_length=6,
                    ),
                ),
                ("board_version", models.PositiveIntegerField(null=True)),
                ("brought", models.BooleanField()),
                ("readings", models.JSONField(default=dict)),
                ("fits_gauge", models.BooleanField()),
                ("looked_over", models.BooleanField()),
                ("faults", models.JSONField(default=list)),
                ("waiver", models.CharField(blank=True, max_length=500)),
                ("judged_by", models.JSONField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "board",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="checks",
                        to="equipment.board",
                    ),
                ),
                (
                    "gameday",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="kit_checks",
                        to="league.gameday",
                    ),
                ),
                (
                    "inspector",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="kit_checks", to="league.season"
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="kit_checks",
                        to="league.team",
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("board__isnull", True), ("team__isnull", False)),
                            models.Q(("board__isnull", False), ("team__isnull", True)),
                            _connector="OR",
                        ),
                        name="kit_check_of_a_team_or_a_board",
                    )
                ],
            },
        ),
    ]
