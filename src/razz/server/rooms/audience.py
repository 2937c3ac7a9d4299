"""Everyone connected to a game, which table each is at, and what each has yet to be told."""

from collections import defaultdict
from collections.abc import Container, Sequence
from typing import NamedTuple

from razz.server import limits
from razz.server.protocol import reports
from razz.server.protocol.events import encode, seen_from
from razz.server.rooms.feed import Feed, News
from razz.server.rooms.guest import Guest
from razz.storage.tables import LogLine
from razz.table import HostedGame, Player, Table

Frames = list[tuple[Guest, str]]
RECENT_LINES, KEPT_LINES = 60, 300
"""The lines of the log that someone who arrives is sent, and those kept for all the tables."""
RECENT_NOTICES = 3


class _TableUpdate(NamedTuple):
    """The parts of an update that everyone at one table shares."""

    news: News
    turn: str
    log: list[str]
    """The new lines as one part, or no part if there are none."""
    report: reports.TableReports


class Audience:
    def __init__(
        self, game_id: str, game: HostedGame, log: list[LogLine], owners: Container[str]
    ) -> None:
        self.guests: list[Guest] = []
        self.log = log
        """The latest lines of the game's log, for those who arrive."""
        self._id, self._game, self._owners = game_id, game, owners
        self._feeds: dict[int, Feed] = {}
        self._notices: dict[str, list[str]] = {}
        """What each person has yet to be told. Those who are away get theirs on coming back."""
        for table in game.tables:
            self._feed(table).catch_up()

    @property
    def present(self) -> set[str]:
        return {guest.person_id for guest in self.guests}

    def turn_id(self, table: Table) -> str:
        return self._feed(table).turn_id

    def at(self, table: Table) -> list[Guest]:
        return [guest for guest in self.guests if guest.table is table]

    def admit(self, guest: Guest) -> None:
        tabs = sum(other.person_id == guest.person_id for other in self.guests)
        if tabs >= limits.CONNECTIONS_EACH:
            raise limits.TooMuch("you have this table open in too many tabs")
        player = self._game.player_with(guest.person_id)
        table = self._table_for(guest, player)
        # A whole field may open the invite at once, and all watch until they have entered.
        most = limits.WATCHERS + (self._game.settings.most_entrants or 0)
        if not player and sum(other.player_id is None for other in self.at(table)) >= most:
            raise limits.TooMuch(f"this table already has {most} people watching")
        guest.table = table
        self.guests.append(guest)

    def after_move(self, table: Table) -> Frames:
        """Make the updates for an action that changed only the hand. One frame often serves all."""
        lines, turn = self._feed(table).catch_up().lines, self._turn(table)
        if not any(line.private for line in lines):
            frame = f'{{"type":"update","events":{seen_from(None, lines)},{turn}}}'
            return [(guest, frame) for guest in self.at(table)]
        return [
            (guest, f'{{"type":"update","events":{seen_from(guest.position, lines)},{turn}}}')
            for guest in self.at(table)
        ]

    def after_change(self, changed: set[int], log: Sequence[LogLine] = ()) -> Frames:
        """Make the updates after any change to the tables with these numbers, or to their logs."""
        game = self._game
        self.log = [*self.log, *log][-KEPT_LINES:]
        self._take_notices()
        if any(line.table is None for line in log):
            changed = {table.number for table in game.tables}
        changed = changed | {line.table for line in log if line.table}
        people = {player.person: player for player in game.roster.players.values()}
        left = self._place_guests(people)
        told = [g for g in self.guests if g in left or self._has_news(g, changed)]
        numbers = changed | {guest.table.number for guest in told}
        updates = self._updates(numbers | {table.number for table in left.values()}, log)
        frames = [(guest, _farewell(guest, updates[t.number])) for guest, t in left.items()]
        for guest in told:
            player = people.get(guest.person_id)
            frames.append((guest, self._frame(guest, player, updates[guest.table.number])))
        for guest in told:
            self._notices.pop(guest.person_id, None)
        return frames

    def _has_news(self, guest: Guest, changed: set[int]) -> bool:
        return guest.table.number in changed or guest.person_id in self._notices

    def _take_notices(self) -> None:
        for person_id, notice in self._game.notices:
            self._notices[person_id] = [*self._notices.get(person_id, ()), notice][-RECENT_NOTICES:]
        self._game.notices.clear()

    def _place_guests(self, people: dict[str | None, Player]) -> dict[Guest, Table]:
        """Take each guest to the table where they now belong, and return the tables they left."""
        left = {}
        for guest in self.guests:
            table = self._table_for(guest, people.get(guest.person_id))
            if table is not guest.table:
                left[guest], guest.table, guest.you = guest.table, table, None
        return left

    def _table_for(self, guest: Guest, player: Player | None) -> Table:
        """The table that a guest asked to watch while it lasts, or else their own, or else any."""
        own = self._game.table_of(player) if player else None
        if own is guest.table or not guest.table.is_open:
            guest.follows_seat = True
        if own and guest.follows_seat:
            return own
        return guest.table if guest.table.is_open else self._game.open_tables[0]

    def _updates(self, numbers: set[int], log: Sequence[LogLine]) -> dict[int, _TableUpdate]:
        game, updates = self._game, {}
        report = reports.GameReport(self._id, game, self.present)
        people: defaultdict[int, set[str]] = defaultdict(set)
        for guest in self.guests:
            people[guest.table.number].add(guest.person_id)
        for table in (game.tables[number - 1] for number in numbers):
            news, lines = self._feed(table).catch_up(), _lines_at(table, log)
            table_reports = reports.TableReports(report, table, people[table.number])
            logged = [_log(lines)] if lines else []
            updates[table.number] = _TableUpdate(news, self._turn(table), logged, table_reports)
        return updates

    def _frame(self, guest: Guest, player: Player | None, update: _TableUpdate) -> str:
        position, (lines, whole_hand) = guest.table.position_of(player), update.news
        is_same_hand = not whole_hand or len(lines) < len(whole_hand)
        parts = ['"type":"update"', update.turn]
        if guest.you is None or (is_same_hand and position != guest.position):
            recent = _lines_at(guest.table, self.log)[-RECENT_LINES:]
            parts += ['"reset":true', _log(recent), f'"events":{seen_from(position, whole_hand)}']
            guest.you = guest.described = None
        else:
            parts += update.log + [f'"events":{seen_from(position, lines)}'] * bool(lines)
        guest.player_id, guest.position = player.id if player else None, position
        if (described := update.report.encoded_for(player)) != guest.described:
            guest.described = described
            parts.append(f'"table":{described}')
        you = encode(reports.describe_you(self._game, player, guest.person_id in self._owners))
        if you != guest.you:
            guest.you = you
            parts.append(f'"you":{you}')
        if guest.person_id in self._notices:
            parts.append(f'"notices":{encode(self._notices[guest.person_id])}')
        return f"{{{','.join(parts)}}}"

    def _feed(self, table: Table) -> Feed:
        if table.number not in self._feeds:
            self._feeds[table.number] = Feed(table)
        return self._feeds[table.number]

    def _turn(self, table: Table) -> str:
        return f'"turn":{encode(reports.describe_turn(self._game, table, self.turn_id(table)))}'


def _farewell(guest: Guest, update: _TableUpdate) -> str:
    """The end of the hand at a table that a guest is leaving.

    It has no `table`, so that a player who is moved never seems to be without a seat.
    """
    lines, whole_hand = update.news
    # Their position in the last hand that they were sent says nothing of a new one.
    events = seen_from(guest.position if len(lines) < len(whole_hand) else None, lines)
    parts = ['"type":"update"', '"turn":null', f'"events":{events}', *update.log]
    return f"{{{','.join(parts)}}}"


def _lines_at(table: Table, lines: Sequence[LogLine]) -> list[LogLine]:
    return [line for line in lines if line.table in (None, table.number)]


def _log(lines: Sequence[LogLine]) -> str:
    return f'"log":{encode(reports.describe_log(lines))}'
