"""Passes, by which a page at an old address hands its browser's secret to the new address.

The link to the new address comes from other people, so it may lead to a site that only pretends.

- A *pass* is the secret and the address where it was used, sealed so that only we can read them.
- A *proof* is the HMAC, under the secret, of the origin that the old page gives the pass to. A
  false site gets a proof for its own origin, which we refuse.
- The new page says which origin the pass came from, as its browser vouches. So a false site can't
  plant its own pass, to make a browser use a secret that the site knows.
"""

import hmac

from razz.game import RazzError
from razz.server.seal import Seal


class Passes:
    def __init__(self, seal: Seal) -> None:
        self._seal = seal.derive("passes")  # Or a pass could be sent as a cookie, with no proof.

    def issue(self, secret: str, origin: str) -> str:
        return ".".join(self._seal.close(f"{secret} {origin}"))

    def redeem(self, sealed: str, proof: str, sender: str, origin: str) -> str:
        """The secret in a pass that a page at `sender` has given to one at `origin`."""
        tag, _, rest = sealed.partition(".")
        secret, _, issued_at = (self._seal.open(tag, rest) or "").partition(" ")
        is_proven = hmac.compare_digest(proof.encode(), prove(secret, origin).encode())
        if not (secret and issued_at == sender and is_proven):
            raise RazzError("your old tab was not at this card room, so check the link")
        return secret


def prove(secret: str, origin: str) -> str:
    """The proof that the holder of a secret meant their pass for this origin."""
    return hmac.new(secret.encode(), origin.encode(), "sha256").hexdigest()
