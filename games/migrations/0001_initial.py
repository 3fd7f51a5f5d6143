from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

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
            ],
        ),
        migrations.CreateModel(
            name="Bye",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("against_guest", models.BooleanField(default=False)),
            ],
        ),
    ]
