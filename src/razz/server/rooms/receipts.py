"""The ids of each person's latest accepted messages, so that a repeat changes nothing."""

from collections.abc import Iterable

EACH, IN_ALL = 16, 1000
_KEY_LETTERS = 8
_ACTION = "!"


class Receipts:
    """Keeps one action for each person, apart from their other messages, as play would soon
    crowd those out."""

    def __init__(self, marks: Iterable[str]) -> None:
        self._messages: list[str] = []
        self._actions: dict[str, str] = {}
        for mark in marks:
            if mark.startswith(_ACTION):
                self._actions[mark[1 : 1 + _KEY_LETTERS]] = mark
            else:
                self._messages.append(mark)

    @property
    def marks(self) -> list[str]:
        """All the receipts, to store. Each is the start of a person's key and then an id."""
        return [*self._messages, *self._actions.values()]

    def has(self, key: str, message_id: str | None) -> bool:
        if message_id is None:
            return False
        person = key[:_KEY_LETTERS]
        mark = person + message_id
        return self._actions.get(person) == _ACTION + mark or mark in self._messages

    def add(self, key: str, message_id: str | None) -> None:
        if message_id is None:
            return
        person = key[:_KEY_LETTERS]
        theirs = [mark for mark in self._messages if mark.startswith(person)]
        if len(theirs) >= EACH:
            self._messages.remove(theirs[0])
        self._messages = [*self._messages, person + message_id][-IN_ALL:]

    def add_action(self, key: str, message_id: str | None) -> str | None:
        """Note a person's latest action, and return its mark."""
        if message_id is None:
            return None
        person = key[:_KEY_LETTERS]
        self._actions[person] = mark = _ACTION + person + message_id
        return mark
