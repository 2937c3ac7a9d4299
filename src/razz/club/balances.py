"""The running balance: the results of all games, with the payments and corrections since.

A game's results sum to zero, and so does a transfer. A positive balance is owed to its account.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal

from razz.club.members import Account
from razz.club.nights import CHIPS
from razz.club.state import Club, Transfer
from razz.table.checks import Refused, clean_text

LARGEST_AMOUNT = 10**18
LONGEST_REASON = 100


def balances(club: Club) -> dict[str, dict[int, int]]:
    """For each currency that has been used, the balance of each account that is not even."""
    totals: defaultdict[str, Counter[int]] = defaultdict(Counter)
    current = club.members.current
    for game, outcome in club.finished():
        for result in outcome.results if game.counts else ():
            totals[outcome.currency][current(result.account).id] += result.amount
    for transfer in club.transfers():
        totals[transfer.currency][current(transfer.gains).id] += transfer.amount
        totals[transfer.currency][current(transfer.loses).id] -= transfer.amount
    return {
        currency: {account: amount for account, amount in totals[currency].most_common() if amount}
        for currency in in_order(totals)
    }


def in_order(currencies: Iterable[str]) -> list[str]:
    """Currencies as they are listed, with money before chips."""
    return sorted(currencies, key=lambda currency: (currency == CHIPS, currency))


def to_units(amount: Decimal, currency: str) -> int:
    """An amount as cents or chips.

    >>> to_units(Decimal("12.5"), "$"), to_units(Decimal(40), CHIPS)
    (1250, 40)
    """
    if not (amount.is_finite() and 0 < amount <= LARGEST_AMOUNT):
        raise Refused(f"an amount must be above 0, and at most {LARGEST_AMOUNT:,}", "amount")
    places = 0 if currency == CHIPS else 2
    if amount != round(amount, places):
        unit = "chips" if currency == CHIPS else "cents"
        raise Refused(f"an amount must be a whole number of {unit}", "amount")
    return int(amount.scaleb(places))


def spell(units: int, currency: str) -> str:
    """Cents or chips as a plain number.

    >>> spell(-1250, "$"), spell(40, CHIPS)
    ('-12.50', '40')
    """
    return str(units if currency == CHIPS else Decimal(units).scaleb(-2))


def pay(club: Club, payment: Transfer, seen: int, by: str, now: float) -> None:
    """Mark a payment as made, by someone who has `seen` that many entries of the log."""
    if payment.currency not in balances(club):
        raise Refused("the club has no balance in that currency", "currency")
    payer, payee = _check(club, payment, seen)
    club.note(now, by, f"{payer} paid {payee} {_in_words(payment)}", payment)


def correct(club: Club, change: Transfer, reason: str, seen: int, by: str, now: float) -> None:
    reason = clean_text("the reason", reason, LONGEST_REASON, field="reason")
    if change.currency != CHIPS:
        currency = clean_text("the currency", change.currency, 4, field="currency")
        change = replace(change, currency=currency)
    gains, loses = _check(club, change, seen)
    text = f"Moved {_in_words(change)} from the balance of {loses} to {gains}: {reason}"
    club.note(now, by, text, change)


def is_party(club: Club, account: Account | None, transfer: Transfer) -> bool:
    """Whether this is a payment that the account has made or been paid."""
    parties = map(club.members.current, (transfer.gains, transfer.loses))
    return transfer.kind == "payment" and any(party is account for party in parties)


def undoable(club: Club) -> dict[int, Transfer]:
    """The payments and corrections that still stand, by the number of their entry."""
    undone = {transfer.undoes for transfer in club.transfers()}
    return {
        number: entry.transfer
        for number, entry in enumerate(club.log, 1)
        if entry.transfer and entry.transfer.undoes is None and number not in undone
    }


def undo(club: Club, number: int, by: str, now: float) -> None:
    """Cancel a payment or a correction with its opposite. Both stay in the log."""
    old = undoable(club).get(number)
    if old is None:
        raise Refused("that has been undone already, or can't be")
    opposite = replace(old, gains=old.loses, loses=old.gains, undoes=number)
    club.note(now, by, f"Undid: {club.log[number - 1].text}", opposite)


def count_game(club: Club, game_id: str, counts: bool, by: str, now: float) -> None:
    """Leave a finished game out of the balance and the leaderboards, or put it back."""
    game = club.games.get(game_id)
    if game is None or game.outcome is None:
        raise Refused("the club has no such finished game")
    if game.counts != counts:
        game.counts, title = counts, game.outcome.title
        club.note(now, by, f"Counted “{title}” again" if counts else f"Left out “{title}”")


def _check(club: Club, transfer: Transfer, seen: int) -> tuple[str, str]:
    """Return the names of who gains and who loses, unless the transfer may be a repeat."""
    current = club.members.current
    gains, loses = current(transfer.gains), current(transfer.loses)
    if gains is loses:
        raise Refused("choose two different people")
    for entry in club.log[seen:]:
        new = entry.transfer
        if new and {current(new.gains).id, current(new.loses).id} == {gains.id, loses.id}:
            raise Refused(f"{entry.by} has just recorded this: {entry.text}")
    return gains.name, loses.name


def _in_words(transfer: Transfer) -> str:
    if transfer.currency == CHIPS:
        return f"{transfer.amount:,} chip{'s' * (transfer.amount != 1)}"
    return transfer.currency + spell(transfer.amount, transfer.currency)
