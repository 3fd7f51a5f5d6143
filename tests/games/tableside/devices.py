"""A hall in which time stands still, on the server and on every phone, until a test lets it pass."""

import datetime
import json

from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.screens import PHONE

# As on a hall's plain-http address, with sounds and vibrations recorded.
PLAIN_HTTP = """
delete Crypto.prototype.randomUUID;
delete Navigator.prototype.wakeLock;
delete Navigator.prototype.serviceWorker;
window.signals = [];
navigator.vibrate = () => signals.push("vibration");
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function () { signals.push("sound"); start.call(this); };
"""


class Hall:
    def __init__(self, device, monkeypatch):
        self.device, self.phones = device, []
        self.opened = self.now = timezone.now().replace(microsecond=0)
        monkeypatch.setattr(timezone, "now", lambda: self.now)

    @property
    def seconds(self):
        return round((self.now - self.opened).total_seconds())

    def phone(self, access, url, *, wrong_by=datetime.timedelta(), script=PLAIN_HTTP):
        page = self.device(access, PHONE)
        page.on("dialog", lambda dialog: dialog.accept())
        page.add_init_script(script)
        page.clock.install(time=self.now + wrong_by - datetime.timedelta(minutes=1))
        page.clock.pause_at(self.now + wrong_by)
        page.goto(url)
        self.phones.append(page)
        return page

    def wait(self, seconds):
        """Time jumps ahead, as it does for a locked phone. Requests that are under way finish first."""
        for page in self.phones:
            page.wait_for_timeout(15)
        self.now += datetime.timedelta(seconds=seconds)
        for page in self.phones:
            page.clock.fast_forward(round(seconds * 1000))

    def press(self, page, name, side=None):
        """A second passes first, or it would be taken for a double tap."""
        self.wait(1)
        within = page.get_by_role("group", name=side) if side else page
        within.get_by_role("button", name=name).click()

    def soon(self, locator, text):
        """Lets the phones poll until one shows this."""
        for _ in range(100):
            if locator.count() and locator.is_visible() and text in locator.inner_text():
                break
            locator.page.wait_for_timeout(100)
            self.wait(1)
        expect(locator).to_contain_text(text)


def fill_storage(values):
    """A script that saves each value as JSON in localStorage."""
    return "".join(f"localStorage[{json.dumps(key)}] = {json.dumps(json.dumps(each))};" for key, each in values.items())


def shown(page, name):
    return page.locator(f'[data-text="{name}"]:visible')


def score_on(page):
    """Home, then visitor, like `Score`."""
    return tuple(int(shown(page, f"{side}.score").inner_text()) for side in ("home", "away"))


def seconds_on(page):
    minutes, seconds = shown(page, "clock").inner_text().split(":")
    return int(minutes) * 60 + int(seconds)
