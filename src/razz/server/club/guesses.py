"""Limits on guessing passphrases, which a stranger can't use to keep a member out.

Anyone may try a name, so those tries can be used up. A member who holds something that a stranger
doesn't, a *key*, has further tries that only its holders can use, and a thread for hashing that
strangers can't keep busy.
"""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache

from razz.club import passphrases
from razz.server import limits
from razz.table.checks import looks_like

_REMEMBERED = 4096
_TOO_MANY = (
    "there have been too many tries: wait a minute, or ask the club's owner for your sign-in link"
)


class Guesses:
    def __init__(self) -> None:
        self._all = limits.Rate(*limits.ALL_GUESSES)
        self._from_network = _rate_for_each(limits.GUESSES_FROM_NETWORK)
        self._at_name = _rate_for_each(limits.GUESSES_AT_NAME)
        self._open, self._keyed = _rate_for_each(limits.GUESSES), _rate_for_each(limits.GUESSES)
        self._open_thread = ThreadPoolExecutor(1, "guesses")
        self._keyed_thread = ThreadPoolExecutor(1, "passphrases")

    async def is_right(
        self, passphrase: str, hashed: str, name: str, network: str, keys: Sequence[Hashable]
    ) -> bool:
        """Check a guess at the passphrase of `name`, or raise `TooMuch` without looking at it."""
        rates, thread = self._admit(looks_like(name), network, keys)
        is_right = await asyncio.wrap_future(thread.submit(passphrases.matches, passphrase, hashed))
        for rate in rates if is_right else ():
            rate.refund()
        return is_right

    async def hash(self, passphrase: str, person_id: Hashable) -> str:
        """Hash a new passphrase for someone who is allowed to choose one."""
        self._keyed(("new", person_id)).spend("new passphrases")
        hashing = self._keyed_thread.submit(passphrases.hash_passphrase, passphrase)
        return await asyncio.wrap_future(hashing)

    def _admit(
        self, name: str, network: str, keys: Sequence[Hashable]
    ) -> tuple[list[limits.Rate], ThreadPoolExecutor]:
        """Spend a try. Return the rates that get it back if it is right, and its thread."""
        for key in keys:
            if _spend_all([self._keyed(key)]):
                return [], self._keyed_thread
        # Refused first, so that a flood of names can't push others out of memory.
        shared = [self._from_network(network), self._all]
        if _spend_all(shared):
            own = [self._open((name, network)), self._at_name(name)]
            if _spend_all(own):
                return [shared[0], *own], self._open_thread
            for rate in shared:
                rate.refund()
        raise limits.TooMuch(_TOO_MANY)


def _spend_all(rates: Sequence[limits.Rate]) -> bool:
    """Take a token from every rate, or else from none."""
    spent = []
    with suppress(limits.TooMuch):
        for rate in rates:
            rate.spend("tries")
            spent.append(rate)
        return True
    for rate in spent:
        rate.refund()
    return False


def _rate_for_each(rate: tuple[float, float]) -> Callable[[Hashable], limits.Rate]:
    return lru_cache(_REMEMBERED)(lambda _: limits.Rate(*rate))
