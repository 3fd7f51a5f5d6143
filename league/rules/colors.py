"""Team colors."""

import zlib

#: Main color and trim, for teams that have not chosen their own.
PALETTE = (
    ("#0b3d91", "#ffb612"),
    ("#a71930", "#f2e8d5"),
    ("#14532d", "#facc15"),
    ("#4b2e83", "#e8d3a2"),
    ("#c2410c", "#1e293b"),
    ("#0e7490", "#fdba74"),
    ("#1f2937", "#a5acaf"),
    ("#5b3a1e", "#ff7a1a"),
    ("#ffc72c", "#101820"),
    ("#7a003c", "#ffc425"),
    ("#69b3e7", "#0c2340"),
    ("#00664f", "#ffffff"),
)


def default_colors(name: str) -> tuple[str, str]:
    return PALETTE[zlib.crc32(name.encode()) % len(PALETTE)]


def text_color_on(color: str) -> str:
    """Black or white, whichever has the greater WCAG contrast against `color`."""
    channels = (int(color[at : at + 2], 16) / 255 for at in (1, 3, 5))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return "#000000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 else "#ffffff"
