"""The site's settings in a scratch data folder. The tests use PostgreSQL if DATABASE_URL is set, and SQLite if not."""

import atexit
import os
import shutil
import tempfile
import zlib

for name in [name for name in os.environ if name.startswith(("BUZZBOARD_", "CELERY_"))]:
    del os.environ[name]
os.environ["BUZZBOARD_DATA_DIR"] = scratch = tempfile.mkdtemp(prefix="buzzboard-tests-")
atexit.register(shutil.rmtree, scratch, ignore_errors=True)

from buzzboard.settings.site import *  # noqa: E402, F403
from buzzboard.settings.site import DATABASES, THROTTLES_PER_MINUTE  # noqa: E402

database = DATABASES["default"]
database["CONN_MAX_AGE"] = 0
if database["ENGINE"] == "buzzboard.sqlite":
    # A file, as in production: threads cannot wait for each other's locks on a database in memory.
    database["TEST"] = {"NAME": f"{scratch}/test.sqlite3"}
    database["OPTIONS"] = database["OPTIONS"] | {"init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"}
else:
    # Two checkouts can test against one server at once.
    database["TEST"] = {"NAME": f"test_buzzboard_{zlib.crc32(__file__.encode()):08x}"}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # or each test client would list every static file first
CELERY_TASK_EAGER_PROPAGATES = True
MAIL_ENABLED = True  # the test runner keeps mail in an outbox
WORK_IN_BACKGROUND = False
# Counts outlive a test, and every test comes from one address. The throttles' own tests put the real limits back.
THROTTLES_PER_MINUTE = dict.fromkeys(THROTTLES_PER_MINUTE, 1_000_000)
