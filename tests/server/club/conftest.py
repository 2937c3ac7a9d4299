import pytest

from razz.club import passphrases
from tests.server.club.house import found


@pytest.fixture(autouse=True)
def _quick_hashes(monkeypatch):
    monkeypatch.setattr(passphrases, "COST", (2, 1, 1))
    monkeypatch.setattr(passphrases, "NOBODYS", passphrases.hash_passphrase("nobody's"))


@pytest.fixture
def ann(open_club):
    """The owner of a club on a server of its own."""
    with open_club() as server:
        yield found(server)
