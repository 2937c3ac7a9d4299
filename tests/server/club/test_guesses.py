"""The limits on guesses, on a clock of the test's own."""

import asyncio
from types import SimpleNamespace

import pytest

from razz.club import passphrases
from razz.server import limits
from razz.server.club.guesses import Guesses


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(limits, "time", clock)
    return clock


@pytest.fixture
def guess(clock):  # noqa: ARG001
    """Gives whether a guess is right, or None if it was refused."""
    guesses, hashed = Guesses(), passphrases.hash_passphrase("right")

    def guess(text, name, network, *keys):
        try:
            return runner.run(guesses.is_right(text, hashed, name, network, keys))
        except limits.TooMuch:
            return None

    with asyncio.Runner() as runner:
        yield guess


def test_an_hour_of_guessing_from_one_network_is_slow_and_troubles_no_other(guess, clock):
    checked = 0
    for clock.now in range(0, 3600, 5):
        checked += guess("wrong", "Ben", "far") is False
        assert clock.now % 300 or guess("right", "Ben", "home")
    assert 60 <= checked <= 65


def test_many_networks_share_a_limit_and_a_key_is_outside_it(guess):
    answers = [guess("wrong", "Ben", f"net {n}") for n in range(100)]
    assert answers.count(False) == limits.GUESSES_AT_NAME[1]
    answers += [guess("wrong", f"name {n}", f"net {n}") for n in range(100)]
    assert answers.count(False) == limits.ALL_GUESSES[1]
    assert guess("right", "Ben", "home") is None
    assert guess("right", "Ben", "home", "a key")
    assert [guess("wrong", "Ben", "home", "a key") for _ in range(6)] == [False] * 4 + [None] * 2


def test_a_whole_room_can_sign_in_from_one_network(guess):
    assert all(guess("right", f"name {n}", "home") for n in range(limits.ALL_GUESSES[1]))
