"""Gives `run` and `test` a private environment with the pinned requirements. It uses the standard library alone."""

import hashlib
import os
import platform
import re
import subprocess
import sys
import sysconfig
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(requirements: str) -> None:
    """Does nothing, and needs no network, if these requirements are installed already."""
    if sys.version_info < (3, 11):  # noqa: UP036 (whichever Python is on the path runs this)
        sys.exit("Buzzboard needs Python 3.11 or later, from python.org; this is " + sys.version.split()[0] + ".")
    pins = ROOT / "requirements" / (requirements + ".txt")
    receipt = ENVIRONMENT / (requirements + ".installed")
    fingerprint = hashlib.sha256(pins.read_bytes()).hexdigest()

    def is_ready() -> bool:
        return receipt.exists() and receipt.read_text() == fingerprint and _is_private()

    if is_ready():
        return
    with _one_at_a_time():
        if not is_ready():
            _make_environment()
            _install(pins)
            receipt.write_text(fingerprint)


def _make_environment() -> None:
    if _is_private():
        return
    _say("Setting up Buzzboard's own Python environment, in " + str(ENVIRONMENT))
    if not (_succeeds(sys.executable, "-m", "venv", "--clear", ENVIRONMENT) and _is_private()):
        sys.exit("The environment could not be made. On Debian or Ubuntu, install python3-venv.")


def _is_private() -> bool:
    """Half an environment has a Python that runs, but whose pip installs into the system's."""
    check = "import pip, sys; sys.exit(sys.prefix == sys.base_prefix)"
    return _succeeds(PYTHON, "-I", "-c", check, quietly=True)


def _install(pins: Path) -> None:
    _say("Installing what Buzzboard needs. This takes a minute or two, and happens only once.")
    options = ["--quiet", "--disable-pip-version-check", "--require-virtualenv", "--no-user", "--require-hashes"]
    command = [str(PYTHON), "-I", "-m", "pip", "install", *options, "-r", str(pins)]
    elsewhere = ("PIP_TARGET", "PIP_PREFIX", "PIP_ROOT")
    variables = {name: value for name, value in os.environ.items() if name not in elsewhere}
    pip = subprocess.run(command, env=variables, stderr=subprocess.PIPE, encoding="utf-8", errors="replace")
    if pip.returncode:
        sys.exit(pip.stderr + "\n" + _why_it_failed(pip.stderr))


def _why_it_failed(complaint: str) -> str:
    if re.search("ConnectionError|ConnectTimeout|ReadTimeout|ProxyError|SSLError|connection broken", complaint):
        return "The installation needs the internet, and could not reach it. Run this again to retry."
    if re.search(
        "No matching distribution|[Ff]ailed (to build|building)|-exited-with-error|generation-failed", complaint
    ):
        computer = (
            f"Python {platform.python_version()}, {sys.maxsize.bit_length() + 1}-bit, on {sysconfig.get_platform()}"
        )
        return (
            f"The package named above has no ready-made build (wheel) for this computer: {computer}. "
            "On Windows on ARM, install the x64 Python from python.org. On a Raspberry Pi, use the 64-bit system. "
            f"Then delete {ENVIRONMENT}, and run this again."
        )
    return "The installation failed, for the reason above. Run this again to retry."


@contextmanager
def _one_at_a_time() -> "Iterator[None]":
    """The system frees this lock if its holder is killed. The file is outside the environment, which gets cleared."""
    with (ROOT / ".venv.lock").open("a") as file:
        if not _try_lock(file.fileno()):
            _say("Waiting for another window that is setting Buzzboard up.")
            while not _try_lock(file.fileno()):
                time.sleep(0.2)
        yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def hand_over(*arguments: str) -> None:
    """Becomes the environment's Python, so that Ctrl+C and the exit status are the program's own."""
    os.environ["PYTHONPATH"] = str(ROOT)
    command = [str(PYTHON), "-P", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    program = subprocess.Popen(command)
    try:
        sys.exit(program.wait())
    except KeyboardInterrupt:
        sys.exit(program.wait())


def _succeeds(*command: object, quietly: bool = False) -> bool:
    try:
        return subprocess.run([str(part) for part in command], capture_output=quietly).returncode == 0
    except OSError:
        return False


def _say(words: str) -> None:
    print(words, file=sys.stderr, flush=True)
