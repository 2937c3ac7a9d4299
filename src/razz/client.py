"""Seats any bot at a live table, over the same protocol that the browser speaks."""

import json
import secrets
import time
from collections.abc import Iterator, Sequence
from typing import Literal, NotRequired, TypedDict
from urllib.parse import urlsplit

from pydantic import TypeAdapter
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidURI
from websockets.sync.client import ClientConnection, connect

from razz.bots import Bot
from razz.game import IllegalAction, RazzError, RecordedHand, Rules, View
from razz.game.actions import Kind
from razz.game.events import Acted
from razz.table import shapes

RECONNECT_SECONDS = 60
RETRY_SECONDS = 0.25
_RULES = TypeAdapter(Rules)


class _Message(TypedDict):
    """The few kinds of message that this client sends, each with only its own keys."""

    type: Literal["sit", "come_back", "leave", "act", "add_on", "answer_deal"]
    name: NotRequired[str]
    chips: NotRequired[int | None]
    turn: NotRequired[str]
    action: NotRequired[Kind]
    amount: NotRequired[int]
    deal: NotRequired[int]
    accept: NotRequired[bool]


def play(
    link: str,
    bot: Bot,
    name: str,
    *,
    chips: int | None = None,
    hands: int | None = None,
    secret: str | None = None,
    add_on: bool = False,
    accept_deals: bool = False,
) -> int:
    """Sit at the table of an invite `link` and let `bot` play. Return the chips that it won.

    It leaves after `hands` hands, or when it has no chips or the game ends. Pass the same
    `secret` again to come back as the same player. In a tournament it follows its seat from table
    to table, buys the add-on if `add_on`, and declines every deal unless `accept_deals`.
    """
    player = _Player(bot, name, chips, hands, add_on, accept_deals)
    for socket in _connections(link, secret or secrets.token_urlsafe(32)):
        try:
            player.follow(socket)
            return sum(player.payoffs.values())
        except ConnectionClosed as closed:
            if closed.rcvd and closed.rcvd.code >= 4000:
                raise RazzError(closed.rcvd.reason) from None
    raise RazzError(f"can't reach {link}")


def _connections(link: str, secret: str) -> Iterator[ClientConnection]:
    """Connect, and connect again for a while if the server goes away."""
    url = urlsplit(link)
    if url.scheme not in ("http", "https") or not url.path.startswith("/t/"):
        raise RazzError(f"an invite looks like http://127.0.0.1:7542/t/abc, not {link!r}")
    game_id = url.path[3:].strip("/").partition("-")[0]  # One table's link would stay at it.
    address = f"{url.scheme.replace('http', 'ws')}://{url.netloc}/ws/{game_id}"
    give_up = 0.0
    while True:
        try:
            with connect(address) as socket:
                socket.send(json.dumps({"type": "hello", "secret": secret}))
                yield socket
            give_up = time.monotonic() + RECONNECT_SECONDS
        except (OSError, InvalidHandshake, InvalidURI, ConnectionClosed):
            if time.monotonic() > give_up:
                return
        time.sleep(RETRY_SECONDS)


class _Player:
    """Sends one message at a time, each chosen from how the table stands by then."""

    def __init__(
        self,
        bot: Bot,
        name: str,
        chips: int | None,
        hands: int | None,
        add_on: bool,
        accept_deals: bool,
    ) -> None:
        self.bot, self.hands, self.add_on, self.accept_deals = bot, hands, add_on, accept_deals
        self.payoffs: dict[int, int] = {}
        """By the number of the hand, as a table that is sent afresh comes with its last hand."""
        self._sit: _Message = {"type": "sit", "name": name, "chips": chips}
        self._has_asked = self._has_sat = False
        self._state: shapes.Update = {"type": "update"}
        self._events: list[shapes.HandEvent] = []
        self._over_before_us: int | None = None
        """The number of the hand that was over when we came, or 0."""

    def follow(self, socket: ClientConnection) -> None:
        """Play until there is no more to do. A lost connection raises `ConnectionClosed`."""
        self._note(json.loads(socket.recv()))
        if (me := self._me) and me["sitting_out"] and not self._has_had_enough(me):
            self._ask(socket, {"type": "come_back"})
        if not self._has_asked:
            if refusal := self._ask(socket, self._sit):
                raise RazzError(refusal)
            self._has_asked = True
        while not self._is_done():
            message = self._next_message()
            if message is None:
                self._note(json.loads(socket.recv()))
            elif self._ask(socket, message):  # Too late, or the server can't take it just now.
                time.sleep(RETRY_SECONDS)

    def _ask(self, socket: ClientConnection, message: _Message) -> str | None:
        """Send a message and wait for its answer. Return why it was refused, if it was."""
        socket.send(json.dumps({**message, "id": secrets.token_hex(8)}))
        reply: shapes.Update | shapes.Ok | shapes.Error = json.loads(socket.recv())
        while reply["type"] == "update":
            self._note(reply)
            reply = json.loads(socket.recv())
        return reply["error"] if reply["type"] == "error" else None

    def _note(self, update: shapes.Update) -> None:
        self._state |= update
        self._has_sat |= self._is_seated
        self._has_asked |= self._is_seated or self._awaits_approval
        for event in update.get("events", ()):
            if event["type"] == "hand_started":
                self._events = []
            self._events.append(event)
            if event["type"] == "hand_ended":
                self._count(_start_of(self._events), event["payoffs"])
        self._over_before_us = self._over_before_us or 0

    def _count(self, start: shapes.HandStarted, payoffs: Sequence[int]) -> None:
        number = start["number"]
        if self._over_before_us is None:
            self._over_before_us = number
        elif number != self._over_before_us and (me := self._me):
            results = zip(start["players"], payoffs, strict=True)
            self.payoffs.update((number, net) for who, net in results if who["name"] == me["name"])

    @property
    def _me(self) -> shapes.PlayerReport | None:
        players, mine = self._state["table"]["players"], self._state["you"]["player"]
        return next((player for player in players if player["id"] == mine), None)

    @property
    def _is_seated(self) -> bool:
        return (me := self._me) is not None and me["seat"] is not None

    @property
    def _awaits_approval(self) -> bool:
        requests, mine = self._state["table"]["requests"], self._state["you"]["player"]
        return any(r["kind"] == "buy-in" and r["player"] == mine for r in requests)

    def _has_had_enough(self, me: shapes.PlayerReport) -> bool:
        return not me["stack"] or (self.hands is not None and len(self.payoffs) >= self.hands)

    def _is_done(self) -> bool:
        table, me = self._state["table"], self._me
        if table["status"] == "ended":
            return True
        if me and self._is_seated:  # Whoever leaves a tournament keeps the seat, and sits out.
            return bool(table["tournament"] and self._has_had_enough(me) and me["sitting_out"])
        if not (self._has_sat or self._awaits_approval):
            raise RazzError("the host declined the buy-in")
        return self._has_sat

    def _next_message(self) -> _Message | None:
        turn, is_running = self._state["turn"], self._state["table"]["status"] == "running"
        me = self._me
        if me is None or me["seat"] is None or me["leaving"]:
            return None
        if self._has_had_enough(me):
            return {"type": "leave"}
        if is_running and turn and turn["seat"] == me["seat"]:
            return self._decide(turn["id"])
        if self.add_on and self._state["you"]["add_on"]:
            return {"type": "add_on"}
        return self._answer_to_deal(me)

    def _answer_to_deal(self, me: shapes.PlayerReport) -> _Message | None:
        tournament = self._state["table"]["tournament"]
        deal = tournament and tournament["deal"]
        if deal and any(s["player"] == me["id"] and not s["accepted"] for s in deal["shares"]):
            return {"type": "answer_deal", "deal": deal["id"], "accept": self.accept_deals}
        return None

    def _decide(self, turn_id: str) -> _Message:
        view = view_from(self._events)
        action = self.bot(view)
        if action not in view.legal:
            raise IllegalAction(f"the bot chose {action!r}, but may only {view.legal}")
        return {"type": "act", "turn": turn_id, "action": action.kind, "amount": action.amount}


def view_from(events: list[shapes.HandEvent]) -> View:
    """The view of the player to act, from the events of the hand that were sent to them."""
    start = _start_of(events)
    players = start["players"]
    cards: dict[int, list[str]] = {player["seat"]: [] for player in players}
    for event in events:
        if event["type"] == "dealt":
            cards[event["seat"]].append(event["card"])
    common = next((event["card"] for event in events if event["type"] == "common_dealt"), None)
    rules, stacks = _RULES.validate_python(start["rules"]), [player["stack"] for player in players]
    hand = RecordedHand(rules, stacks, list(cards.values()), common=common)
    for event in events:
        if event["type"] == "acted":
            paid = event["amount"], event["total"], event["all_in"]
            hand.act(Acted(event["seat"], event["street"], event["verb"], *paid).action)
    return hand.view(hand.actor)


def _start_of(events: list[shapes.HandEvent]) -> shapes.HandStarted:
    return next(event for event in events if event["type"] == "hand_started")
