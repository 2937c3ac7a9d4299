"""The club's games, and what each has come to."""

from dataclasses import dataclass, field

from razz.table import HostedGame

CHIPS = ""
"""The currency of games whose chips have no cash value. Any other is counted in cents."""


@dataclass(frozen=True, slots=True)
class Result:
    account: int
    name: str
    """The name at the table."""
    amount: int
    place: int | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    """A finished game. Its results sum to zero, and the winner is first."""

    title: str
    description: str
    is_tournament: bool
    currency: str
    hands: int
    results: tuple[Result, ...]


@dataclass(slots=True)
class ClubGame:
    id: str
    added: float
    began: float | None = None
    """When its first hand was dealt, which decides its night and its season."""
    accounts: dict[int, int] = field(default_factory=dict)
    """Whose result each player's is, by player id. It holds if the seat moves to another device."""
    outcome: Outcome | None = None
    counts: bool = True
    """False if the owner has left it out of the balance and the leaderboards."""


def outcome_of(game: HostedGame, accounts: dict[int, int]) -> Outcome:
    """The outcome of a game that has ended, given the account of each player id."""
    settings, placings = game.settings, game.format.placings(game)
    ids = {player.name: player.id for player in game.roster.players.values()}
    places = {player_id: placing.place for player_id, placing in placings.items()}
    results = [
        Result(accounts[ids[name]], name, amount, places.get(ids[name]))
        for name, amount in game.ledger.amounts.items()
    ]
    return Outcome(
        title=settings.title,
        description=str(game.rules),
        is_tournament=settings.tournament is not None,
        currency=settings.currency if settings.chip_value else CHIPS,
        hands=game.hand_number,
        results=tuple(sorted(results, key=lambda result: (result.place or 0, -result.amount))),
    )
