"""People are known by a secret that their browser keeps. The server keeps only its hash."""

import re
from hashlib import sha256

from razz.game import RazzError

_SECRET = re.compile(r"[A-Za-z0-9_-]{32,128}")


def key_of(secret: str) -> str:
    if not _SECRET.fullmatch(secret):
        raise RazzError("a secret is 32 to 128 random letters, digits, hyphens or underscores")
    return digest(secret)


def digest(secret: str) -> str:
    """A fast hash is enough, as these secrets are random and not chosen by people."""
    return sha256(secret.encode()).hexdigest()
