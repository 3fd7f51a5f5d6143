"""Identifies the running code, so that it never reuses what other code cached or stored."""

import zlib
from pathlib import Path

from buzzboard import __version__

PACKAGES = ("buzzboard", "league", "equipment", "games", "standings")


def release(root: Path, assets: Path) -> str:
    """The version alone is not enough: people upgrade with `git pull`, between versions."""
    source = [path for package in PACKAGES for path in (root / package).rglob("*.py")]
    pages = [path for folder in ("templates", "static") for path in (assets / folder).rglob("*") if path.is_file()]
    checksum = 0
    for path in sorted(source + pages):
        checksum = zlib.crc32(path.read_bytes(), checksum)
    return f"{__version__}+{checksum:08x}"
