"""The line for a seat at a full cash table."""

from dataclasses import dataclass, field

from razz.table.roster import Player
from razz.table.shapes import WaitingReport
from razz.table.state import GameState

OFFER_SECONDS = 60.0
"""How long a free seat is kept for the first in line."""


@dataclass(slots=True)
class WaitingList:
    line: list[int] = field(default_factory=list)
    """The ids of those who wait, longest first."""
    offers: dict[int, float] = field(default_factory=dict)
    """When the offer ends, for each of them for whom a seat is being kept."""

    def leave(self, player_id: int) -> bool:
        """Take a player out of the line, and say whether they were in it."""
        was_waiting = player_id in self.line
        self.line = [other for other in self.line if other != player_id]
        self.offers.pop(player_id, None)
        return was_waiting

    def is_ahead_of(self, player: Player, free: int) -> bool:
        """Whether all of the `free` seats are owed to others."""
        return player.id not in self.offers and len(self.line) >= free

    def deadline_in(self, game: GameState) -> float | None:
        return min((max(0.0, ends - game.now) for ends in self._running(game)), default=None)

    def follow(self, game: GameState, free: int) -> None:
        """Drop those whose offers have run out, and offer the `free` seats to the first in line."""
        for player_id in self.line:
            player = game.roster.players.get(player_id)
            if player is None:  # Their browser has since taken over another player.
                self.leave(player_id)
            elif self._has_missed(game, player):
                self.leave(player_id)
                game.note(f"{player.name} does not take the seat, and leaves the waiting list")
                game.tell(player, "The seat was not kept any longer. You are off the waiting list.")
        self.offers = {n: self.offers[n] for n in self.line[:free] if n in self.offers}
        for player_id in self.line[:free]:
            if player_id not in self.offers:
                player = game.roster.players[player_id]
                self.offers[player_id] = game.now + OFFER_SECONDS
                game.note(f"A seat is offered to {player.name}")
                game.tell(player, "A seat is free, and is kept for you for a minute.")

    def report(self, game: GameState) -> list[WaitingReport]:
        left = {n: max(0.0, ends - game.now) for n, ends in self.offers.items()}
        return [{"player": n, "seconds": left.get(n)} for n in self.line]

    def _running(self, game: GameState) -> list[float]:
        """The ends of the offers, but for those that were taken up and now await the host."""
        players, has_asked = game.roster.players, game.roster.has_asked_for_chips
        return [ends for n, ends in self.offers.items() if not has_asked(players[n])]

    def _has_missed(self, game: GameState, player: Player) -> bool:
        is_late = player.id in self.offers and self.offers[player.id] <= game.now
        return is_late and not game.roster.has_asked_for_chips(player)
