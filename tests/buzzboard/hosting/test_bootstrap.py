"""scripts/run's set-up, in a copy whose one requirement is a wheel that the test makes."""

import hashlib
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.servers.installation import ROOT

pytestmark = pytest.mark.processes


@pytest.fixture
def clone(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (tmp_path / "requirements").mkdir()
    (tmp_path / "buzzboard.py").write_text("import made_up, sys; print(made_up.__file__.startswith(sys.prefix))")
    return tmp_path


def require_a_wheel(clone, tag):
    wheel = clone / f"made_up-1-{tag}.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("made_up.py", "")
        archive.writestr("made_up-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: made-up\nVersion: 1\n")
        archive.writestr("made_up-1.dist-info/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
        archive.writestr("made_up-1.dist-info/RECORD", "")
    pin = f"made-up==1 --hash=sha256:{hashlib.sha256(wheel.read_bytes()).hexdigest()}"
    (clone / "requirements/run.txt").write_text(f"--no-index\n--find-links {clone}\n{pin}\n")


def start(clone, **variables):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, clone / "scripts/run"], env=os.environ | variables, text=True, **pipes)


def test_first_runs_at_once_set_up_one_environment_and_install_only_there(clone):
    require_a_wheel(clone, "py3-none-any")
    # What a set-up that was cut off leaves: a Python that runs, as the system's own.
    (clone / ".venv/bin").mkdir(parents=True)
    (clone / ".venv/bin/python").symlink_to(os.path.realpath(sys.executable))
    runs = [start(clone, PIP_TARGET=str(clone / "elsewhere")) for _ in range(3)]
    printed, complaints = zip(*(run.communicate() for run in runs), strict=True)
    assert printed == ("True\n",) * 3, complaints
    assert ["".join(complaints).count(words) for words in ("Setting up", "Installing")] == [1, 1]
    assert len(list((clone / ".venv").rglob("made_up.py"))) == 1


def test_a_computer_with_no_wheel_is_told_that_and_not_to_check_the_internet(clone):
    require_a_wheel(clone, "py3-none-win32")
    complaint = start(clone).communicate()[1]
    assert "has no ready-made build (wheel) for this computer" in complaint
    assert "internet" not in complaint
