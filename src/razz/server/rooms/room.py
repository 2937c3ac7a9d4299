"""A game in use: it carries out messages, runs the bots, and stores and tells every change."""

import asyncio
import logging
import time
from collections.abc import Container, Iterable
from functools import partial

from pydantic import ValidationError

from razz.game import Action, RazzError, View, shuffled
from razz.server import limits
from razz.server.protocol import messages as m
from razz.server.protocol.events import encode
from razz.server.rooms import commands
from razz.server.rooms.audience import Audience, Frames
from razz.server.rooms.bot_workers import BotWorkers
from razz.server.rooms.clubhouse import Clubhouse
from razz.server.rooms.equities import Equities
from razz.server.rooms.guest import Guest
from razz.server.rooms.hints import Hints
from razz.server.rooms.journal import Journal
from razz.server.rooms.opponents import Opponents
from razz.server.rooms.receipts import GameReceipts
from razz.server.rooms.timekeeper import Timekeeper
from razz.server.workers.worker import Worker
from razz.storage.table_writes import GameWriter, Write, log_line
from razz.storage.tables import Loaded, LogLine
from razz.table import Player, Refused, Table, hosting, shapes
from razz.table.checks import clean_text

Said = tuple[str | None, str, int | None]
"""A line for the log: who wrote it if it is chat, its text, and the number of its table, if any."""
log = logging.getLogger("razz")


class Room:
    def __init__(
        self,
        game_id: str,
        loaded: Loaded,
        lines: Iterable[LogLine],
        journal: Journal,
        owners: Container[str],
        worker: Worker,
        bot_workers: BotWorkers,
        clubhouse: Clubhouse,
    ) -> None:
        self.id, self.game = game_id, loaded.game
        self.audience = Audience(game_id, self.game, list(lines), owners)
        self._journal, self._owners, self._clubhouse = journal, owners, clubhouse
        self._equities = Equities(self.game, self.audience, journal, worker)
        self._opponents = Opponents(self.game, bot_workers)
        self._hints = Hints(self.game, self.audience, journal, bot_workers)
        self._receipts = GameReceipts(loaded.accepted)
        self._writer = GameWriter(game_id, self.game, lambda table: self._receipts.at(table).marks)
        self._unsaved = 0
        self._time = Timekeeper(self.game, self.audience, journal, self._wake)
        self._has_called_owner = False
        self._bot_turns: dict[int, asyncio.Task[None]] = {}
        """The decisions that bots are making, by the number of their table."""

    @property
    def is_busy(self) -> bool:
        """Whether loading the game from disk now could miss something."""
        return bool(self._bot_turns or self._unsaved)

    def enter(self, guest: Guest, number: int | None) -> None:
        """Show a guest the table with this number, or else the one where they belong."""
        self._time.catch_up()
        guest.table, guest.follows_seat = self.game.tables[(number or 1) - 1], number is None
        self.audience.admit(guest)
        self._opponents.keep_warm()
        self._tell_who_is_here(guest)

    def leave(self, guest: Guest) -> None:
        self._time.catch_up()
        self.audience.guests.remove(guest)
        self._tell_who_is_here(guest)

    def catch_up(self) -> None:
        """Bring the game's clock up to the moment."""
        self._time.catch_up()
        if self.game.notes:  # A deadline has just passed, which is stored before it is told.
            self.publish()

    def _tell_who_is_here(self, guest: Guest) -> None:
        tables = {guest.table.number, self._own_table(guest).number}
        if self.game.notes:
            self.publish(also=tables)
        else:
            self._release([], self.audience.after_change(tables))

    def _own_table(self, guest: Guest) -> Table:
        """The table where a guest has a seat, or else the one that they watch."""
        player = self.game.player_with(guest.person_id)
        return (player and self.game.table_of(player)) or guest.table

    def receive(self, guest: Guest, text: str) -> None:
        """Carry out a message, and answer once its effects are on disk and have been told."""
        try:
            guest.rate.spend("messages")
            if self._journal.is_failing:
                raise RazzError("play is on hold, as the server can't save: its disk may be full")
        except RazzError as error:
            _refuse(guest, text, error)
        else:
            self._journal.soon(partial(self._answer, guest, text))

    def _answer(self, guest: Guest, text: str) -> None:
        if guest.dismissal:
            return
        try:
            message = m.MESSAGE.validate_json(text)
            if guest.check:
                guest.check(message)
            self.catch_up()
            code = self._carry_out(guest, message)
        except (RazzError, ValidationError) as error:
            self._journal.submit((), partial(_refuse, guest, text, error))
            return
        if message.id is not None or code:
            reply: shapes.Ok = {"type": "ok", "id": message.id}
            if code:
                reply["code"] = code
            self._journal.submit((), partial(guest.send, encode(reply)))

    def publish(self, chat: Said | None = None, also: Iterable[int] = ()) -> None:
        """Store all that has changed in one commit, and then tell the tables that it bears on.

        The tables whose numbers are in `also` are told in any case.
        """
        self._opponents.keep_warm()
        now, known = time.time(), self.audience.log
        said: list[Said] = [(None, *note) for note in self.game.notes] + ([chat] if chat else [])
        self.game.notes.clear()
        first = known[-1].number + 1 if known else 1
        lines = [LogLine(number, now, *words) for number, words in enumerate(said, first)]
        writes, changed = self._writer.changes(now)
        self._time.note_saved()
        writes += [log_line(self.id, line) for line in lines]
        writes += self._clubhouse.follow(self.id, self.game, now)
        self._release(writes, self.audience.after_change(changed.union(also), lines))
        self._equities.follow()

    def _carry_out(self, guest: Guest, message: m.Message) -> str | None:
        if isinstance(message, m.Act):
            self._act_for(guest, message)
            return None
        if isinstance(message, m.AskHint):
            self._hints.ask(guest, message.turn, message.reading.chosen())
            return None
        if isinstance(message, m.Plain) and message.type == "ping":
            return None
        if self._receipts.has(guest.person_id, message.id):
            if isinstance(message, m.AskReseat) or getattr(message, "type", "") == "move_link":
                raise Refused("that request has had its code: ask again for a new one")
            return None
        game, table, chat, code = self.game, guest.table, None, None
        if isinstance(message, m.Chat):
            chat = self._chat(guest, message.text)
        elif isinstance(message, m.Plain) and message.type == "show":
            game.show(table, commands.named(game, guest.person_id))
        else:
            is_owner = guest.person_id in self._owners
            code = commands.carry_out(game, guest.person_id, is_owner, message)
            guest.follows_seat |= isinstance(message, (m.Sit, m.Claim, m.AskReseat))
            self._call_owner(message)
        self._receipts.at(table).add(guest.person_id, message.id)
        self.publish(chat, also=[table.number])
        return code

    def _call_owner(self, message: m.Message) -> None:
        """Say in the server's terminal that a host needs the owner, who may not be at the table."""
        roster = self.game.roster
        is_for_owner = isinstance(message, m.AskReseat) and message.player == roster.host
        if is_for_owner and not self._has_called_owner:
            self._has_called_owner = True
            log.warning(
                '%s, the host of "%s", asks for their seat back: open /t/%s to answer.',
                roster.players[roster.host].name,
                self.game.settings.title,
                self.id,
            )

    def _chat(self, guest: Guest, text: str) -> Said:
        player = commands.named(self.game, guest.person_id)
        if player.was_removed:
            raise Refused("the host has removed you, so you can't chat")
        text = clean_text("a chat message", text, limits.CHAT_CHARACTERS)
        return player.name, text, guest.table.number

    def _act_for(self, guest: Guest, message: m.Act) -> None:
        table = guest.table if guest.follows_seat else self._own_table(guest)
        actor = self.game.actor_at(table)
        if message.turn != self.audience.turn_id(table):
            if self._receipts.has(guest.person_id, message.id):
                return  # It counted, and only its answer was lost.
            raise Refused("that turn has passed")
        if actor is None or actor.person != guest.person_id:
            raise Refused("it is not your turn")
        is_raise = message.action == "raise"
        action = Action(message.action, (message.amount or 0) if is_raise else 0)
        self.game.act(actor, action)
        receipt = self._receipts.at(table).add_action(guest.person_id, message.id)
        self._tell_action(table, action, receipt)
        guest.rate.refund()

    def _tell_action(self, table: Table, action: Action, receipt: str | None = None) -> None:
        if table.in_hand and not self.game.notes:
            self._time.note_saved()
            move = self._writer.move(table, action, receipt)
            self._release([move], self.audience.after_move(table))
        else:
            self.publish()

    def _release(self, writes: list[Write], frames: Frames) -> None:
        self._unsaved += 1
        self._journal.submit(writes, partial(self._send, frames))
        self._time.schedule(self._bot_turns)

    def _send(self, frames: Frames) -> None:
        self._unsaved -= 1
        for guest, frame in frames:
            guest.send(frame)

    def _wake(self) -> None:
        self._time.catch_up()
        game = self.game
        if self._time.start_in() == 0:
            hosting.start(game)
        if game.notes or self._time.save_in() == 0:
            self.publish()
        for table in game.open_tables:
            if table.number not in self._bot_turns and game.due_in_at(table) == 0:
                self._carry_on(table)
        self._time.schedule(self._bot_turns)

    def _carry_on(self, table: Table) -> None:
        if (bot := self.game.bot_at(table)) and table.hand:
            view, turn_id = table.hand.view(table.hand.actor), self.audience.turn_id(table)
            playing = self._play_bot(table, bot, view, turn_id)
            self._bot_turns[table.number] = asyncio.create_task(playing)
        else:
            self.game.tick(table, shuffled)
            self.publish()

    async def _play_bot(self, table: Table, bot: Player, view: View, turn_id: str) -> None:
        action = await self._opponents.decide(bot.bot or "", view)
        del self._bot_turns[table.number]
        self.catch_up()
        if turn_id == self.audience.turn_id(table) and self.game.status == "running":
            self.game.act(bot, action)
            self._tell_action(table, action)
        else:
            self._time.schedule(self._bot_turns)


def _refuse(guest: Guest, text: str, why: Exception) -> None:
    try:
        message_id = m.Envelope.model_validate_json(text).id
    except ValidationError:
        message_id = None
    reply: shapes.Error = {"type": "error", "id": message_id, **m.refusal(why)}
    guest.send(encode(reply))
