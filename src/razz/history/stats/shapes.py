"""What the library reports, ready for JSON. Money is decimal text, such as "-0.10"."""

from typing import Literal, TypedDict

By = Literal["player", "stakes", "players", "game", "site", "month", "day", "start"]
Grouping = Literal[
    "stakes", "players", "game", "site", "month", "day", "start", "class", "currency"
]
"""The ways to split one player's hands. A class is a class of starting hand."""
Whose = Literal["named", "unknown", "hero", "most hands"]


class Share(TypedDict):
    """How often something was done, out of the chances to do it."""

    count: int
    chances: int
    share: float | None
    """From 0 to 1, or None if there was no chance."""


class Rate(TypedDict):
    per_100: float | None
    """None with no hands."""
    margin: float | None
    """Half of the 95% interval. None with fewer than two hands."""


class Money(TypedDict):
    currency: str
    """A code such as USD, or "chips" or "tournament chips". They are never added together."""
    hands: int
    net: str
    adjusted: str


class Street(TypedDict):
    street: int
    seen: Share
    aggression: Share
    folds: Share
    after_bad_catch: Share
    """A share that has no chances on third and seventh street, where no up card is caught."""


class Summary(TypedDict):
    hands: int
    unit: str
    """What the rates count: "big bets", "bring-ins" in pot-limit, or "big bets or bring-ins"."""
    win_rate: Rate
    adjusted_win_rate: Rate
    money: list[Money]
    voluntary: Share
    completions: Share
    steals: Share
    steals_won: Share
    bring_in_defence: Share
    steal_defence: Share
    after_bad_catch: Share
    showdowns_seen: Share
    showdowns_won: Share
    streets: list[Street]


class Group(Summary):
    name: str


class Point(TypedDict):
    """Running totals after `hand` hands."""

    hand: int
    won: float
    adjusted: float


class Graph(TypedDict):
    unit: str
    """The currency if all the hands share one, and otherwise the unit of the rates."""
    points: list[Point]
    """From hand 0 to the last, thinned to a few hundred."""


class AllIns(TypedDict):
    adjusted: int
    remaining: int
    """Not yet worked out, for lack of time. They count as they were paid, so ask again."""


class Stats(Summary):
    player: str | None
    """Whose they are: the hero's names if no player was asked for. None if there is nobody."""
    whose: Whose
    """How that player was chosen. It is "unknown" if the one asked for is not in the library."""
    without_hero: int
    """Hands left out of the hero's stats because their history has no hero."""
    notes: list[str]
    """Sentences that say those things, and which days were counted, where it matters."""
    unfinished: int
    """Hands left out because their history stops early."""
    all_ins: AllIns
    graph: Graph
    starting_hands: list[Group]
    """Best class first, for the hands whose first three cards are known."""
    by: By | None
    groups: list[Group]


class Remark(TypedDict):
    """What the library's owner has added to a hand."""

    starred: bool
    note: str


class HandRow(Remark):
    id: int
    """The library's number for it."""
    hand: str
    """The site's number for it."""
    site: str
    table: str
    event: str
    time: str | None
    """In ISO form, as the date alone if the time of day is unknown. None if the date is too."""
    game: str
    stakes: str
    players: int
    names: list[str]
    doors: list[str]
    """Each of those players' first up card."""
    player: str | None
    """The player asked for, or else the hero. `cards` and `net` are theirs."""
    cards: list[str]
    net: str | None
    currency: str
    pot: float
    """In big bets, or in pot-limit bring-ins, before rake."""
    street: int
    """The last that the player was dealt, or with no player anyone. The showdown is 8."""


class Matches(TypedDict):
    """A page of the hands that a search finds."""

    hands: int
    """How many there are on all pages."""
    rows: list[HandRow]
    notes: list[str]
    """Sentences on how the search was read, where it matters."""


class PlayerChoice(TypedDict):
    name: str
    hands: int
    hero: bool


class Choices(TypedDict):
    """What there is to filter by."""

    players: list[PlayerChoice]
    """Heroes first, and then those with most hands."""
    stakes: list[str]
    sizes: list[int]
    games: list[str]
    sites: list[str]
