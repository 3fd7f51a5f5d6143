"""The `buzzboard` program away from the repository. CI also points this at a wheel installed in a new environment."""

import os
import re
import subprocess
import sys
import zipfile

import pytest

from tests.servers.installation import ROOT, Installation

pytestmark = pytest.mark.processes


@pytest.fixture
def installed(tmp_path):
    if command := os.environ.get("TEST_INSTALLED_COMMAND"):
        installation = Installation(tmp_path, [command])
    else:
        build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
        subprocess.run(build, check=True, capture_output=True)
        with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
            wheel.extractall(tmp_path / "unpacked")
        installation = Installation(tmp_path, PYTHONPATH=str(tmp_path / "unpacked"))
    with installation:
        yield installation


def test_the_wheel_serves_the_demo_with_its_templates_static_files_and_migrations(installed):
    loaded_from = installed.run("shell", "--no-imports", "-c", "import league; print(league.__file__)")
    assert not loaded_from.startswith(str(ROOT / "league"))
    site = installed.serve("--demo")
    for address in ("/", "/api/v1/docs/", "/admin/login/"):
        page = site.get(address)
        assert page.status_code == 200
        files = re.findall(r'"(/static/[^"]+)"', page.text)
        assert files
        assert [file for file in files if not site.get(file).ok] == []
    (installed.folder / "scores.csv").write_text("home,away,home_score,away_score\nAkron,Bexley,21,14\n")
    assert "Akron" in installed.run("standings", "scores.csv")
