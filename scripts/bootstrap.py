"""Gives `run` and `test` a private environment with the pinned requirements. It uses the standard library alone."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(requirements: str) -> None:
    """Does nothing, and needs no network, if these requirements are installed already."""
    if sys.version_info < (3, 11):  # noqa: UP036 (whichever Python is on the path runs this)
        sys.exit("Buzzboard needs Python 3.11 or later, from python.org; this is " + sys.version.split()[0] + ".")
    if not _succeeds(PYTHON, "-c", "import pip", quietly=True):
        _say("Setting up Buzzboard's own Python environment, in " + str(ENVIRONMENT))
        if not _succeeds(sys.executable, "-m", "venv", "--clear", ENVIRONMENT):
            sys.exit("The environment could not be made. On Debian or Ubuntu, install python3-venv.")
    pins = ROOT / "requirements" / (requirements + ".txt")
    receipt = ENVIRONMENT / (requirements + ".installed")
    fingerprint = hashlib.sha256(pins.read_bytes()).hexdigest()
    if receipt.exists() and receipt.read_text() == fingerprint:
        return
    _say("Installing what Buzzboard needs. This takes a minute or two, and happens only once.")
    install = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--require-hashes", "-r", pins)
    if not _succeeds(PYTHON, *install):
        sys.exit("The installation failed, for the reason above. It needs the internet; run this again to retry.")
    receipt.write_text(fingerprint)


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
