"""The ids of each person's latest accepted messages, so that a repeat changes nothing."""

from collections.abc import Iterable

EACH, IN_ALL = 16, 1000
_KEY_LETTERS = 8


class Receipts:
    def __init__(self, marks: Iterable[str]) -> None:
        self.marks = list(marks)
        """The start of a person's key and then an id, oldest first."""

    def has(self, key: str, message_id: str | None) -> bool:
        return message_id is not None and key[:_KEY_LETTERS] + message_id in self.marks

    def add(self, key: str, message_id: str | None) -> None:
        if message_id is None:
            return
        person = key[:_KEY_LETTERS]
        theirs = [mark for mark in self.marks if mark.startswith(person)]
        if len(theirs) >= EACH:
            self.marks.remove(theirs[0])
        self.marks = [*self.marks, person + message_id][-IN_ALL:]
