"""Who is up and who is down. The results always sum to zero."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from razz.table.money import Payment, round_shares, settle
from razz.table.standings import standings
from razz.table.table import Table


class Row(NamedTuple):
    name: str
    bought: int
    corrected: int
    """Chips that the host added or took. Like a buy-in, they are neither won nor lost."""
    chips: int
    """On the table or cashed out. In a tournament, the prize."""

    @property
    def net(self) -> int:
        return self.chips - self.bought - self.corrected


@dataclass(frozen=True, slots=True)
class Ledger:
    rows: tuple[Row, ...]
    chip_value: Decimal | None

    @classmethod
    def of(cls, table: Table) -> "Ledger":
        """The table's ledger as of the last finished hand, biggest winner first."""
        rows = _tournament_rows(table) if table.settings.tournament else _cash_rows(table)
        return cls(tuple(sorted(rows, key=lambda row: -row.net)), table.settings.chip_value)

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
    is_decided = table.status == "ended" and table.hand_number > 0
    for player_id, (_, prize) in standings(tournament, table.players.values()).items():
        player = table.players[player_id]
        cost = player.entries * tournament.buy_in
        rows.append(Row(player.name, cost, 0, prize if is_decided else cost))
    return rows
