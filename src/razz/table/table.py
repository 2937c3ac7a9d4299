"""A table: its people, and the run of one hand after another."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from razz.game import Action, Hand, Rules
from razz.game.cards import Cards
from razz.table import between_hands, clock
from razz.table.checks import Refused
from razz.table.clock import Clock
from razz.table.player import TIME_OUTS_TO_SIT_OUT, DealtIn, Player, Request
from razz.table.settings import Settings

Status = Literal["waiting", "running", "paused", "ended"]


@dataclass
class Table:
    """`seating` and `hosting` have what people can do here, other than play their cards.

    Its fields and its `hand` are all that must be stored to carry on after a restart.
    """

    settings: Settings
    players: dict[int, Player] = field(default_factory=dict)
    host: int = 0
    requests: list[Request] = field(default_factory=list)
    removed_keys: list[str] = field(default_factory=list)
    """Secrets whose names were deleted on removal, and that are still removed if they return."""
    last_id: int = 0
    status: Status = "waiting"
    ending: bool = False
    now: float = 0.0
    """Seconds of play. Every deadline is in this time, so a pause stops them all."""
    waiting_since: float = 0.0
    """When this turn began, or the last hand ended."""
    hand_number: int = 0
    dealt_in: tuple[DealtIn, ...] = ()

    def __post_init__(self) -> None:
        self.hand: Hand | None = None
        """The hand in play, or else the last one."""
        self.notes: list[str] = []
        """Lines for the log, until someone takes them."""
        self.pace = 1.0
        """Scales the pauses, but not the players' clocks."""
        self.has_stand_in = False
        """Whether its strong bots are not ready, so that a simpler one decides for them."""

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def player_with(self, key: str) -> Player | None:
        return next((player for player in self.players.values() if player.key == key), None)

    def check_open(self) -> None:
        if self.status == "ended":
            raise Refused("the game is over")

    @property
    def seated(self) -> list[Player]:
        seated = (player for player in self.players.values() if player.seat is not None)
        return sorted(seated, key=lambda player: player.seat or 0)

    @property
    def rules(self) -> Rules:
        """The rules for the next hand."""
        return self.settings.rules_at(self.now)

    @property
    def level(self) -> int:
        tournament = self.settings.tournament
        return tournament.level_at(self.now)[0] if tournament else 0

    @property
    def in_hand(self) -> bool:
        return self.hand is not None and not self.hand.is_over

    def is_playing(self, player: Player) -> bool:
        """Whether the player was dealt into a hand that is still going."""
        return self.in_hand and any(dealt.player == player.id for dealt in self.dealt_in)

    def is_alone_with_bots(self, player: Player | None) -> bool:
        """Whether this is the only person who has a seat, or was dealt into the hand in play."""
        dealt = [self.players[dealt.player] for dealt in self.dealt_in] if self.in_hand else []
        people = {other.id for other in self.seated + dealt if not other.bot}
        return player is not None and people == {player.id}

    def position_of(self, player: Player | None) -> int | None:
        return position_of(player, self.hand_number, self.dealt_in)

    @property
    def actor(self) -> Player | None:
        position = self.hand.actor if self.hand else None
        return None if position is None else self.players[self.dealt_in[position].player]

    @property
    def bot_to_act(self) -> Player | None:
        """The actor, if it is a bot whose decision the table needs."""
        actor = self.actor
        return actor if actor and actor.bot and not self._is_absent(actor) else None

    @property
    def clock(self) -> Clock | None:
        """The time that the actor has left."""
        actor, seconds = self.actor, self.settings.clock
        if actor is None or actor.bot or seconds is None:
            return None
        return Clock(seconds, actor.bank).after(self.now - self.waiting_since)

    def advance(self, seconds: float) -> None:
        if self.status == "running" and not self._awaits_rebuy():
            self.now += seconds

    def due_in(self) -> float | None:
        """Seconds until a bot should act or `tick` has something to do, or None for never."""
        if self.status != "running" or self._awaits_rebuy():
            return None
        actor = self.actor
        if actor is None:
            pause = self._pause_between_hands()
        elif self._is_absent(actor):
            pause = clock.ABSENT_PAUSE
        elif actor.bot:
            pause = clock.BOT_PAUSE
        else:
            return sum(left) if (left := self.clock) else None
        return None if pause is None else max(0, self.waiting_since + pause * self.pace - self.now)

    def tick(self, shuffle: Callable[[], Cards]) -> None:
        """Do what is due, if anything is: time a player out, or deal."""
        if self.due_in() != 0 or self.bot_to_act:
            return
        if actor := self.actor:
            self._time_out(actor)
        elif len(players := self._ready()) >= 2:
            self._deal(players, shuffle())
        else:
            between_hands.end_game(self)

    def act(self, player: Player, action: Action) -> None:
        if self.status != "running":
            raise Refused("the game is paused" if self.status == "paused" else "no hand is in play")
        if player is not self.actor:
            raise Refused("it is not your turn")
        self._act(player, action)
        player.time_outs = 0

    def show(self, player: Player) -> None:
        position = self.position_of(player)
        if self.hand is None or position is None:
            raise Refused("you have no cards to show")
        if self.hand.view(None).shown[position]:
            raise Refused("your cards are already face up")
        self.hand.show(position)

    def _act(self, player: Player, action: Action) -> None:
        assert self.hand
        left = self.clock
        self.hand.act(action)
        if left:
            player.bank = left.bank
        self.waiting_since = self.now
        if self.hand.is_over:
            between_hands.settle_hand(self, self.hand)

    def _awaits_rebuy(self) -> bool:
        """Whether a tournament hangs on the host's answer. Time stops, so rebuys stay open."""
        askers = (self.players[r.player] for r in self.requests if r.kind == "buy-in")
        return any(between_hands.may_rebuy(self, p) for p in askers) and len(self.seated) < 2

    def _is_absent(self, player: Player) -> bool:
        """Whether the table plays this player's turns without waiting."""
        if player.absent or player.next_key or player.time_outs >= TIME_OUTS_TO_SIT_OUT:
            return True
        if player.leaving and not player.playing_out:
            return True
        return player.sitting_out and self.settings.tournament is not None

    def _time_out(self, player: Player) -> None:
        assert self.hand
        if not self._is_absent(player):
            player.time_outs += 1
            note = f"{player.name} runs out of time"
            if player.time_outs >= TIME_OUTS_TO_SIT_OUT:
                player.sitting_out = True
                note += " and sits out"
            self.notes.append(note)
        self._act(player, self.hand.legal.passive)

    def _ready(self) -> list[Player]:
        """Who would be dealt in. Bots don't play on while every person seated is away."""
        if self.settings.tournament:
            return self.seated
        ready = [player for player in self.seated if player.stack and not player.sitting_out]
        only_bots = all(player.bot for player in ready)
        return [] if only_bots and not all(player.bot for player in self.seated) else ready

    def _pause_between_hands(self) -> float | None:
        if len(self._ready()) < 2:
            return clock.REBUY_PAUSE if self.settings.tournament else None
        if self.hand is None:
            return 0.0
        view = self.hand.view(None)
        if len(view.opponents) == 1:
            return clock.NEXT_HAND_PAUSE
        run_out = 7 - (view.actions[-1].street if view.actions else 3)
        return clock.NEXT_HAND_PAUSE + clock.SHOWDOWN_PAUSE + run_out * clock.RUN_OUT_PAUSE

    def _deal(self, players: list[Player], deck: Cards) -> None:
        rules = self.rules
        if self.settings.tournament and (self.hand is None or self.hand.rules != rules):
            self.notes.append(f"Level {self.level}: {rules}")
        self.hand = Hand(rules, [player.stack for player in players], deck=deck)
        self.hand_number += 1
        self.dealt_in = tuple(DealtIn(p.id, p.seat or 0, p.name) for p in players)
        self.waiting_since = self.now
        for player in players:
            player.bank = min(player.bank + clock.BANK_REFILL, self.settings.time_bank)
        if self.hand.is_over:  # The antes put all but one player all-in.
            between_hands.settle_hand(self, self.hand)


def position_of(player: Player | None, number: int, dealt_in: tuple[DealtIn, ...]) -> int | None:
    """Whose down cards `player` may see in a hand: their own position in it, or nobody's."""
    if player is None or number < player.private_from:
        return None
    return next((n for n, dealt in enumerate(dealt_in) if dealt.player == player.id), None)
