from decimal import Decimal
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from razz.table import Refused, Settings
from razz.table.ledger import Ledger, Row
from razz.table.money import MOST_TO_SEARCH, settle
from tests.table.evening import (
    cash,
    deal,
    fold_out,
    nets,
    play,
)


def random_nets(random, count, most):
    amounts = [random.randint(-most, most) for _ in range(count - 1)]
    return {f"P{n}": net for n, net in enumerate([*amounts, -sum(amounts)])}


@cache
def fewest_by_brute_force(debts):
    """The first person settles in full with each other person in turn."""
    if not debts:
        return 0
    first, *rest = debts
    outcomes = ([*rest[:n], rest[n] + first, *rest[n + 1 :]] for n in range(len(rest)))
    return 1 + min(fewest_by_brute_force(tuple(sorted(filter(None, o)))) for o in outcomes)


def assert_squares(debts, payments):
    left = dict(debts)
    for payer, payee, amount in payments:
        assert debts[payer] < 0 < min(amount, debts[payee])
        left[payer] += amount
        left[payee] -= amount
    assert not any(left.values())


def test_payments_square_everyone_and_are_as_few_as_brute_force_finds():
    random = Random(1)
    for _ in range(300):
        debts = random_nets(random, random.randint(1, 8), random.choice([3, 9, 40]))
        payments, is_fewest = settle(debts)
        assert_squares(debts, payments)
        assert is_fewest
        assert len(payments) == fewest_by_brute_force(tuple(filter(None, debts.values())))


def test_a_crowd_is_squared_without_claiming_the_fewest_payments():
    debts = random_nets(Random(2), MOST_TO_SEARCH + 1, 1000)
    payments, is_fewest = settle(debts)
    assert_squares(debts, payments)
    assert not is_fewest


def test_the_ledger_stands_still_during_a_hand_and_then_lists_winners_first():
    table = deal(cash(300, 400, chip_value=Decimal("0.05")))
    play(table, "10")
    assert nets(table) == {"Ann": 0, "Bob": 0}
    fold_out(table)
    ledger = table.ledger
    assert ledger.rows == (Row("Bob", 400, 0, 401), Row("Ann", 300, 0, 299))
    assert ledger.settle() == ([("Ann", "Bob", 5)], True)


@pytest.mark.parametrize("value", ["0.05", "0.005", "0.333333", "0.000001", "1000000"])
def test_cash_sums_to_zero_and_is_within_a_cent_for_everyone(value):
    random = Random(value)
    for _ in range(50):
        debts = random_nets(random, random.randint(2, 8), 30)
        rows = tuple(Row(name, 500, 0, 500 + net) for name, net in debts.items())
        cents = Ledger(rows, Decimal(value)).amounts
        assert sum(cents.values()) == 0
        assert all(abs(cents[name] - 100 * Fraction(value) * debts[name]) < 1 for name in debts)


def test_cash_is_spelled_to_the_cent_and_chips_as_they_are():
    ledger = Ledger((), Decimal("0.05"))
    assert [ledger.spell(cents) for cents in (0, -5, 1250)] == ["0.00", "-0.05", "12.50"]
    assert Ledger((), None).spell(1250) == "1250"


@pytest.mark.parametrize("value", ["0", "-1", "NaN", "Infinity", "1e7"])
def test_a_cash_value_must_be_a_sensible_number(value):
    with pytest.raises(Refused, match="cash value"):
        Settings(chip_value=Decimal(value))
