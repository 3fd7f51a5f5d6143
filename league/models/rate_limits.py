from django.db import models


class Allowance(models.Model):
    """How much of a rate limit an account or a network has used."""

    #: A keyed hash, so that the table gives away no address.
    key = models.CharField(max_length=64, unique=True)
    ends_at = models.DateTimeField(db_index=True)
    used = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.used} used"
