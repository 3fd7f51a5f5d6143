"""The two promises: programs written against a release keep working, and what a release stored still opens."""

from pathlib import Path

#: A folder for each release, named for its commit. `python -m tests.releases.record` makes one.
RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/interface.txt"))
