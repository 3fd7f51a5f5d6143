import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("equipment", "0001_initial"),
        ("league", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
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
                (
                    "board",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="games",
                        to="equipment.board",
                    ),
                ),
                (
                    "gameday",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="games",
                        to="league.gameday",
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="games", to="league.season"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ChampionshipSettings",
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
                    "reseed",
                    models.BooleanField(
                        default=False,
                        help_text="The highest seed left meets the lowest. Otherwise winners follow the lines of the bracket.",
                        verbose_name="reseed each round",
                    ),
                ),
                (
                    "third_place",
                    models.BooleanField(
                        default=False,
                        help_text="The beaten semi-finalists meet. Otherwise they share third place.",
                        verbose_name="play a third-place game",
                    ),
                ),
            ],
            options={
                "verbose_name": "championship settings",
            },
        ),
        migrations.CreateModel(
            name="PairingSettings",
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
                    "usual_method",
                    models.CharField(
                        choices=[("location", "By location"), ("draw", "By draw")],
                        default="location",
                        help_text="The desk offers this first. The committee can choose another on any gameday.",
                        max_length=8,
                        verbose_name="usual way to pair",
                    ),
                ),
                (
                    "far_apart",
                    models.BooleanField(
                        default=False,
                        help_text="Neighbours can meet on another day. Left off, those who live nearest each other are paired.",
                        verbose_name="by location, pair coaches who live far apart",
                    ),
                ),
                (
                    "home_brings",
                    models.CharField(
                        blank=True,
                        default="goal posts to fit the board, a ten-yard chain and markers",
                        help_text="Shown with the pairings, on score slips and in the mail.",
                        max_length=200,
                        verbose_name="the home coach brings",
                    ),
                ),
            ],
            options={
                "verbose_name": "pairing settings",
            },
        ),
        migrations.CreateModel(
            name="ScoreSettings",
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
                    "trust_first_report",
                    models.BooleanField(
                        default=False,
                        help_text="A score counts as soon as one coach sends it. If the opponent sends another, it becomes a dispute.",
                        verbose_name="trust the first report",
                    ),
                ),
                (
                    "game_cap",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="Left empty, every game counts. Otherwise only a coach's first games do, so extra ones buy no seed.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="games that count for each coach",
                    ),
                ),
            ],
            options={
                "verbose_name": "score settings",
            },
        ),
        migrations.CreateModel(
            name="Championship",
            fields=[
                (
                    "season",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="championship",
                        serialize=False,
                        to="league.season",
                    ),
                ),
                ("closed_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("title_reason", models.CharField(blank=True, max_length=500)),
                (
                    "awarded_to",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="awarded_titles",
                        to="league.team",
                    ),
                ),
                (
                    "board",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="championships",
                        to="equipment.board",
                        verbose_name="championship board",
                    ),
                ),
                (
                    "gameday",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="championships",
                        to="league.gameday",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Draft",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("round_numbers", models.JSONField(default=list)),
                (
                    "paired_by",
                    models.CharField(
                        choices=[("location", "By location"), ("draw", "By draw"), ("hand", "By hand")], max_length=8
                    ),
                ),
                ("seed", models.PositiveIntegerField()),
                ("is_afresh", models.BooleanField(default=False)),
                (
                    "gameday",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="draft", to="league.gameday"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DraftPair",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("round_number", models.PositiveSmallIntegerField()),
                ("table", models.PositiveSmallIntegerField(null=True)),
                ("wave", models.PositiveSmallIntegerField(default=1)),
                ("is_pinned", models.BooleanField(default=False)),
                (
                    "away",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="league.team"
                    ),
                ),
                (
                    "board",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="equipment.board"
                    ),
                ),
                (
                    "draft",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="pairs", to="games.draft"
                    ),
                ),
                (
                    "home",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="league.team"),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="ImportBatch",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[("results", "Results"), ("coaches", "Coaches and teams")],
                        default="results",
                        max_length=8,
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("added", models.PositiveIntegerField(default=0)),
                ("changed", models.PositiveIntegerField(default=0)),
                ("undone_at", models.DateTimeField(blank=True, null=True)),
                ("made_teams", models.JSONField(default=list)),
                ("made_coaches", models.JSONField(default=list)),
                ("made_gamedays", models.JSONField(default=list)),
                ("names", models.JSONField(default=dict)),
                ("edits", models.JSONField(default=list)),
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
                    "season",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="import_batches", to="league.season"
                    ),
                ),
            ],
            options={
                "ordering": ("-pk",),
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
                (
                    "batch",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="results",
                        to="games.importbatch",
                    ),
                ),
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
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="results", to="games.game"
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.AddField(
            model_name="game",
            name="result",
            field=models.OneToOneField(
                blank=True, null=True, on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="games.result"
            ),
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("started_at", models.DateTimeField(blank=True, null=True)),
                (
                    "paired_by",
                    models.CharField(
                        blank=True,
                        choices=[("location", "By location"), ("draw", "By draw"), ("hand", "By hand")],
                        max_length=8,
                    ),
                ),
                ("seed", models.PositiveIntegerField(blank=True, null=True)),
                ("is_amended", models.BooleanField(default=False)),
                (
                    "gameday",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="rounds", to="league.gameday"
                    ),
                ),
            ],
            options={
                "ordering": ("number",),
            },
        ),
        migrations.AddField(
            model_name="game",
            name="round",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="games",
                to="games.round",
            ),
        ),
        migrations.CreateModel(
            name="Bye",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("against_guest", models.BooleanField(default=False)),
                (
                    "made_up_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="made_up_byes",
                        to="games.game",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="byes", to="league.team"
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="byes", to="games.round"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seed",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("place", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "championship",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seeds", to="games.championship"
                    ),
                ),
                (
                    "team",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seed", to="league.team"
                    ),
                ),
            ],
            options={
                "ordering": ("number",),
            },
        ),
        migrations.CreateModel(
            name="SeedNote",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("text", models.TextField()),
                ("reason", models.CharField(blank=True, max_length=500)),
                (
                    "championship",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="notes", to="games.championship"
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="Side",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("place", models.CharField(choices=[("home", "home"), ("away", "away")], max_length=4)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="sides", to="games.game"
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="sides",
                        to="games.round",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="sides",
                        to="league.team",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(choices=[("results", "Results"), ("coaches", "Coaches and teams")], max_length=8),
                ),
                ("name", models.CharField(max_length=120)),
                ("content", models.BinaryField()),
                ("at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "season",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="uploads", to="league.season"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="BracketGame",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="bracket_game",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("round", models.PositiveSmallIntegerField()),
                ("is_stray", models.BooleanField(default=False)),
                (
                    "championship",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="bracket_games",
                        to="games.championship",
                    ),
                ),
                (
                    "winner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="bracket_wins",
                        to="league.team",
                    ),
                ),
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
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="reports", to="games.game"
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("is_current", True)),
                        fields=("game", "place"),
                        name="one_current_report_a_side",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="ImportedGame",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("earlier_status", models.CharField(blank=True, max_length=16)),
                ("earlier_stage", models.CharField(blank=True, max_length=16)),
                (
                    "batch",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="games", to="games.importbatch"
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="imports", to="games.game"
                    ),
                ),
                (
                    "earlier_result",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="games.result"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("batch", "game"), name="one_record_of_an_imported_game")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(fields=("gameday", "number"), name="round_number_once_a_day"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["season", "status"], name="games_game_season__21434b_idx"),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("result__isnull", False), ("status", "confirmed")),
                    models.Q(models.Q(("status", "confirmed"), _negated=True), ("result__isnull", True)),
                    _connector="OR",
                ),
                name="confirmed_means_a_result",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("round__isnull", True), ("gameday__isnull", False), _connector="OR"),
                name="a_round_has_its_day",
            ),
        ),
        migrations.AddConstraint(
            model_name="bye",
            constraint=models.UniqueConstraint(fields=("round", "team"), name="one_bye_a_round"),
        ),
        migrations.AddConstraint(
            model_name="seed",
            constraint=models.UniqueConstraint(fields=("championship", "number"), name="one_team_a_seed"),
        ),
        migrations.AddConstraint(
            model_name="side",
            constraint=models.UniqueConstraint(fields=("game", "place"), name="one_home_and_one_away"),
        ),
        migrations.AddConstraint(
            model_name="side",
            constraint=models.UniqueConstraint(fields=("game", "team"), name="no_team_against_itself"),
        ),
        migrations.AddConstraint(
            model_name="side",
            constraint=models.UniqueConstraint(fields=("round", "team"), name="one_game_a_round"),
        ),
    ]
