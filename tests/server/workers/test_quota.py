"""A quota admits a few jobs at once, fewer to one person, and always leaves the owner room."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from razz.server.identity import Person
from razz.server.limits import TooMuch
from razz.server.workers.quota import Quota

ANN, BEN, CY = (Person(name, is_owner=False) for name in ("ann", "ben", "cy"))
OWNER = Person("owner", is_owner=True)


def test_a_full_quota_refuses_in_its_own_words_until_a_job_ends():
    quota = Quota(2, "come back later", each=1)
    with quota.admit(ANN), quota.admit(BEN), pytest.raises(TooMuch, match="come back later"):
        quota.admit(CY)
    assert quota.is_idle
    assert quota.admit(CY).is_held


def test_the_owner_is_held_only_to_one_persons_share():
    quota = Quota(1, "busy", each=1)
    quota.admit(ANN)
    quota.admit(OWNER)
    assert not quota.has_room(OWNER)


def test_a_newer_job_can_take_the_place_of_its_persons_oldest():
    quota = Quota(1, "busy", each=1, newest_wins=True)
    with quota.admit(ANN) as first:
        second = quota.admit(ANN)
        assert not first.is_held
    assert second.is_held
    assert not quota.has_room(BEN)


@given(st.lists(st.sampled_from([ANN, BEN, CY, OWNER]) | st.integers(0, 9)))
def test_a_job_is_refused_exactly_when_it_would_pass_a_limit(steps):
    """A person in `steps` asks for a ticket, and a number releases one."""
    quota, held = Quota(3, "busy", each=2), []
    for step in steps:
        if isinstance(step, Person):
            people = [ticket.person for ticket in held]
            is_crowded = step != OWNER and len(people) - people.count(OWNER) == 3
            if is_crowded or people.count(step) == 2:
                with pytest.raises(TooMuch):
                    quota.admit(step)
            else:
                held.append(quota.admit(step))
        elif held:
            held.pop(step % len(held)).release()
