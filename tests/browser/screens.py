"""Screen sizes, and what every page must meet on them."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.requirements import chromium_path

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}

expect.set_options(timeout=20_000)


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)


def faults_of(page):
    """What axe finds, and whether the page scrolls sideways."""
    faults = [
        f"{violation['id']}: {node['html'][:120]}"
        for violation in Axe().run(page).response["violations"]
        for node in violation["nodes"][:3]
    ]
    if page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth"):
        faults.append("the page scrolls sideways")
    return faults
