"""What a backup holds: a data folder's files, and a list of them."""

import re
from collections.abc import Callable
from typing import Annotated

from pydantic import AwareDatetime, BaseModel, Field

from razz.storage import database, drills
from razz.storage.library import schema
from razz.storage.migrations import MIGRATIONS

MANIFEST, FORMAT = "razz-backup.json", 1
MOST_FILES = 1000
DATABASES = {
    database.FILE_NAME: MIGRATIONS,
    schema.FILE_NAME: schema.migrations(),
    drills.FILE_NAME: drills.MIGRATIONS,
}
LOGS = "-wal", "-shm", "-journal"
"""The endings of the files that SQLite keeps beside a database, which are part of it."""
CHUNK = 2**20

Progress = Callable[[int, int], object]
"""Is told how many bytes are done, and of how many."""

_PLAIN_NAME = re.compile(r"\w([\w .,()+-]{0,200}[\w)])?")
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


class Manifest(BaseModel):
    format: int
    made: AwareDatetime
    files: Annotated[list[str], Field(min_length=1, max_length=MOST_FILES)]


def is_working_file(name: str) -> bool:
    """Whether a file means something only to a process that is running."""
    return name.lower() == database.LOCK_NAME or name.lower().endswith(LOGS)


def is_plain_name(name: str) -> bool:
    """Whether a name stands for one visible file in a folder, on any system.

    >>> [is_plain_name(name) for name in ("razz.db", "../razz.db", ".profile", "NUL.txt")]
    [True, False, False, False]
    """
    folded = name.lower()
    is_reserved = folded == MANIFEST or _DEVICES.fullmatch(folded)
    is_misspelt = folded in DATABASES and name != folded  # Some disks would take it for that one.
    return bool(_PLAIN_NAME.fullmatch(name)) and not (is_reserved or is_misspelt)
