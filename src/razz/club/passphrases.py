"""Hashing passphrases with scrypt. It is slow on purpose, so a server calls it in a thread."""

import hashlib
import secrets
import unicodedata

from razz.table.checks import Refused, looks_like

SHORTEST, LONGEST = 10, 200
FEWEST_DIFFERENT = 5
COST = 2**15, 8, 3
"""scrypt's N, r and p, which take 32 MB. Each hash records its own, so these can be raised."""
NOBODYS = "$".join(["scrypt", *map(str, COST), "00" * 16, "00" * 32])
"""A hash that no passphrase matches, and that takes as long to check as any other."""
_MOST_MEMORY = 2**28
_RUNS = "01234567890123456789 abcdefghijklmnopqrstuvwxyz qwertyuiopasdfghjklzxcvbnm"
_FIRST_GUESSES = "password", "passphrase", "poker", "razz"


def check_strength(passphrase: str, *names: str) -> None:
    """Refuse a passphrase that is short, or is little but these names and the first guesses."""
    text = _as_typed_anywhere(passphrase)
    if not SHORTEST <= len(text) <= LONGEST:
        raise Refused(f"a passphrase needs {SHORTEST} to {LONGEST} characters", "passphrase")
    rest = looks_like(text)
    for word in sorted(map(looks_like, (*names, *_FIRST_GUESSES)), key=len, reverse=True):
        rest = rest.replace(word, "") if len(word) > 2 else rest
    if len(set(rest)) < FEWEST_DIFFERENT or rest.strip() in _RUNS:
        raise Refused("that is too easy to guess: try three or four unrelated words", "passphrase")


def hash_passphrase(passphrase: str) -> str:
    salt = secrets.token_bytes(16)
    key = _derive(passphrase, salt, *COST)
    return "$".join(["scrypt", *map(str, COST), salt.hex(), key.hex()])


def matches(passphrase: str, hashed: str) -> bool:
    _, n, r, p, salt, key = hashed.split("$")
    derived = _derive(passphrase, bytes.fromhex(salt), int(n), int(r), int(p))
    return secrets.compare_digest(derived, bytes.fromhex(key))


def _derive(passphrase: str, salt: bytes, n: int, r: int, p: int) -> bytes:
    typed = _as_typed_anywhere(passphrase).encode()
    return hashlib.scrypt(typed, salt=salt, n=n, r=r, p=p, maxmem=_MOST_MEMORY, dklen=32)


def _as_typed_anywhere(passphrase: str) -> str:
    """Keyboards differ in how they make accents and apostrophes, and phones add spaces."""
    text = unicodedata.normalize("NFKC", passphrase).replace("\u2019", "'")
    return " ".join(text.split())
