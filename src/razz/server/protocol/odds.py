"""What the Odds page asks and is told, and a hand's equities. Its answer is in `odds_answers`."""

from typing import Annotated, Literal, TypedDict

from pydantic import Field

from razz.game import GAMES
from razz.game.games import GameName
from razz.server import limits
from razz.server.errors import BadNotation
from razz.server.protocol.messages import Model, sentence

RangeText = Annotated[str, Field(max_length=limits.RANGE_CHARACTERS)]


class OddsQuestion(Model):
    hands: tuple[RangeText, ...]
    dead: RangeText = ""
    game: GameName = "razz"
    next: Annotated[int, Field(ge=0)] | None = None
    """The hand, from 0, whose equity is wanted for each next card."""


class GameRanks(TypedDict):
    name: str
    title: str
    ranks: list[str]
    """From best to worst."""


class OddsStatus(TypedDict):
    games: list[GameRanks]
    compiling: bool


class OddsWays(TypedDict):
    """The same hands on other pages, where those can take them."""

    builder: str | None
    solver: str | None


class NotationRefusal(TypedDict):
    """A refusal of a hand or range, which points at the text from `start` to `end`."""

    error: str
    field: int | Literal["dead"]
    """The hand at fault, from 0, or the dead cards."""
    start: int
    end: int


class StreetEquities(TypedDict):
    street: int
    equity: dict[int, float]
    """Each seat's share of the main pot."""
    exact: bool


class RunOutEquities(TypedDict):
    """The equities on each street of the all-in hand with this number."""

    hand: int
    streets: list[StreetEquities]


class EquitiesFrame(TypedDict):
    """The update that brings a run-out's equities to a table."""

    type: Literal["update"]
    equities: RunOutEquities


def point_at(error: BadNotation) -> NotationRefusal:
    return {"error": sentence(error), "field": error.box, "start": error.start, "end": error.end}


def describe_odds(is_compiling: bool) -> OddsStatus:
    games = [GameRanks(name=g.name, title=g.title, ranks=list(g.ranks)) for g in GAMES.values()]
    return {"games": games, "compiling": is_compiling}
