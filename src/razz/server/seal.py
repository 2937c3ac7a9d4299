"""The encryption of the identity cookie, with a key that the server keeps in its data folder."""

import hmac
import secrets
from hashlib import shake_256
from pathlib import Path

from razz.storage import StorageError

KEY_FILE, KEY_BYTES = "cookie.key", 32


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

    def derive(self, purpose: str) -> "Seal":
        """A seal for another purpose, so that nothing sealed for one can be opened as the other."""
        return Seal(hmac.digest(self._key, f"\0{purpose}".encode(), "sha256"))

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
