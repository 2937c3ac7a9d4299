"""The solver's requests and replies. Solutions and points have their types in `solver.report`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal, TypedDict

from pydantic import Field

from razz.server import limits
from razz.server.protocol.messages import Model, Number

if TYPE_CHECKING:
    from razz.solver.report import SolutionJson

RangeOrCode = Annotated[str, Field(max_length=limits.RANGE_CHARACTERS + 200)]
"""A code for 455 weights can be longer than a written range may be."""
Label = Annotated[str, Field(max_length=200)]
Ending = Literal["stopped", "time", "abandoned"]
"""Why a solve stopped short of its target."""


class LockRequest(Model):
    line: str
    frequencies: dict[str, float]
    hands: str | None = None
    player: Literal[0, 1] | None = None


class LabelsRequest(Model):
    names: Annotated[tuple[Label, ...], Field(max_length=2)] = ()
    decimals: int = 0
    currency: Label = ""


class SolveRequest(Model):
    """The fields of a `Spot`, and how to solve it."""

    ranges: tuple[RangeOrCode, RangeOrCode]
    pot: Number
    bet: Number
    dead: Annotated[str, Field(max_length=limits.RANGE_CHARACTERS)] = ""
    cap: Number = 4
    small_bet: Number | None = None
    bring_in: Number | None = None
    bets: tuple[Number, Number] = (0, 0)
    quick: bool = False
    target: Annotated[float, Field(ge=0, lt=1)] | None = None
    locks: Annotated[tuple[LockRequest, ...], Field(max_length=limits.LOCKS)] = ()
    labels: LabelsRequest = LabelsRequest()


class RangeRequest(Model):
    """A written range or a code. With `weights`, it only gives the board that they are for."""

    text: RangeOrCode
    weights: Annotated[tuple[float, ...], Field(max_length=455)] | None = None


class SpotFields(TypedDict):
    """A spot in the form that a `SolveRequest` takes."""

    ranges: Sequence[str]
    pot: int
    bet: int
    dead: str
    cap: int
    small_bet: int | None
    bring_in: int | None
    bets: Sequence[int]


class RangeWeights(TypedDict):
    """A range as a code, and as a weight for each of `downs`."""

    code: str
    board: str
    downs: Sequence[str]
    weights: Sequence[float]


class SolverLimits(TypedDict):
    """One person's limits on a solve and on a file, where None is no limit."""

    memory: int | None
    seconds: int | None
    most_bytes: int
    compiling: bool


class SolveEstimate(TypedDict):
    memory: int
    street: int
    exact: bool


class ExactOffer(TypedDict):
    """What it would take to solve a spot exactly, where there is a choice."""

    memory: int | None
    """None unless it is a sound spot on fifth street."""
    is_only_way: bool
    """Whether the spot is one that the networks were not trained for."""


class SolverWays(TypedDict):
    """A spot on other pages. The builder may have too few seats for its dead cards."""

    builder: str | None
    odds: str


class SolveStatus(TypedDict):
    """How far a solve has got. `solution` and what follows it are filled in once it ends."""

    id: str
    busy: bool
    memory: int
    iterations: int
    exploitability: float | None
    seconds: float
    ending: Ending | None
    solution: "SolutionJson | None"
    street: int | None
    spot: SpotFields | None
    words: Sequence[str]
    """For each range that is a code, its commonest kinds of hand."""
    ways: SolverWays | None
