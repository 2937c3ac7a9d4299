"""What all of one server's requests share."""

from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from razz.server import limits
from razz.server.address import Address
from razz.server.club.door import Door
from razz.server.rooms.lobby import Lobby
from razz.server.seal import Seal
from razz.server.sharing.sharing import Sharing
from razz.server.workers.quota import Quota


def _transfers() -> Quota:
    refusal = "other files are being read or written: try again in a moment"
    return Quota(limits.TRANSFERS, refusal, each=1)


def _reviews() -> Quota:
    refusal = "the coach is busy with other people: try again in a moment"
    return Quota(limits.COACH_JOBS, refusal, each=1, newest_wins=True)


def _drills() -> Quota:
    refusal = "drills are being dealt to other people: try again in a moment"
    return Quota(limits.DRILL_JOBS, refusal, each=limits.DRILL_JOBS_EACH, newest_wins=True)


@dataclass(frozen=True, slots=True)
class AppState:
    lobby: Lobby
    address: Address
    seal: Seal
    owner_hash: str
    """The digest of the key in the owner's link."""
    only_owner_hosts: bool
    sharing: Sharing | None = None
    requests: limits.Rate = field(default_factory=lambda: limits.Rate(*limits.REQUESTS))
    new_tables: limits.Rate = field(default_factory=lambda: limits.Rate(*limits.NEW_TABLES))
    transfers: Quota = field(default_factory=_transfers)
    """Imports and downloads. Few run at once, to bound their memory and leave others a turn."""
    reviews: Quota = field(default_factory=_reviews)
    """The coach's reviews and searches for habits."""
    drills: Quota = field(default_factory=_drills)
    """Dealing drills, and searching for mistakes."""
    club_changes: limits.Rate = field(default_factory=lambda: limits.Rate(*limits.CLUB_CHANGES))
    door: Door = field(kw_only=True)


def state_of(connection: HTTPConnection) -> AppState:
    """The state of the server that a request or a socket has reached."""
    state: AppState = connection.app.state.razz
    return state
