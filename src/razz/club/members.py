"""The club's people, and which browsers stand for them.

Everyone who has played in a club game has an account, so that the balance sums to zero. A member
is an account with a passphrase.
"""

from dataclasses import dataclass, field
from hashlib import sha256
from itertools import chain, count
from typing import Literal

from razz.table.checks import Refused, clean_text, looks_like
from razz.table.roster import LONGEST_NAME

BOTS = 0
"""The id of the one account that holds what all bots have won and lost."""
MOST_MEMBERS = 200
MOST_BROWSERS = 100
"""The browsers in which one member is signed in. Past it, the earliest is signed out."""
INVITATION_DAYS = 7

Standing = Literal["member", "former member", "guest", "bots"]


@dataclass(frozen=True, slots=True)
class Invitation:
    """The owner's leave to choose a passphrase for an account."""

    code_hash: str
    expires: float


@dataclass(slots=True)
class Account:
    id: int
    name: str
    person: str | None = None
    """The id by which the server holds this account's seats, hands and drills."""
    passphrase_hash: str | None = None
    invitation: Invitation | None = None
    was_member: bool = False
    merged_into: int | None = None
    """The account that has taken over this guest's results, as both are the same person."""

    @property
    def is_member(self) -> bool:
        return self.passphrase_hash is not None

    @property
    def standing(self) -> Standing:
        if self.id == BOTS:
            return "bots"
        return "member" if self.is_member else "former member" if self.was_member else "guest"

    @property
    def sign_in_key(self) -> str:
        """Gives a member tries at their passphrase that a stranger can't use up, and no more."""
        return sha256(f"key {self.passphrase_hash}".encode()).hexdigest()[:24]

    def is_invited(self, now: float) -> bool:
        return self.invitation is not None and now < self.invitation.expires


@dataclass(slots=True)
class Members:
    """A `browser` is the hash of a browser's secret, which is also its person's id as a guest."""

    accounts: dict[int, Account] = field(default_factory=lambda: {BOTS: Account(BOTS, "Bots")})
    browsers: dict[str, str] = field(default_factory=dict)
    """The person as whom each browser is signed in, the earliest first."""
    claimed: set[str] = field(default_factory=set)
    """The guests' ids that members have kept. Only a browser that is signed in may use one."""
    last_id: int = BOTS

    @property
    def people(self) -> list[Account]:
        """Everyone's accounts, by name."""
        found = (a for a in self.accounts.values() if a.id != BOTS and a.merged_into is None)
        return sorted(found, key=lambda account: looks_like(account.name))

    def person_at(self, browser: str) -> str:
        """The id of the person whom a browser stands for."""
        if browser in self.browsers:
            return self.browsers[browser]
        person = browser
        while person in self.claimed:  # No secret has a space, so none hashes to the new id.
            person = sha256(f"after {person}".encode()).hexdigest()
        return person

    def member_at(self, browser: str) -> Account | None:
        account = self.with_person(self.browsers[browser]) if browser in self.browsers else None
        return account if account and account.is_member else None

    def with_person(self, person: str) -> Account | None:
        return next((a for a in self.accounts.values() if a.person == person), None)

    def named(self, name: str) -> Account | None:
        listed = (a for a in self.accounts.values() if a.merged_into is None)
        return next((a for a in listed if looks_like(a.name) == looks_like(name)), None)

    def invited_by(self, code_hash: str, now: float) -> Account | None:
        invited = {a.invitation.code_hash: a for a in self.accounts.values() if a.invitation}
        account = invited.get(code_hash)
        return account if account and account.is_invited(now) else None

    def current(self, account_id: int) -> Account:
        """The account with this id, or the one into which it has been merged."""
        if account_id not in self.accounts:
            raise Refused("there is no such person in the club")
        account = self.accounts[account_id]
        while account.merged_into is not None:
            account = self.accounts[account.merged_into]
        return account

    def person(self, account_id: int) -> Account:
        """The account with this id, if it is that of one person and has not been merged."""
        account = self.current(account_id)
        if account.id != account_id or account.id == BOTS:
            raise Refused("there is no such person in the club")
        return account

    def add(self, name: str, person: str | None = None) -> Account:
        name = self._unused(name)
        self.last_id += 1
        self.accounts[self.last_id] = account = Account(self.last_id, name, person)
        return account

    def add_guest(self, name: str, person: str) -> Account:
        """A guest's account. A name proves nothing, so one that is taken gets a number."""
        numbered = (f"{name[: LONGEST_NAME - 1 - len(str(n))].rstrip()} {n}" for n in count(2))
        return self.add(next(n for n in chain([name], numbered) if not self.named(n)), person)

    def rename(self, account: Account, name: str) -> None:
        account.name = self._unused(name, account)

    def check_room(self, account: Account | None = None) -> None:
        """Refuse one more member, if the club is full."""
        if sum(a.is_member for a in self.accounts.values() if a is not account) >= MOST_MEMBERS:
            raise Refused(f"the club has its limit of {MOST_MEMBERS} members")

    def enrol(self, account: Account, browser: str, passphrase_hash: str) -> None:
        """Make the browser's person this member, and sign the member out everywhere else."""
        self.check_room(account)
        person = self.person_at(browser)
        if account.is_member or account.person == person:
            self.browsers = {b: p for b, p in self.browsers.items() if p != account.person}
        self.claimed.add(person)
        account.person, account.passphrase_hash = person, passphrase_hash
        account.invitation, account.was_member = None, True
        self.sign_in(account, browser)

    def sign_in(self, account: Account, browser: str) -> None:
        assert account.person
        self.sign_out(browser)
        self.browsers[browser] = account.person
        for earliest in self.browsers_of(account)[:-MOST_BROWSERS]:
            self.sign_out(earliest)

    def sign_out(self, browser: str) -> None:
        self.browsers.pop(browser, None)

    def browsers_of(self, account: Account) -> list[str]:
        return [browser for browser, person in self.browsers.items() if person == account.person]

    def change_person(self, account: Account, person: str) -> None:
        """Give a member a new id in all their browsers, so that nobody has the old one."""
        self.browsers |= dict.fromkeys(self.browsers_of(account), person)
        account.person = person

    def merge(self, guest: Account, into: Account) -> None:
        if guest.is_member:
            raise Refused(f"{guest.name} is a member: only a guest's results can be merged")
        if guest is into:
            raise Refused("choose two different people")
        guest.merged_into, guest.invitation = into.id, None

    def _unused(self, name: str, holder: Account | None = None) -> str:
        name = clean_text("a name", name, LONGEST_NAME, field="name")
        if (other := self.named(name)) and other is not holder:
            raise Refused(f"the club already has someone called {other.name}", "name")
        return name
