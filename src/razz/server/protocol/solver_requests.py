"""What the Solver page may ask for. Both the server's process and the solver's read these."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from razz.server import limits
from razz.server.protocol.messages import Model, Number
from razz.server.routes.odds import Text

Label = Annotated[str, Field(max_length=200)]


class Person(NamedTuple):
    key: str
    is_owner: bool

    @property
    def memory(self) -> int | None:
        """The most that one solve may take. The owner's limit is whatever is free."""
        return None if self.is_owner else limits.SOLVING_MEMORY


class LockWish(Model):
    line: str
    frequencies: dict[str, float]
    hands: str | None = None
    player: Literal[0, 1] | None = None


class LabelsWish(Model):
    names: Annotated[tuple[Label, ...], Field(max_length=2)] = ()
    decimals: int = 0
    currency: Label = ""


class Wish(Model):
    ranges: tuple[Text, Text]
    pot: Number
    bet: Number
    dead: Text = ""
    cap: Number = 4
    target: Annotated[float, Field(ge=0, lt=1)] = 0.003
    locks: Annotated[tuple[LockWish, ...], Field(max_length=limits.LOCKS)] = ()
    labels: LabelsWish = LabelsWish()
