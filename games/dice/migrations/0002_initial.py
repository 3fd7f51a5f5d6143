from django.conf import settings
from django.db import migrations, models

import games.dice.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("dice", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="user",
            field=models.ForeignKey(
                null=True,
                on_delete=games.dice.models.forget_player,
                related_name="dice_seats",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("game", "place"), name="dice_seat_once"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("game", "user"), name="nobody_plays_dice_against_themselves"),
        ),
    ]
