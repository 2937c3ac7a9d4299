"""Sharing out whole units, and settling debts in the fewest payments."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import floor
from typing import NamedTuple

MOST_TO_SEARCH = 16
"""The search for the fewest payments doubles with each person."""


class Payment(NamedTuple):
    payer: str
    payee: str
    amount: int


def round_shares(shares: Sequence[Fraction]) -> list[int]:
    """Round shares of a whole total so that they keep it. The largest remainders round up.

    >>> round_shares([Fraction(10, 3)] * 3)
    [4, 3, 3]
    """
    rounded = [floor(share) for share in shares]
    in_line = sorted(range(len(shares)), key=lambda i: rounded[i] - shares[i])
    for i in in_line[: int(sum(shares)) - sum(rounded)]:
        rounded[i] += 1
    return rounded


def settle(nets: Mapping[str, int]) -> tuple[list[Payment], bool]:
    """Say who pays whom, and whether that is certain to be the fewest payments.

    A group of n whose results cancel needs n - 1 payments, so the most groups need the fewest.

    >>> settle({"A": -5, "B": -3, "C": 3, "D": 5})[0]
    [Payment(payer='A', payee='D', amount=5), Payment(payer='B', payee='C', amount=3)]
    """
    owing = {name: net for name, net in nets.items() if net}
    can_search = len(owing) <= MOST_TO_SEARCH
    groups = _most_groups(owing) if can_search else [owing]
    return sorted(payment for group in groups for payment in _pay(group)), can_search


def _most_groups(nets: dict[str, int]) -> list[dict[str, int]]:
    """Split people into as many groups that sum to zero as possible. A set is a bit mask."""
    names, totals = list(nets), [0]
    for net in nets.values():
        totals += [total + net for total in totals]
    bits = [1 << place for place in range(len(names))]
    most = [0] * len(totals)
    for people in range(1, len(totals)):
        most[people] = max([most[people ^ bit] for bit in bits if people & bit])
        most[people] += not totals[people]
    groups: list[dict[str, int]] = []
    people = len(totals) - 1
    while people:
        if not totals[people]:
            groups.append({})
        _, bit = max((most[people ^ bit], bit) for bit in bits if people & bit)
        name = names[bits.index(bit)]
        groups[-1][name] = nets[name]
        people ^= bit
    return groups


def _pay(group: dict[str, int]) -> list[Payment]:
    """The biggest loser pays the biggest winner, until all are square."""
    nets, payments = dict(group), []
    while any(nets.values()):
        payer, payee = min(nets, key=nets.__getitem__), max(nets, key=nets.__getitem__)
        amount = min(-nets[payer], nets[payee])
        payments.append(Payment(payer, payee, amount))
        nets[payer] += amount
        nets[payee] -= amount
    return payments
