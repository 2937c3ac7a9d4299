"""Who someone is. People prove it by a secret that their browser keeps, and we keep its hash."""

import re
from dataclasses import dataclass
from hashlib import sha256

from razz.game import RazzError

_SECRET = re.compile(r"[A-Za-z0-9_-]{32,128}")


@dataclass(frozen=True, slots=True)
class Person:
    """One identity across the whole server. Its seats, libraries and jobs are held by `id`."""

    id: str
    is_owner: bool
    is_member: bool = False
    """Whether they belong to the server's club."""


ANONYMOUS = Person("", is_owner=False)
"""Whoever sent no secret, and so sees only what is public."""


def check_secret(secret: str) -> None:
    if not _SECRET.fullmatch(secret):
        raise RazzError("a secret is 32 to 128 random letters, digits, hyphens or underscores")


def digest(secret: str) -> str:
    """Hash a secret or a code. A fast hash is enough, as they are random and not chosen."""
    return sha256(secret.encode()).hexdigest()
