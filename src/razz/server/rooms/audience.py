"""Everyone connected to a table, and what each has yet to be told."""

from collections.abc import Container, Sequence

from razz.server import limits
from razz.server.protocol import reports
from razz.server.protocol.events import Line, Relay, encode, seen_from
from razz.server.rooms.guest import Guest
from razz.storage.tables import LogLine
from razz.table import Table

Frames = list[tuple[Guest, str]]
RECENT_LINES = 60
RECENT_NOTICES = 3


class Audience:
    def __init__(
        self, table_id: str, table: Table, log: list[LogLine], owners: Container[str]
    ) -> None:
        self.guests: list[Guest] = []
        self.log = log
        """The latest lines of the table's log, for those who arrive."""
        self._id, self._table, self._owners = table_id, table, owners
        self._relay: Relay | None = None
        self._described = ""
        self._notices: dict[str, list[str]] = {}
        """What each person has yet to be told. Those who are away get theirs on coming back."""
        self._new_lines()

    @property
    def turn_id(self) -> str:
        return f"{self._relay.number}.{self._relay.told}" if self._relay else ""

    def admit(self, guest: Guest) -> None:
        if (
            sum(other.person_id == guest.person_id for other in self.guests)
            >= limits.CONNECTIONS_EACH
        ):
            raise limits.TooMuch("you have this table open in too many tabs")
        strangers = sum(other.player_id is None for other in self.guests)
        if strangers >= limits.WATCHERS and not self._table.player_with(guest.person_id):
            raise limits.TooMuch(f"this table already has {limits.WATCHERS} people watching")
        self.guests.append(guest)

    def after_move(self) -> Frames:
        """Make the updates for an action that changed only the hand. One frame often serves all."""
        lines, turn = self._new_lines(), self._turn()
        if not any(line.private for line in lines):
            frame = f'{{"type":"update","events":{seen_from(None, lines)},{turn}}}'
            return [(guest, frame) for guest in self.guests]
        return [
            (guest, f'{{"type":"update","events":{seen_from(guest.position, lines)},{turn}}}')
            for guest in self.guests
        ]

    def after_change(self, log: Sequence[LogLine]) -> Frames:
        """Make each guest's update after any change, with these new lines for the log."""
        self.log = [*self.log, *log][-RECENT_LINES:]
        lines, turn = self._new_lines(), self._turn()
        shared = [turn] + [_log(log)] * bool(log)
        if (described := self._describe()) != self._described:
            self._described = described
            shared.append(described)
        for person_id, notice in self._table.notices:
            self._notices[person_id] = [*self._notices.get(person_id, ()), notice][-RECENT_NOTICES:]
        self._table.notices.clear()
        frames = [(guest, self._frame(guest, lines, shared)) for guest in self.guests]
        for guest in self.guests:
            self._notices.pop(guest.person_id, None)
        return frames

    def _frame(self, guest: Guest, lines: list[Line], shared: list[str]) -> str:
        player = self._table.player_with(guest.person_id)
        player_id, position = player.id if player else None, self._table.position_of(player)
        is_same_hand = not self._relay or len(lines) < len(self._relay.lines)
        if guest.you is None or (is_same_hand and position != guest.position):
            lines = self._relay.lines if self._relay else []
            shared = ['"reset":true', self._turn(), self._described, _log(self.log)]
            guest.you = None
        guest.player_id, guest.position = player_id, position
        parts = ['"type":"update"', *shared]
        if lines or guest.you is None:
            parts.append(f'"events":{seen_from(position, lines)}')
        you = encode(reports.describe_you(self._table, player, guest.person_id in self._owners))
        if you != guest.you:
            guest.you = you
            parts.append(f'"you":{you}')
        if guest.person_id in self._notices:
            parts.append(f'"notices":{encode(self._notices[guest.person_id])}')
        return f"{{{','.join(parts)}}}"

    def _new_lines(self) -> list[Line]:
        table = self._table
        if table.hand is None:
            return []
        if self._relay is None or self._relay.hand is not table.hand:
            self._relay = Relay(table.hand, table.hand_number, table.dealt_in)
        return self._relay.catch_up()

    def _turn(self) -> str:
        return f'"turn":{encode(reports.describe_turn(self._table, self.turn_id))}'

    def _describe(self) -> str:
        present = {guest.person_id for guest in self.guests}
        watchers = len(present - {player.person for player in self._table.seated})
        return f'"table":{encode(reports.describe_table(self._id, self._table, present, watchers))}'


def _log(lines: Sequence[LogLine]) -> str:
    return f'"log":{encode(reports.describe_log(lines))}'
