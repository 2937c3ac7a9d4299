"""Seats any bot at a live table, over the same protocol that the browser speaks."""

import json
import secrets
import time
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidURI
from websockets.sync.client import ClientConnection, connect

from razz.bots import Bot
from razz.game import IllegalAction, RazzError, RecordedHand, Rules, View
from razz.game.events import Acted

Json = dict[str, Any]
RECONNECT_SECONDS = 60
RETRY_SECONDS = 0.25


def play(
    link: str,
    bot: Bot,
    name: str,
    *,
    chips: int | None = None,
    hands: int | None = None,
    secret: str | None = None,
) -> int:
    """Sit at the table of an invite `link` and let `bot` play. Return the chips that it won.

    It leaves after `hands` hands, or when it has no chips or the game ends. Pass the same
    `secret` again to come back as the same player.
    """
    player = _Player(bot, name, chips, hands)
    for socket in _connections(link, secret or secrets.token_urlsafe(32)):
        try:
            player.follow(socket)
            return sum(player.payoffs)
        except ConnectionClosed as closed:
            if closed.rcvd and closed.rcvd.code >= 4000:
                raise RazzError(closed.rcvd.reason) from None
    raise RazzError(f"can't reach {link}")


def _connections(link: str, secret: str) -> Iterator[ClientConnection]:
    """Connect, and connect again for a while if the server goes away."""
    url = urlsplit(link)
    if url.scheme not in ("http", "https") or not url.path.startswith("/t/"):
        raise RazzError(f"an invite looks like http://127.0.0.1:7542/t/abc, not {link!r}")
    address = f"{url.scheme.replace('http', 'ws')}://{url.netloc}/ws/{url.path[3:].strip('/')}"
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

    def __init__(self, bot: Bot, name: str, chips: int | None, hands: int | None) -> None:
        self.bot, self.hands = bot, hands
        self.payoffs: list[int] = []
        self._sit: Json = {"type": "sit", "name": name, "chips": chips}
        self._has_asked = self._has_sat = False
        self._state: Json = {}
        self._events: list[Json] = []
        self._counted: int | None = None
        """The last hand that is in `payoffs`, or that was over before we came."""

    def follow(self, socket: ClientConnection) -> None:
        """Play until there is no more to do. A lost connection raises `ConnectionClosed`."""
        self._note(json.loads(socket.recv()))
        if self._me.get("sitting_out") and not self._has_had_enough:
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

    def _ask(self, socket: ClientConnection, message: Json) -> str | None:
        """Send a message and wait for its answer. Return why it was refused, if it was."""
        socket.send(json.dumps(message | {"id": secrets.token_hex(8)}))
        while (reply := json.loads(socket.recv()))["type"] == "update":
            self._note(reply)
        return str(reply["error"]) if reply["type"] == "error" else None

    def _note(self, update: Json) -> None:
        self._state |= update
        self._has_sat |= self._is_seated
        self._has_asked |= self._is_seated or self._awaits_approval
        for event in update.get("events", ()):
            if event["type"] == "hand_started":
                self._events = []
            self._events.append(event)
            if event["type"] == "hand_ended":
                self._count(self._events[0], event["payoffs"])
        self._counted = self._counted or 0

    def _count(self, start: Json, payoffs: list[int]) -> None:
        if self._counted is not None and start["number"] > self._counted:
            results = zip(start["players"], payoffs, strict=True)
            self.payoffs += [net for who, net in results if who["name"] == self._me.get("name")]
        self._counted = start["number"]

    @property
    def _me(self) -> Json:
        players, mine = self._state["table"]["players"], self._state["you"]["player"]
        return next((player for player in players if player["id"] == mine), {})

    @property
    def _is_seated(self) -> bool:
        return self._me.get("seat") is not None

    @property
    def _awaits_approval(self) -> bool:
        requests = self._state["table"]["requests"]
        return any(r["kind"] == "buy-in" and r["player"] == self._me.get("id") for r in requests)

    @property
    def _has_had_enough(self) -> bool:
        return not self._me["stack"] or (self.hands is not None and len(self.payoffs) >= self.hands)

    def _is_done(self) -> bool:
        table = self._state["table"]
        if table["status"] == "ended":
            return True
        if self._is_seated:  # Whoever leaves a tournament keeps the seat, and sits out.
            return bool(table["tournament"] and self._has_had_enough and self._me["sitting_out"])
        if not (self._has_sat or self._awaits_approval):
            raise RazzError("the host declined the buy-in")
        return self._has_sat

    def _next_message(self) -> Json | None:
        turn, is_running = self._state["turn"], self._state["table"]["status"] == "running"
        if not self._is_seated or self._me["leaving"]:
            return None
        if self._has_had_enough:
            return {"type": "leave"}
        if is_running and turn and turn["seat"] == self._me["seat"]:
            return self._decide(turn["id"])
        return None

    def _decide(self, turn_id: str) -> Json:
        view = view_from(self._events)
        action = self.bot(view)
        if action not in view.legal:
            raise IllegalAction(f"the bot chose {action!r}, but may only {view.legal}")
        return {"type": "act", "turn": turn_id, "action": action.kind, "amount": action.amount}


def view_from(events: list[Json]) -> View:
    """The actor's view, from the events that it has been sent."""
    players = events[0]["players"]
    cards: dict[int, list[str]] = {player["seat"]: [] for player in players}
    for event in events:
        if event["type"] == "dealt":
            cards[event["seat"]].append(event["card"])
    common = next((event["card"] for event in events if event["type"] == "common_dealt"), None)
    rules, stacks = Rules(**events[0]["rules"]), [player["stack"] for player in players]
    hand = RecordedHand(rules, stacks, list(cards.values()), common=common)
    for event in events:
        if event["type"] == "acted":
            hand.act(Acted(**{name: event[name] for name in Acted.__match_args__}).action)
    return hand.view(hand.actor)
