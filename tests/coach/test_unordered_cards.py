"""The coach takes no order of down cards as fact that a history leaves open."""

from dataclasses import replace

from razz import coach
from tests.history.site_hands import FULL_TILT, one


def test_only_seventh_street_is_judged_and_the_order_changes_nothing():
    record = one(FULL_TILT)
    ((seat, down),) = record.unordered
    review = coach.review(record, seat)
    assert ([decision.street for decision in review.decisions], review.unknown) == ([7, 7], 4)
    turned = replace(record, unordered=((seat, down[1:] + down[:1]),))
    assert coach.review(turned, seat).decisions == review.decisions
    assert coach.habits([record], "Bob").decisions == 2
