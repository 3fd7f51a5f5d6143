"""The rate limiter's table moves to the league app, whose next migration takes it up."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("dice", "0001_initial")]

    operations = [
        migrations.AlterModelTable("Allowance", "league_allowance"),
        migrations.SeparateDatabaseAndState(state_operations=[migrations.DeleteModel("Allowance")]),
    ]
