"""Who is up and who is down. The results always sum to zero."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from razz.table.money import Payment, round_shares, settle


class Row(NamedTuple):
    name: str
    bought: int
    corrected: int
    """Chips that the host added or took. Like a buy-in, they are neither won nor lost."""
    chips: int
    """The chips on the table or cashed out. In a tournament, the cost, or at its end all won."""
    prize: int | None = None
    """A tournament's prize, once it is certain."""
    bounties: int = 0
    """What a tournament's bounties have paid."""

    @property
    def net(self) -> int:
        return self.chips - self.bought - self.corrected


@dataclass(frozen=True, slots=True)
class Ledger:
    rows: tuple[Row, ...]
    chip_value: Decimal | None
    has_prizes: bool = False

    @classmethod
    def of(cls, rows: Iterable[Row], chip_value: Decimal | None, *, has_prizes: bool) -> "Ledger":
        """A ledger of these rows, biggest winner first."""
        return cls(tuple(sorted(rows, key=lambda row: -row.net)), chip_value, has_prizes)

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
