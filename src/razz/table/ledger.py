"""Who is up and who is down. The results always sum to zero."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from razz.table import entry
from razz.table.money import Payment, round_shares, settle
from razz.table.table import Table


class Row(NamedTuple):
    name: str
    bought: int
    corrected: int
    """Chips that the host added or took. Like a buy-in, they are neither won nor lost."""
    chips: int
    """On the table or cashed out. In a tournament, what was paid, and at its end the prize."""
    prize: int | None = None
    """In a tournament, once it is certain."""

    @property
    def net(self) -> int:
        return self.chips - self.bought - self.corrected


@dataclass(frozen=True, slots=True)
class Ledger:
    rows: tuple[Row, ...]
    chip_value: Decimal | None
    has_prizes: bool = False

    @classmethod
    def of(cls, table: Table) -> "Ledger":
        """The table's ledger as of the last finished hand, biggest winner first."""
        rows = _tournament_rows(table) if table.settings.tournament else _cash_rows(table)
        rows.sort(key=lambda row: -row.net)
        return cls(tuple(rows), table.settings.chip_value, table.settings.tournament is not None)

    @property
    def amounts(self) -> dict[str, int]:
        """Each result in what is paid: cents if a chip has a cash value, or else chips."""
        per_chip = 100 * Fraction(self.chip_value) if self.chip_value else Fraction(1)
        amounts = round_shares([row.net * per_chip for row in self.rows])
        return dict(zip((row.name for row in self.rows), amounts, strict=True))

    def settle(self) -> tuple[list[Payment], bool]:
        return settle(self.amounts)

    def spell(self, amount: int) -> str:
        return str(Decimal(amount).scaleb(-2) if self.chip_value else amount)


def _cash_rows(table: Table) -> list[Row]:
    players = [player for player in table.players.values() if player.bought]
    return [Row(p.name, p.bought, p.corrected, p.stack + p.cashed_out) for p in players]


def _tournament_rows(table: Table) -> list[Row]:
    """Until a tournament ends, nobody has won or lost anything."""
    tournament, rows = table.settings.tournament, []
    assert tournament
    prizes = {player_id: prize for player_id, (_, prize) in entry.results(table).items()}
    for player in table.players.values():
        if player.entries:
            cost, prize = player.entries * tournament.buy_in, prizes.get(player.id)
            back = prize if table.status == "ended" and prize is not None else cost
            rows.append(Row(player.name, cost, 0, back, prize))
    return rows
