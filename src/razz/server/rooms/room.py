"""A table in use: it carries out messages, runs the bots, and stores and tells every change."""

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
from razz.server.rooms.equities import Equities
from razz.server.rooms.guest import Guest
from razz.server.rooms.hints import Hints
from razz.server.rooms.journal import Journal
from razz.server.rooms.opponents import Opponents
from razz.server.rooms.receipts import Receipts
from razz.server.rooms.timekeeper import Timekeeper
from razz.server.workers.worker import Worker
from razz.storage import tables as store
from razz.storage.tables import LogLine, Write
from razz.table import Player, Refused, Table, shapes
from razz.table.checks import clean_text

log = logging.getLogger("razz")


class Room:
    def __init__(
        self,
        table_id: str,
        table: Table,
        journal: Journal,
        owners: Container[str],
        worker: Worker,
        bot_workers: BotWorkers,
        accepted: Iterable[str] = (),
        lines: Iterable[LogLine] = (),
    ) -> None:
        self.id, self.table = table_id, table
        self.audience = Audience(table_id, table, list(lines), owners)
        self._journal, self._owners = journal, owners
        self._equities = Equities(table, self.audience, journal, worker)
        self._opponents = Opponents(table, bot_workers)
        self._hints = Hints(table, self.audience, journal, bot_workers)
        self._receipts = Receipts(accepted)
        self._unsaved = 0
        self._time = Timekeeper(table, self.audience, journal, self._wake)
        self._visitors: set[str] = set()
        self._has_called_owner = False
        self._bot_turn: asyncio.Task[None] | None = None

    @property
    def is_busy(self) -> bool:
        """Whether loading the table from disk now could miss something."""
        return bool(self._bot_turn or self._unsaved)

    def enter(self, guest: Guest) -> None:
        self._time.catch_up()
        self.audience.admit(guest)
        self._opponents.keep_warm()
        self._tell_who_is_here()

    def leave(self, guest: Guest) -> None:
        self._time.catch_up()
        self.audience.guests.remove(guest)
        self._tell_who_is_here()

    def _tell_who_is_here(self) -> None:
        if self.table.notes:  # A deadline has just passed, which is stored before it is told.
            self.publish()
        else:
            self._release([], self.audience.after_change([]))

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
        try:
            message = m.MESSAGE.validate_json(text)
            self._time.catch_up()
            code = self._carry_out(guest, message)
        except (RazzError, ValidationError) as error:
            self._journal.submit((), partial(_refuse, guest, text, error))
            return
        if message.id is not None or code:
            reply: shapes.Ok = {"type": "ok", "id": message.id}
            if code:
                reply["code"] = code
            self._journal.submit((), partial(guest.send, encode(reply)))

    def publish(self, chat: tuple[str, str] | None = None) -> None:
        """Store the whole table, and then tell everyone what has changed."""
        self._opponents.keep_warm()
        now, known = time.time(), self.audience.log
        said = [(None, note) for note in self.table.notes] + ([chat] if chat else [])
        self.table.notes.clear()
        first = known[-1].number + 1 if known else 1
        lines = [LogLine(number, now, *words) for number, words in enumerate(said, first)]
        people = {player.person for player in self.table.roster.players.values() if player.person}
        writes = self._snapshot()
        writes += [store.log_line(self.id, line) for line in lines]
        writes += [store.visit(self.id, person_id) for person_id in people - self._visitors]
        self._visitors = people
        self._release(writes, self.audience.after_change(lines))
        self._equities.follow()

    def _snapshot(self) -> list[Write]:
        self._time.note_saved()
        return store.snapshot(self.id, self.table, self._receipts.marks, time.time())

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
        chat = code = None
        if isinstance(message, m.Chat):
            chat = self._chat(guest, message.text)
        else:
            code = commands.carry_out(
                self.table, guest.person_id, guest.person_id in self._owners, message
            )
            self._call_owner(message)
        self._receipts.add(guest.person_id, message.id)
        self.publish(chat)
        return code

    def _call_owner(self, message: m.Message) -> None:
        """Say in the server's terminal that a host needs the owner, who may not be at the table."""
        if isinstance(message, m.AskReseat) and message.player == self.table.roster.host:
            name, title = (
                self.table.roster.players[self.table.roster.host].name,
                self.table.settings.title,
            )
            if not self._has_called_owner:
                log.warning(
                    '%s, the host of "%s", asks for their seat back: open /t/%s to answer.',
                    name,
                    title,
                    self.id,
                )
            self._has_called_owner = True

    def _chat(self, guest: Guest, text: str) -> tuple[str, str]:
        player = commands.named(self.table, guest.person_id)
        if player.was_removed:
            raise Refused("the host has removed you, so you can't chat")
        return player.name, clean_text("a chat message", text, limits.CHAT_CHARACTERS)

    def _act_for(self, guest: Guest, message: m.Act) -> None:
        actor = self.table.actor
        if message.turn != self.audience.turn_id:
            if self._receipts.has(guest.person_id, message.id):
                return  # It counted, and only its answer was lost.
            raise Refused("that turn has passed")
        if actor is None or actor.person != guest.person_id:
            raise Refused("it is not your turn")
        is_raise = message.action == "raise"
        action = Action(message.action, (message.amount or 0) if is_raise else 0)
        self.table.act(actor, action)
        self._tell_action(action, self._receipts.add_action(guest.person_id, message.id))
        guest.rate.refund()

    def _tell_action(self, action: Action, receipt: str | None = None) -> None:
        table = self.table
        if table.hand and table.in_hand and not table.notes:
            move = store.move(self.id, len(table.hand.events), table.now, action, receipt)
            self._time.note_saved()
            self._release([move], self.audience.after_move())
        else:
            self.publish()

    def _release(self, writes: list[Write], frames: Frames) -> None:
        self._unsaved += 1
        self._journal.submit(writes, partial(self._send, frames))
        self._schedule()

    def _send(self, frames: Frames) -> None:
        self._unsaved -= 1
        for guest, frame in frames:
            guest.send(frame)

    def _schedule(self) -> None:
        self._time.schedule(is_bot_deciding=self._bot_turn is not None)

    def _wake(self) -> None:
        self._time.catch_up()
        table = self.table
        if table.notes:
            self.publish()
        elif self._time.save_in() == 0:
            self._release(self._snapshot(), [])
        elif self._bot_turn or table.due_in() != 0:
            self._schedule()
        elif (bot := table.bot_to_act) and table.hand:
            view = table.hand.view(table.hand.actor)
            self._bot_turn = asyncio.create_task(self._play_bot(bot, view, self.audience.turn_id))
            self._schedule()
        else:
            table.tick(shuffled)
            self.publish()

    async def _play_bot(self, bot: Player, view: View, turn_id: str) -> None:
        action = await self._opponents.decide(bot.bot or "", view)
        self._bot_turn = None
        self._time.catch_up()
        if turn_id == self.audience.turn_id and self.table.status == "running":
            self.table.act(bot, action)
            self._tell_action(action)
        else:
            self._schedule()


def _refuse(guest: Guest, text: str, why: Exception) -> None:
    try:
        message_id = m.Envelope.model_validate_json(text).id
    except ValidationError:
        message_id = None
    reply: shapes.Error = {"type": "error", "id": message_id, **m.refusal(why)}
    guest.send(encode(reply))
