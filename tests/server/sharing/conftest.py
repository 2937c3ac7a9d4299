import pytest

from tests.server.sharing import tunnels


@pytest.fixture
def stand_in(tmp_path_factory, monkeypatch):
    return tunnels.install(tmp_path_factory.mktemp("bin"), monkeypatch)


@pytest.fixture
def shared(stand_in, open_club):  # noqa: ARG001
    """A server of the test's own, with its tunnel open."""
    with open_club(share=True) as club:
        tunnels.url_of(club.server)
        yield club
