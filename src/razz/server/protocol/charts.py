"""What a third-street chart is asked, and what the server adds to `coach.report`'s answer."""

from typing import Annotated, Literal, TypedDict

from pydantic import Field

from razz.coach.report import ChartJson
from razz.game import Rules
from razz.game.rules import MAX_PLAYERS
from razz.server.protocol.messages import Model

_Seats = Annotated[tuple[int, ...], Field(max_length=MAX_PLAYERS)]
_Typed = Annotated[str, Field(max_length=40)]


class ChartQuestion(Model):
    doors: Annotated[list[Annotated[str, Field(max_length=3)]], Field(max_length=MAX_PLAYERS)]
    seat: int
    callers: _Seats = ()
    raisers: _Seats = ()
    rules: Rules = Rules()
    stakes: dict[Literal["ante", "bring_in", "small_bet", "big_bet"], _Typed] = Field(
        default_factory=dict
    )
    """Amounts as typed, which may have decimals. They replace those of `rules`."""
    stack: _Typed = ""
    """Everyone's, as typed: in big bets, or in pot-limit in bring-ins."""
    limps: bool = False


class ThirdStreetChart(ChartJson):
    builder: str
    """The address of the same spot in the hand builder."""


class StakesPreset(TypedDict):
    title: str
    amounts: dict[str, str]
