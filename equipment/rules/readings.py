"""A measurement as people and scales type it, and as we write it back."""

import re
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction

PLACES = 6  # enough for 1/64 in, and few enough to drop a spreadsheet's floating-point dust
TOO_LARGE = 10_000
LONGEST = 40


class Unit(StrEnum):
    GRAM = "g"
    MILLIMETER = "mm"
    INCH = "in"

    @classmethod
    def of(cls, key: str) -> "Unit":
        """The name of every measure and limit ends in its unit: `weight_g`, `crossbar_in`."""
        return cls(key.rpartition("_")[2])


#: Groups: a decimal; or a whole number, numerator and denominator; then a unit. Scales put "ST,GS,+" (stable, gross)
#: in front. The station is handed this pattern, so it has to mean the same in JavaScript.
PATTERN = (
    r"^(?:ST[, ]*)?(?:(?:GS|NT|NET)[,: ]*)?\+? *"
    r"(?:([0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)|(?:([0-9]+)[ -]+)?([0-9]+) */ *([0-9]+))"
    r" *([a-z]+|\"|''|″|”)?\.?$"
)

_READING = re.compile(PATTERN, re.IGNORECASE)
_FRACTIONS = str.maketrans(
    {"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "⅛": " 1/8", "⅜": " 3/8", "⅝": " 5/8", "⅞": " 7/8", "⁄": "/"}
)
_OUNCE = Fraction("28.349523125")
_GRAMS = dict.fromkeys(("g", "gm", "gr", "gram", "grams"), Fraction(1)) | {"oz": _OUNCE, "ounces": _OUNCE}
_MILLIMETERS = {"mm": Fraction(1), "cm": Fraction(10)} | dict.fromkeys(
    ("in", "inch", "inches", '"', "''", "″", "”"), Fraction("25.4")
)
_EXAMPLES = {Unit.GRAM: "3.98", Unit.MILLIMETER: "38.5", Unit.INCH: "24 or 1 7/8"}


def unit_sizes(unit: Unit) -> dict[str, Fraction]:
    """Every unit that can be typed for this one, with its size in this one."""
    sizes = _GRAMS if unit is Unit.GRAM else _MILLIMETERS
    return {name: size / sizes[unit] for name, size in sizes.items()}


def read(text: str, unit: Unit) -> Decimal:
    """Understand "3,98", "3.98g" and "1 7/8". No limit is in the thousands, so a comma is always a decimal comma."""
    tidy = " ".join(text.translate(_FRACTIONS).split())
    match = _READING.match(tidy) if len(tidy) <= LONGEST else None
    if match is None or (match[4] and not int(match[4])):
        raise ValueError(f"“{tidy[:LONGEST]}” is not a measurement. Type a number such as {_EXAMPLES[unit]}.")
    decimal, whole, numerator, denominator, typed_unit = match.groups()
    size = unit_sizes(unit).get((typed_unit or unit).lower())
    if size is None:
        raise ValueError(f"“{tidy}” is in the wrong unit. Give it in {unit}.")
    if decimal:
        amount = Fraction(Decimal(decimal.replace(",", ".")))
    else:
        amount = int(whole or 0) + Fraction(int(numerator), int(denominator))
    scaled = round(amount * size * 10**PLACES)
    if scaled >= TOO_LARGE * 10**PLACES:
        raise ValueError(f"“{tidy}” is far too large. Type a number such as {_EXAMPLES[unit]}.")
    return Decimal(plain(Decimal(scaled).scaleb(-PLACES)))


def plain(value: Decimal) -> str:
    """With no exponent and no trailing zeros."""
    return f"{value.normalize():f}"


def digits(value: Decimal, unit: Unit) -> str:
    """Grams as a scale shows them, inches as a ruler does. Never rounded: 4.001 must not look like 4.00."""
    if unit is Unit.GRAM and value == round(value, 2):
        return f"{value:.2f}"
    if unit is Unit.INCH and value % 1 and value * 64 % 1 == 0:
        whole, part = divmod(Fraction(value), 1)
        return f"{whole} {part}" if whole else str(part)
    return plain(value)


def show(value: Decimal, unit: Unit) -> str:
    return f"{digits(value, unit)} {unit}"
