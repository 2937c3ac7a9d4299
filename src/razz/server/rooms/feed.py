"""One table's hand, as the lines that its guests are sent."""

from typing import NamedTuple

from razz.server.protocol.events import Line, Relay
from razz.table import Table


class News(NamedTuple):
    lines: list[Line]
    """What has happened since the last look."""
    whole_hand: list[Line]


class Feed:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._relay: Relay | None = None

    @property
    def turn_id(self) -> str:
        """No two turns in a game have the same id, as no two hands have the same number."""
        return f"{self._relay.number}.{self._relay.told}" if self._relay else ""

    def catch_up(self) -> News:
        table = self._table
        if table.hand is None:
            return News([], [])
        if self._relay is None or self._relay.hand is not table.hand:
            self._relay = Relay(table.hand, table.hand_number, table.dealt_in)
        return News(self._relay.catch_up(), self._relay.lines)
