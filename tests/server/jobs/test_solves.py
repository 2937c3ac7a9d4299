"""The limits that the solver's process keeps."""

from contextlib import suppress
from threading import Event

import pytest

from razz import solver
from razz.server import limits
from razz.server.errors import NotFound
from razz.server.identity import Person
from razz.server.jobs import solves
from tests.server.people import eventually

ANN, BEN = Person("ann", is_owner=False), Person("ben", is_owner=False)
OWNER = Person("owner", is_owner=True)


def test_a_solve_stops_when_abandoned_or_for_a_guest_when_out_of_time():
    late = solver.Progress(9, 0.1, limits.SOLVING_SECONDS + 1)
    guests, owners = solves.Solve(ANN, 1), solves.Solve(OWNER, 1)
    assert not guests.note_progress(late._replace(seconds=1))
    assert (guests.note_progress(late), guests.ending, owners.note_progress(late)) == (
        True,
        "time",
        False,
    )
    owners.asked_at -= limits.ABANDONED_SECONDS + 1
    assert (owners.note_progress(late), owners.ending) == (True, "abandoned")


def test_guests_share_a_few_places_and_the_owner_needs_none():
    kept = solves.Solves()
    for guest in range(limits.SOLVES):
        assert kept.running.has_room(ANN)
        kept.running.admit(Person(str(guest), is_owner=False))
    assert (kept.running.has_room(ANN), kept.running.has_room(OWNER)) == (False, True)


def test_the_least_used_solutions_make_way():
    kept = solves.Solves()

    def finish(person, memory=1):
        solve = kept.add(person, memory)
        solve.is_busy = False
        return solve

    def is_kept(solve):
        with suppress(NotFound):
            return kept.find(solve.person, solve.id) is solve
        return False

    def are_kept(*some):
        return list(map(is_kept, some))

    owners = finish(OWNER, 10**10)
    anns = [finish(ANN) for _ in range(limits.SOLUTIONS_EACH + 1)]
    assert are_kept(*anns) == [False] + [True] * limits.SOLUTIONS_EACH
    bens = finish(BEN, limits.SOLUTIONS_MEMORY - 1)
    assert are_kept(anns[-2], anns[-1], bens, owners) == [False, True, True, True]
    owners.asked_at -= limits.SOLUTION_SECONDS + 1
    kept.sweep()
    assert are_kept(owners, bens) == [False, True]


def test_a_slow_lookup_holds_up_only_its_own_persons_next():
    lookups, done = solves.Lookups(), Event()
    assert lookups.poll(ANN, "id", "slow", done.wait) is None
    assert lookups.poll(ANN, "id", "next", lambda: "ann's") is None
    eventually(lambda: lookups.poll(BEN, "id", "slow", lambda: "ben's") == "ben's")
    done.set()
    eventually(lambda: lookups.poll(ANN, "id", "slow", done.wait) is True)
    eventually(lambda: lookups.poll(ANN, "id", "next", lambda: "ann's") == "ann's")


def test_a_lookups_failure_reaches_whoever_asked():
    lookups = solves.Lookups()
    with pytest.raises(ZeroDivisionError):
        eventually(lambda: lookups.poll(ANN, "id", "", lambda: 1 / 0))
