"""Checks on the numbers and text that people bring to a table."""

import re
import unicodedata
from functools import lru_cache

from razz.game import RazzError

MOST_CHIPS = 10**9
_JOINERS = "\u200c\u200d"  # Invisible, but Persian words and emoji are built with them.
_BLANKS = re.compile(r"[\u115f\u1160\u2800\u3164\uffa0]")  # They show as spaces, but aren't.
_UNSEEN = re.compile(
    rf"[{_JOINERS}\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
"""What is kept in text, but shows nothing by itself: joiners and variation selectors."""


class Refused(RazzError):
    """The table can't do that now, and nothing has changed."""

    def __init__(self, why: str, field: str | None = None) -> None:
        super().__init__(why)
        self.field = field
        """The key of the value at fault, so that a form can show the refusal beside it."""


def check_between(
    name: str, value: int, least: int, most: int = MOST_CHIPS, *, field: str | None = None
) -> None:
    if not least <= value <= most:
        allowed = f"{least:,}" if least == most else f"from {least:,} to {most:,}"
        raise Refused(f"{name} must be {allowed}, not {value:,}", field)


def clean_text(name: str, text: str, longest: int, *, field: str | None = None) -> str:
    """Make one line of `text`, without the hidden characters that could disguise or move it."""
    kept = "".join(char for char in _BLANKS.sub(" ", text) if not _is_hidden(char))
    line = " ".join(unicodedata.normalize("NFC", kept).split())
    if not looks_like(line) or len(line) > longest:
        raise Refused(f"{name} needs 1 to {longest} characters", field)
    return line


@lru_cache(maxsize=4096)  # Each new name is compared with all the others.
def looks_like(name: str) -> str:
    """Equal for names that differ only in case, width or what can't be seen."""
    return " ".join(unicodedata.normalize("NFKC", _UNSEEN.sub("", name)).casefold().split())


def _is_hidden(char: str) -> bool:
    is_control = unicodedata.category(char) in ("Cc", "Cf", "Cs")
    return is_control and not char.isspace() and char not in _JOINERS
