"""The one way to admit background work: a job takes a ticket from a quota, or is refused at once.

A worker's queue, hints, file transfers, reviews and solves each have a `Quota`. It counts the jobs
under way, unlike `limits.Rate`, which limits how often something is asked for, however brief.
"""

from dataclasses import dataclass
from threading import RLock
from typing import Self

from razz.server.identity import ANONYMOUS, Person
from razz.server.limits import TooMuch


class Quota:
    """Allows `most` jobs at once, and `each` to one person. Past that it raises `TooMuch(refusal)`.

    The server's owner is held only to `each`. If `newest_wins`, a person's job takes the place of
    their oldest, and is not refused.

    >>> ann, ben = Person("ann", is_owner=False), Person("ben", is_owner=False)
    >>> downloads = Quota(2, "busy", each=1)
    >>> with downloads.admit(ann):
    ...     downloads.has_room(ann), downloads.has_room(ben)
    (False, True)
    """

    def __init__(
        self, most: int, refusal: str, *, each: int | None = None, newest_wins: bool = False
    ) -> None:
        self._most, self._each = most, each
        self._refusal, self._newest_wins = refusal, newest_wins
        self._tickets: list[Ticket] = []
        self._lock = RLock()  # A job that runs in a thread gives its ticket back from there.

    @property
    def is_idle(self) -> bool:
        return not self._tickets

    def held_by(self, person: Person) -> list["Ticket"]:
        """A person's tickets, oldest first."""
        with self._lock:
            return [ticket for ticket in self._tickets if ticket.person.id == person.id]

    def has_room(self, person: Person = ANONYMOUS) -> bool:
        with self._lock:
            guests = sum(not ticket.person.is_owner for ticket in self._tickets)
            return not self._has_full_share(person) and (person.is_owner or guests < self._most)

    def admit(self, person: Person = ANONYMOUS) -> "Ticket":
        """Give a person a ticket, to use in a `with` block or to `release`."""
        with self._lock:
            if self._newest_wins and self._has_full_share(person):
                self.held_by(person)[0].release()
            if not self.has_room(person):
                raise TooMuch(self._refusal)
            self._tickets.append(ticket := Ticket(self, person))
            return ticket

    def _has_full_share(self, person: Person) -> bool:
        return self._each is not None and len(self.held_by(person)) >= self._each

    def _take_back(self, ticket: "Ticket") -> None:
        with self._lock:
            if ticket in self._tickets:
                self._tickets.remove(ticket)


@dataclass(eq=False, slots=True)
class Ticket:
    """One job's place in a quota, and how many of its `total` steps are `done`."""

    quota: Quota
    person: Person
    done: int = 0
    total: int | None = None

    @property
    def is_held(self) -> bool:
        """False once it is released, or a newer job has taken its place."""
        return self in self.quota.held_by(self.person)

    def release(self) -> None:
        """Free the place for another job. Doing so twice is harmless."""
        self.quota._take_back(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()
