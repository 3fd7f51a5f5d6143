import pytest

from tests.releases import RELEASES
from tests.releases.interface import interface


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_no_released_route_api_field_command_flag_or_setting_has_disappeared(release):
    released = set((release / "interface.txt").read_text(encoding="utf-8").splitlines())
    assert {line.split()[0] for line in released} == {"route", "api", "command", "setting"}
    assert sorted(released - set(interface())) == []
