"""How links and API tokens are stored."""

import hashlib


def hash_secret(secret: str) -> str:
    """The secrets are long and random, so a fast hash is enough, and lets one be looked up by it."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
