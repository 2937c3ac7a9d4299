"""Founding and joining the club, and signing in to it.

Hashing takes a while, so each of these checks again afterwards, and then makes all its changes
without waiting, which puts them in one commit.
"""

import secrets
import time
from collections.abc import Hashable

from razz.club import admission, passphrases
from razz.club.members import Account
from razz.club.state import LONGEST_TITLE
from razz.server.club.guesses import Guesses
from razz.server.club.seats import Seats
from razz.server.errors import NotAllowed, NotFound
from razz.server.identity import digest
from razz.server.protocol import club_requests as asks
from razz.server.rooms.lobby import Lobby
from razz.storage import table_writes
from razz.table import Refused
from razz.table.checks import clean_text
from razz.table.roster import LONGEST_NAME


class Door:
    """A `browser` is the digest of a browser's secret."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._guesses = lobby, Guesses()
        self._club, self._members = lobby.clubhouse.club, lobby.clubhouse.club.members

    async def found(self, browser: str, asked: asks.Founding) -> None:
        club = self._club
        title = clean_text("the club's name", asked.club, LONGEST_TITLE, field="club")
        name = clean_text("your name", asked.name, LONGEST_NAME, field="name")
        hashed = await self._hash(asked.passphrase, browser, title, name)
        if club.name:
            raise Refused("this server already has a club")
        account = self._members.add(name)
        club.rename(title)
        self._members.enrol(account, browser, hashed)
        club.note(time.time(), name, "Started the club")
        await self.save()

    def invitation(self, browser: str, code: str | None = None) -> Account | None:
        """Whom a link is for. A guest whom the owner has admitted needs none in their browser."""
        if code is not None:
            return self._members.invited_by(digest(code), time.time())
        account = self._members.with_person(self._members.person_at(browser))
        return (
            account
            if account and not account.is_member and account.is_invited(time.time())
            else None
        )

    def check_invitation(self, browser: str, code: str | None) -> Account:
        account = self.invitation(browser, code)
        if account is None:
            raise NotFound("that link has been used, withdrawn or is too old: ask for a new one")
        admission.check_may_accept(self._club, account, browser)
        return account

    async def join(self, browser: str, asked: asks.Joining) -> None:
        account = self.check_invitation(browser, asked.code)
        hashed = await self._hash(asked.passphrase, account.id, self._club.name, account.name)
        account = self.check_invitation(browser, asked.code)
        person = self._members.person_at(browser)
        seats = Seats(self._lobby, account.person if account.person != person else None)
        admission.accept(self._club, account, browser, hashed, time.time())
        self._lobby.clubhouse.dismiss_changed()
        seats.reseat(person)
        await self.save()

    async def sign_in(self, browser: str, network: str, asked: asks.SigningIn) -> None:
        account = self._members.named(asked.name)
        hashed = account.passphrase_hash if account else None
        keys = self._keys(account, asked) if account and hashed else []
        # A name that is nobody's takes as long, and gets the same answer.
        against = hashed or passphrases.NOBODYS
        is_right = await self._guesses.is_right(
            asked.passphrase, against, asked.name, network, keys
        )
        if not (is_right and account and account.person and account.passphrase_hash == hashed):
            raise NotAllowed("no member has that name and passphrase")
        is_guest = browser not in self._members.browsers
        guest = self._members.person_at(browser) if asked.bring and is_guest else None
        seats = Seats(self._lobby, guest)
        self._members.sign_in(account, browser)
        self._lobby.clubhouse.dismiss_changed()
        if guest:
            admission.take_over_guest(self._club, guest, account, time.time())
            seats.bring_to(account.person)
        await self.save()

    async def sign_out(self, browser: str) -> None:
        self._members.sign_out(browser)
        await self.save()

    async def change_passphrase(self, browser: str, asked: asks.NewPassphrase) -> None:
        account = self.member(browser)
        passphrases.check_strength(asked.passphrase, self._club.name, account.name)
        old, key = account.passphrase_hash or "", (account.id, "signed in")
        if not await self._guesses.is_right(asked.old, old, account.name, "", [key]):
            raise Refused("that is not your present passphrase", "old")
        hashed = await self._hash(asked.passphrase, account.id)
        if self.member(browser).passphrase_hash != old:
            raise Refused("your passphrase has just been changed", "old")
        admission.accept(self._club, account, browser, hashed, time.time())
        await self.save()

    async def forget_hands(self, browser: str) -> None:
        """Give a member a new id. Their down cards at past tables are then nobody's to see."""
        account, lobby, new = self.member(browser), self._lobby, secrets.token_hex(32)
        seats = Seats(lobby, account.person)
        if account.person in lobby.owners:
            lobby.owners.add(new)
            lobby.journal.submit([table_writes.owner(new)], lambda: None)
        self._members.change_person(account, new)
        lobby.clubhouse.dismiss_changed()
        seats.forget_hands(new)
        await self.save()

    def member(self, browser: str) -> Account:
        if account := self._members.member_at(browser):
            return account
        raise NotAllowed("only a member who is signed in can do that")

    async def save(self) -> None:
        """Store a change to who is who."""
        self._lobby.clubhouse.dismiss_changed()
        await self._lobby.clubhouse.save()

    def _keys(self, account: Account, asked: asks.SigningIn) -> list[Hashable]:
        """What a guesser holds that a stranger doesn't: the member's link, or their table's."""
        keys: list[Hashable] = []
        if secrets.compare_digest((asked.key or "").encode(), account.sign_in_key.encode()):
            keys.append((account.id, "link"))
        game = self._club.games.get(asked.table or "")
        if game and game.outcome is None and account.id in game.accounts.values():
            keys.append((account.id, game.id))
        return keys

    async def _hash(self, passphrase: str, chooser: Hashable, *names: str) -> str:
        passphrases.check_strength(passphrase, *names)
        return await self._guesses.hash(passphrase, chooser)
