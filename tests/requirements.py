"""What some tests need of the machine. Where it is missing they are skipped, but in CI they fail."""

import os
import shutil
from pathlib import Path

import pytest

#: The headless shell is the quickest.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
BROWSER_PATHS = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)


def missing(what):
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(f"CI needs {what}", pytrace=False)
    pytest.skip(f"needs {what}")


def program(name):
    """The path of a program on PATH."""
    return shutil.which(name) or missing(f"{name}, which is not installed")


def chromium_path():
    for candidate in filter(None, (os.environ.get("TEST_CHROMIUM"), *BROWSERS, *BROWSER_PATHS)):
        if found := shutil.which(candidate):
            return str(Path(found))
    return missing("Chromium or Chrome; install one, or set TEST_CHROMIUM to its path")
