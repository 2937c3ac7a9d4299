"""Checks on the numbers and text that people bring to a table."""

import unicodedata

from razz.game import RazzError

MOST_CHIPS = 10**9
_JOINER = "\u200d"  # Invisible, but emoji are built with it.


class Refused(RazzError):
    """The table can't do that now, and nothing has changed."""


def check_between(name: str, value: int, least: int, most: int = MOST_CHIPS) -> None:
    if not least <= value <= most:
        allowed = f"{least:,}" if least == most else f"from {least:,} to {most:,}"
        raise Refused(f"{name} must be {allowed}, not {value:,}")


def clean_text(name: str, text: str, longest: int) -> str:
    """Make one line of `text`, without the hidden characters that could disguise or move it."""
    kept = (
        char
        for char in " ".join(unicodedata.normalize("NFC", text).split())
        if char == _JOINER or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    line = " ".join("".join(kept).split())
    if not line.strip(_JOINER) or len(line) > longest:
        raise Refused(f"{name} needs 1 to {longest} characters")
    return line


def looks_like(name: str) -> str:
    """Equal for names that a reader could take for each other."""
    return unicodedata.normalize("NFKC", name).casefold().replace(_JOINER, "")
