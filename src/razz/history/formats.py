"""Tells which format a text is in."""

import re

from razz.game import RazzError
from razz.history import phh, sites
from razz.history.draft import FileFormat

FORMATS = (phh.FORMAT, *sites.FORMATS)
_UNSUPPORTED = {
    "KingsClub": r"^#\d+: ",
    "Merge": r"<description type=",
    "iPoker": r"<session sessioncode=",
    "888poker": r"^\*+ \w[\w. ]* Hand History for Game|888poker Hand History",  # Or a brand of it.
    "partypoker": r"Hand History for Game",
    "the Winning (ACR) network": r"^(?:Game )?Hand #\d+ - |^Game started at: ",
    "GGPoker": r"^Poker Hand #",
    "Absolute Poker": r"^Stage #",
    "Ignition": r"^(?:Ignition|Bovada|Bodog) Hand #",
}


def format_of(start: str) -> FileFormat:
    """Given the start of a file, return its format or say why it has none."""
    for form in FORMATS:
        if form.recognises(start):
            return form
    if not start.strip():
        raise RazzError("it is empty")
    *others, last = dict.fromkeys(form.name for form in FORMATS)
    known = f"razz reads {', '.join(others)} and {last}"
    for site, sign in _UNSUPPORTED.items():
        if re.search(sign, start, re.MULTILINE):
            raise RazzError(f"it looks like {site}'s format, which is not supported: {known}")
    raise RazzError(f"it is not a hand history in a supported format: {known}")
