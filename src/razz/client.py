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
    seat = _Seat(bot, hands)
    sit = {"type": "sit", "id": secrets.token_hex(8), "name": name, "chips": chips}
    for socket in _connections(link, secret or secrets.token_urlsafe(32)):
        try:
            if seat.follow(socket, sit):
                return seat.won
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
        time.sleep(0.5)


class _Seat:
    def __init__(self, bot: Bot, hands: int | None) -> None:
        self.bot, self.hands = bot, hands
        self.payoffs: dict[int, int] = {}
        self.state: Json = {}
        self.events: list[Json] = []
        self.seat: int | None = None

    @property
    def won(self) -> int:
        return sum(self.payoffs.values())

    def follow(self, socket: ClientConnection, sit: Json) -> bool:
        """Play until there is no more to do, and return True, or until the socket closes."""
        answered, is_waiting = None, self.seat is None
        for text in socket:
            message = json.loads(text)
            if message.get("id") == sit["id"]:
                if message["type"] == "error":
                    raise RazzError(message["error"])
                is_waiting = False
            me = self._note(message)
            table, turn = self.state["table"], self.state["turn"]
            is_seated = me is not None and me["seat"] is not None
            if message.get("reset") and (is_seated or is_waiting):
                socket.send(json.dumps({"type": "come_back"} if is_seated else sit))
            is_waiting &= not is_seated
            has_asked = me is not None and any(r["player"] == me["id"] for r in table["requests"])
            if table["status"] == "ended" or not (is_seated or is_waiting or has_asked):
                return True
            if me and is_seated and self._has_had_enough(me):
                socket.send(json.dumps({"type": "leave"}))
                if table["tournament"]:  # Its chips play on without it.
                    return True
            elif turn and turn["seat"] == self.seat and table["status"] == "running":
                if turn["id"] != answered:
                    answered = turn["id"]
                    socket.send(json.dumps(self._decide(answered)))
            else:
                answered = None
        return False

    def _note(self, message: Json) -> Json | None:
        """Take in a message, and return our player if we have one."""
        self.state |= message
        players = self.state["table"]["players"]
        me: Json | None = next((p for p in players if p["id"] == self.state["you"]["player"]), None)
        if me and me["seat"] is not None:
            self.seat = me["seat"]
        for event in message.get("events", ()):
            self.events = [event] if event["type"] == "hand_started" else [*self.events, event]
            if event["type"] == "hand_ended" and me:
                start = self.events[0]
                for player, payoff in zip(start["players"], event["payoffs"], strict=True):
                    if player["name"] == me["name"]:
                        self.payoffs[start["number"]] = payoff
        return me

    def _has_had_enough(self, me: Json) -> bool:
        is_done = not me["stack"] or (self.hands is not None and len(self.payoffs) >= self.hands)
        return is_done and not me["leaving"]

    def _decide(self, turn_id: str) -> Json:
        view = view_from(self.events)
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
