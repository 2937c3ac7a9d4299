"""How a solution names its players and writes its amounts. None of it changes the play."""

from dataclasses import dataclass

from razz.game import RazzError
from razz.game.rules import whole_number

MOST_DECIMALS = 6


@dataclass(frozen=True, slots=True)
class Labels:
    """With 2 `decimals`, a spot's amounts are hundredths of the `currency`, such as cents.

    >>> labels = Labels(("Ann", "Ben"), decimals=2, currency="USD")
    >>> labels.player(1), labels.amount(125050), Labels().player(1), Labels().amount(80)
    ('Ben', '1,250.50 USD', 'Player 2', '80')
    """

    names: tuple[str, ...] = ()
    decimals: int = 0
    currency: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "names", tuple(self.names))
        if not all(isinstance(text, str) for text in (*self.names, self.currency)):
            raise RazzError("the players' names and the currency must be text")
        if whole_number(self.decimals, "the number of decimals", 0) > MOST_DECIMALS:
            raise RazzError(f"amounts can have at most {MOST_DECIMALS} decimals")

    def player(self, player: int) -> str:
        return dict(enumerate(self.names)).get(player) or f"Player {player + 1}"

    def amount(self, chips: float, least_places: int = 0) -> str:
        places = max(self.decimals, least_places)
        return f"{chips / 10**self.decimals:z,.{places}f} {self.currency}".rstrip()


PLAIN = Labels()
