"""Dates as people type them, on a page or through the API."""

import datetime

from django.core.exceptions import ValidationError

YEARS = range(1900, 2200)


def check_year(date: datetime.date) -> None:
    if date.year not in YEARS:
        raise ValidationError(f"Check the year: it should be from {YEARS[0]} to {YEARS[-1]}.")
