"""The ids of each person's latest accepted messages, so that a repeat changes nothing."""

from collections.abc import Iterable, Mapping

from razz.table import Table

EACH, IN_ALL = 16, 1000
_ID_LETTERS = 8
_ACTION = "!"


class Receipts:
    """One table's. A person's latest action is kept apart, or play would crowd out the rest."""

    def __init__(self, marks: Iterable[str]) -> None:
        self._messages: list[str] = []
        self._actions: dict[str, str] = {}
        for mark in marks:
            if mark.startswith(_ACTION):
                self._actions[mark[1 : 1 + _ID_LETTERS]] = mark
            else:
                self._messages.append(mark)

    @property
    def marks(self) -> list[str]:
        """All the receipts, to store. Each is the start of a person's id, then a message's."""
        return [*self._messages, *self._actions.values()]

    def has(self, person_id: str, message_id: str | None) -> bool:
        if message_id is None:
            return False
        person = person_id[:_ID_LETTERS]
        mark = person + message_id
        return self._actions.get(person) == _ACTION + mark or mark in self._messages

    def add(self, person_id: str, message_id: str | None) -> None:
        if message_id is None:
            return
        person = person_id[:_ID_LETTERS]
        theirs = [mark for mark in self._messages if mark.startswith(person)]
        if len(theirs) >= EACH:
            self._messages.remove(theirs[0])
        self._messages = [*self._messages, person + message_id][-IN_ALL:]

    def add_action(self, person_id: str, message_id: str | None) -> str | None:
        """Note a person's latest action, and return its mark."""
        if message_id is None:
            return None
        person = person_id[:_ID_LETTERS]
        self._actions[person] = mark = _ACTION + person + message_id
        return mark


class GameReceipts:
    """Each table stores its own receipts, which stay good when their person moves to another."""

    def __init__(self, marks: Mapping[int, Iterable[str]]) -> None:
        self._tables = {number: Receipts(stored) for number, stored in marks.items()}

    def at(self, table: Table) -> Receipts:
        if table.number not in self._tables:
            self._tables[table.number] = Receipts(())
        return self._tables[table.number]

    def has(self, person_id: str, message_id: str | None) -> bool:
        return any(receipts.has(person_id, message_id) for receipts in self._tables.values())
