"""A table come to life: it hears messages, keeps time, runs the bots and stores every change."""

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
from razz.server.workers.worker import Worker
from razz.storage import tables as store
from razz.storage.tables import LogLine, Write
from razz.table import Player, Refused, Table, shapes
from razz.table.checks import clean_text

SAVE_SECONDS = 4.0
"""The most play that a tournament's clock may go unstored, and so regain in a crash."""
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
        self._saved_at = table.now
        self._visitors: set[str] = set()
        self._has_called_owner = False
        self._loop = asyncio.get_running_loop()
        self._synced = self._loop.time()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due = 0.0
        self._thinking: asyncio.Task[None] | None = None

    @property
    def is_busy(self) -> bool:
        """Whether loading the table from disk now could miss something."""
        return bool(self._thinking or self._unsaved)

    def enter(self, guest: Guest) -> None:
        self._sync_time()
        self.audience.admit(guest)
        self._opponents.keep_warm()
        self._tell_who_is_here()

    def leave(self, guest: Guest) -> None:
        self._sync_time()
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
            self._sync_time()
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
        keys = {player.key for player in self.table.players.values() if player.key}
        writes = self._snapshot()
        writes += [store.log_line(self.id, line) for line in lines]
        writes += [store.visit(self.id, key) for key in keys - self._visitors]
        self._visitors = keys
        self._release(writes, self.audience.after_change(lines))
        self._equities.follow()

    def _snapshot(self) -> list[Write]:
        self._saved_at = self.table.now
        return store.snapshot(self.id, self.table, self._receipts.marks, time.time())

    def _carry_out(self, guest: Guest, message: m.Message) -> str | None:
        if isinstance(message, m.Act):
            self._act_for(guest, message)
            return None
        if isinstance(message, m.AskHint):
            self._hints.ask(guest, message.turn)
            return None
        if isinstance(message, m.Plain) and message.type == "ping":
            return None
        if self._receipts.has(guest.key, message.id):
            if isinstance(message, m.AskReseat) or getattr(message, "type", "") == "move_link":
                raise Refused("that request has had its code: ask again for a new one")
            return None
        chat = code = None
        if isinstance(message, m.Chat):
            chat = self._chat(guest, message.text)
        else:
            code = commands.carry_out(self.table, guest.key, guest.key in self._owners, message)
            self._call_owner(message)
        self._receipts.add(guest.key, message.id)
        self.publish(chat)
        return code

    def _call_owner(self, message: m.Message) -> None:
        """Say in the server's terminal that a host needs the owner, who may not be at the table."""
        if isinstance(message, m.AskReseat) and message.player == self.table.host:
            name, title = self.table.players[self.table.host].name, self.table.settings.title
            if not self._has_called_owner:
                log.warning(
                    '%s, the host of "%s", asks for their seat back: open /t/%s to answer.',
                    name,
                    title,
                    self.id,
                )
            self._has_called_owner = True

    def _chat(self, guest: Guest, text: str) -> tuple[str, str]:
        player = commands.named(self.table, guest.key)
        if player.was_removed:
            raise Refused("the host has removed you, so you can't chat")
        return player.name, clean_text("a chat message", text, limits.CHAT_CHARACTERS)

    def _act_for(self, guest: Guest, message: m.Act) -> None:
        actor = self.table.actor
        if message.turn != self.audience.turn_id:
            if self._receipts.has(guest.key, message.id):
                return  # It counted, and only its answer was lost.
            raise Refused("that turn has passed")
        if actor is None or actor.key != guest.key:
            raise Refused("it is not your turn")
        is_raise = message.action == "raise"
        action = Action(message.action, (message.amount or 0) if is_raise else 0)
        self.table.act(actor, action)
        self._tell_action(action, self._receipts.add_action(guest.key, message.id))
        guest.rate.refund()

    def _tell_action(self, action: Action, receipt: str | None = None) -> None:
        table = self.table
        if table.hand and table.in_hand and not table.notes:
            move = store.move(self.id, len(table.hand.events), table.now, action, receipt)
            self._saved_at = table.now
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

    # Time passes only while someone is here, so nobody is timed out of an empty room.

    def _sync_time(self) -> None:
        now = self._loop.time()
        if self.audience.guests and not self._journal.is_failing:
            self.table.advance(now - self._synced)
        self._synced = now

    def _save_in(self) -> float | None:
        """Seconds until a tournament's clock must be stored, or None if it is not running."""
        if self.table.settings.tournament is None or self.table.is_stopped:
            return None
        return max(0.0, self._saved_at + SAVE_SECONDS - self.table.now)

    def _wake_in(self) -> float | None:
        if not self.audience.guests:
            return None
        due = None if self._thinking else self.table.due_in()
        waits = due, self.table.deadline_in(), self._save_in()
        return min((wait for wait in waits if wait is not None), default=None)

    def _schedule(self) -> None:
        seconds = self._wake_in()
        if self._timer and seconds is not None and self._timer_due <= self._synced + seconds:
            return  # Waking early and looking again is cheaper than a new timer for each action.
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if seconds is not None:
            self._timer_due = self._synced + seconds
            # The loop counts in milliseconds, and must not wake just too early.
            self._timer = self._loop.call_later(seconds + 0.002, self._wake)

    def _wake(self) -> None:
        self._timer = None
        self._sync_time()
        table = self.table
        if table.notes:
            self.publish()
        elif self._save_in() == 0:
            self._release(self._snapshot(), [])
        elif self._thinking or table.due_in() != 0:
            self._schedule()
        elif (bot := table.bot_to_act) and table.hand:
            view = table.hand.view(table.hand.actor)
            self._thinking = self._loop.create_task(self._think(bot, view, self.audience.turn_id))
            self._schedule()
        else:
            table.tick(shuffled)
            self.publish()

    async def _think(self, bot: Player, view: View, turn_id: str) -> None:
        action = await self._opponents.decide(bot.bot or "", view)
        self._thinking = None
        self._sync_time()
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
