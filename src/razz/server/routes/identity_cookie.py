"""A copy of a browser's secret in a cookie, as Safari clears localStorage after a week away.

The cookie is no credential for any other route. It only gives our own page its secret back, so
a request that another site has the browser send still speaks for nobody.

Cookies ignore the port, so other servers on this host need care. Over plain HTTP the cookie's
path holds our port, so they are not sent it unless they ask at that very path. Its name and
value are sealed with this server's key, so they can't make one up, or overwrite one unseen. One
that does ask at that path can replay what it gets here: no cookie can prevent that.
"""

import hmac
import secrets
from hashlib import shake_256
from pathlib import Path
from typing import NotRequired, TypedDict

from fastapi import APIRouter, HTTPException, Request, Response

from razz.server.identity import check_secret
from razz.server.routes.state import state_of
from razz.server.routes.visitor import bearer_secret
from razz.storage import StorageError

router = APIRouter(prefix="/api")
KEY_FILE, KEY_BYTES = "cookie.key", 32
LIFETIME = 400 * 24 * 3600
"""The longest that browsers allow. Each visit starts it again."""


class KeptSecret(TypedDict):
    secret: NotRequired[str | None]


class Seal:
    """Deterministic authenticated encryption (SIV): a secret's HMAC also seeds its key stream.

    >>> seal = Seal(bytes(KEY_BYTES))
    >>> tag, sealed = seal.close("a secret")
    >>> seal.open(tag, sealed), seal.open(tag, sealed[2:])
    ('a secret', None)
    """

    def __init__(self, key: bytes) -> None:
        self._key = key

    @classmethod
    def kept_in(cls, folder: Path) -> "Seal":
        """The seal of a data folder, whose key is made on first use."""
        file = folder / KEY_FILE
        try:
            file.touch(mode=0o600)
            if len(file.read_bytes()) != KEY_BYTES:
                file.write_bytes(secrets.token_bytes(KEY_BYTES))
            return cls(file.read_bytes())
        except OSError as error:
            raise StorageError(f"can't open {file}: {error.strerror}") from error

    def close(self, secret: str) -> tuple[str, str]:
        """Return a secret's tag and its sealed form, both in hex."""
        tag = self._tag(secret.encode())
        return tag.hex(), self._mask(tag, secret.encode()).hex()

    def open(self, tag: str, sealed: str) -> str | None:
        """Return the secret, or None unless this seal made both parts."""
        try:
            given = bytes.fromhex(tag)
            secret = self._mask(given, bytes.fromhex(sealed))
        except ValueError:
            return None
        return secret.decode() if hmac.compare_digest(given, self._tag(secret)) else None

    def _tag(self, secret: bytes) -> bytes:
        return hmac.digest(self._key, secret, "sha256")[:16]

    def _mask(self, tag: bytes, data: bytes) -> bytes:
        stream = shake_256(self._key + tag).digest(len(data))
        return bytes(a ^ b for a, b in zip(data, stream, strict=True))


# It is cheap and outside the server's rate, since a new browser can't reach a table without it.
@router.post("/identity/{port:int}", response_model=None)
async def keep_or_restore_secret(request: Request, response: Response) -> KeptSecret:
    """Keep the secret that is sent in the cookie. If none is sent, return the cookie's."""
    origin = request.headers.get("origin")  # The guard has refused any but our own.
    if origin is None:
        raise HTTPException(403, "Only this server's own pages may ask that.")
    secure = origin.startswith("https:")
    # Browsers let no sibling domain or plain HTTP page set a __Host- cookie. Its path must be /.
    prefix, path = ("__Host-razz-", "/") if secure else ("razz-", request.url.path)
    seal = state_of(request).seal
    kept = _kept_secrets(request.cookies, prefix, seal)
    secret = bearer_secret(request)
    if not secret:
        # Browsers list the longest path first, then the oldest, so one planted later comes after.
        return {"secret": next(iter(kept.values()), None)}
    check_secret(secret)
    tag, sealed = seal.close(secret)
    for stray in kept.keys() - {prefix + tag}:
        response.delete_cookie(stray, path, secure=secure, httponly=True)
    response.set_cookie(prefix + tag, sealed, LIFETIME, path=path, secure=secure, httponly=True)
    return {}


def _kept_secrets(cookies: dict[str, str], prefix: str, seal: Seal) -> dict[str, str]:
    """The secrets in the cookies that this server sealed, by name, in the browser's order."""
    return {
        name: secret
        for name, sealed in cookies.items()
        if name.startswith(prefix) and (secret := seal.open(name.removeprefix(prefix), sealed))
    }
