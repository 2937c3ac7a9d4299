"""Real servers on loopback. Every test also fails if a server logs an exception."""

import logging
from contextlib import ExitStack, contextmanager
from itertools import count

import pytest

from razz.club import games
from razz.game import shuffled
from razz.server import Server, limits
from razz.server.rooms import journal, room
from tests.server.people import Club

PLENTY = 10**6, 10**6


@contextmanager
def opened(folder, pace=0.001, **options):
    with Server(folder, pace=pace, **options).in_background() as server:
        club = Club(server, folder)
        with club.sockets, club.http:
            yield club


@contextmanager
def opened_to_share(folder, **options):
    """A server for many tests, which together would pass its limits on rates."""
    with ExitStack() as stack:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(limits, "REQUESTS", PLENTY)
            patch.setattr(limits, "NEW_TABLES", PLENTY)
            club = stack.enter_context(opened(folder, **options))
        yield club


@pytest.fixture(scope="session")
def shared_club(tmp_path_factory):
    with opened_to_share(tmp_path_factory.mktemp("club")) as club:
        yield club


@pytest.fixture
def club(shared_club, monkeypatch):
    """A server that other tests use too, with no limit on rates."""
    monkeypatch.setattr(limits, "MESSAGES", PLENTY)
    with shared_club.sockets:
        yield shared_club


@pytest.fixture
def open_club(tmp_path):
    """Gives a `with` block a server of its own. Each in a test has the same data folder."""
    return lambda **options: opened(tmp_path, **options)


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    """Every run of a test gets the same decks and draws for seats."""
    seeds, open_game = count(), games.open_game
    monkeypatch.setattr(room, "shuffled", lambda: shuffled(next(seeds)))
    monkeypatch.setattr(games, "open_game", lambda *given: open_game(*given[:-1], "lots"))


@pytest.fixture(autouse=True)
def errors(monkeypatch):
    monkeypatch.setattr(journal, "RETRY_SECONDS", 0.02)
    logged = []

    def note(record):  # A filter, as uvicorn replaces handlers.
        if record.exc_info or (record.name != "razz" and record.levelno >= logging.ERROR):
            logged.append(record.getMessage())
        return True

    loggers = [logging.getLogger(name) for name in ("uvicorn.error", "asyncio", "razz")]
    for logger in loggers:
        logger.addFilter(note)
    yield logged
    for logger in loggers:
        logger.removeFilter(note)
    assert not logged
