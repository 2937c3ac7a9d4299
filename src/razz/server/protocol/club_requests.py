"""What the club's page may send."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from razz.server.protocol.messages import Model
from razz.table import Settings

Text = Annotated[str, Field(max_length=1000)]


class Naming(Model):
    name: Text


class Founding(Model):
    club: Text
    name: Text
    passphrase: Text


class InvitationCode(Model):
    code: Text


class Joining(Model):
    code: Text | None = None
    passphrase: Text


class SigningIn(Model):
    name: Text
    passphrase: Text
    key: Text | None = None
    """The key in the member's sign-in link."""
    table: Text | None = None
    """The id of a club game in which the member plays."""
    bring: bool = False
    """Whether this browser's seats and results as a guest are the member's too."""


class NewPassphrase(Model):
    old: Text
    passphrase: Text


class Merging(Model):
    into: int


class Counting(Model):
    counts: bool


class SavedSettings(Model):
    settings: Settings


class NewTransfer(Model):
    """A payment or a correction. A payer `gains`, as they then owe less."""

    gains: int
    loses: int
    currency: Text
    amount: Decimal
    seen: Annotated[int, Field(ge=0, le=10**12)]
    """How long the log was when the sender looked, so that nothing is recorded twice."""


class NewCorrection(NewTransfer):
    reason: Text
