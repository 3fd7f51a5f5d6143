"""Players and rosters that are legal unless a test says otherwise."""

from decimal import Decimal

from league.rules.players import MEASUREMENTS, PlayerDetails, PlayerKind, SideOfBall

LEGAL = {
    "weight_g": "3.9",
    "height_mm": "38",
    "span_mm": "30",
    "platform_length_mm": "25",
    "platform_width_mm": "16",
    "overhang_mm": "4",
}
JERSEYS = {"offense": "navy", "defense": "white", "special": ""}


def player(number="34", side="offense", kind="regular", **details):
    given = {"jersey": JERSEYS[side], **LEGAL, **({"apex_mm": "60"} if kind == "passer" else {}), **details}
    typed = {key: value and Decimal(value) if key in MEASUREMENTS else value for key, value in given.items()}
    return PlayerDetails(str(number), SideOfBall(side), PlayerKind(kind), **typed)


def regulars(count):
    return [player(number, "offense" if number % 2 else "defense") for number in range(1, count + 1)]


def extras():
    """Everyone who may stand beside the regular figures."""
    return [
        player(91, "defense", "stationary"),
        player(92, "defense", "stationary"),
        player(93, "offense", "stationary"),
        *(player(number, "special", "passer") for number in (94, 95, 96)),
        *(player(number, "special", "kicker") for number in (97, 98)),
    ]
