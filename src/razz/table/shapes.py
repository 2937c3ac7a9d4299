"""What the server sends to a table's clients, as docs/protocol.md describes it.

These are here so that both the server and `razz.client` may import them. A dataclass, such as
`Rules` or `Settings`, is sent as an object with its fields.
"""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from razz.game import Rules
from razz.game.actions import Kind, Verb
from razz.table.settings import Settings

Status = Literal["waiting", "running", "paused", "ended"]
DealMethod = Literal["chips", "icm"]
Hold = Literal["deal", "break", "final-table", "hand-for-hand", "players"]
"""What a tournament's table must wait for, before it deals again."""


class PlayerReport(TypedDict):
    id: int
    name: str
    table: int | None
    """The number of the table where the player has a seat."""
    seat: int | None
    stack: int
    bot: str | None
    connected: bool
    sitting_out: bool
    absent: bool
    leaving: bool
    removable: bool
    reseat_code: str | None
    pending: int
    """The chips that a top-up or a correction will add once the hand is over."""
    out: bool
    rebuy_seconds: float | None
    place: int | None
    prize: int | None
    bounties: int


class BuyInRequest(TypedDict):
    id: int
    kind: Literal["buy-in"]
    player: int
    chips: int


class ReseatRequest(TypedDict):
    id: int
    kind: Literal["reseat"]
    player: int
    code: str
    for_owner: bool


class WaitingReport(TypedDict):
    player: int
    seconds: float | None
    """The time left to take a seat that is being kept for the player."""


class BreakReport(TypedDict):
    seconds: float
    running: bool
    """False while tables are finishing their hands."""


class DealShare(TypedDict):
    player: int
    name: str
    stack: int
    prize: int
    accepted: bool


class DealReport(TypedDict):
    id: int
    method: DealMethod
    by: str
    shares: list[DealShare]
    """Biggest stack first. Empty until every table has stopped."""


class TournamentReport(TypedDict):
    level: int
    seconds_left: float | None
    rebuy_seconds: float | None
    entry_seconds: float | None
    stopped: bool
    open: bool
    pool: int
    prizes: list[int]
    entrants: int
    left: int
    tables: int
    average: int
    hand_for_hand: bool
    next_break: float | None
    on_break: BreakReport | None
    deal: DealReport | None


class TableReport(TypedDict):
    id: str
    game: str
    number: int
    settings: Settings
    rules: Rules
    description: str
    old_stakes: str | None
    status: Status
    ending: bool
    warming_up: bool
    host: int
    players: list[PlayerReport]
    requests: list[BuyInRequest | ReseatRequest]
    waiting: list[WaitingReport]
    watchers: int
    hold: Hold | None
    tournament: TournamentReport | None


class BuyInReport(TypedDict):
    least: int
    most: int
    usual: int


class You(TypedDict):
    """What is true of one connection alone."""

    player: int | None
    owner: bool
    buy_in: BuyInReport | None
    hints: bool
    add_on: bool
    deals: list[DealMethod]


class Option(TypedDict):
    """One thing that the player to act may do."""

    action: Kind
    label: str
    amount: int | None
    most: NotRequired[int]
    all_in: NotRequired[bool]


class ClockReport(TypedDict):
    seconds: float
    bank: float


class Turn(TypedDict):
    id: str
    seat: int
    options: list[Option]
    owed: list[int | None]
    clock: ClockReport | None


class LogEntry(TypedDict):
    number: int
    time: float
    name: str | None
    """Who wrote a line of chat. The table's own lines have none."""
    text: str


class Narrated(TypedDict):
    """Any event of a hand may carry a sentence for the log."""

    text: NotRequired[str]


class StartingStack(TypedDict):
    seat: int
    name: str
    stack: int


class HandStarted(Narrated):
    type: Literal["hand_started"]
    number: int
    rules: Rules
    ranks: str
    players: list[StartingStack]


class Anted(Narrated):
    type: Literal["anted"]
    seat: int
    amount: int


class StreetStarted(Narrated):
    type: Literal["street_started"]
    street: int


class Dealt(Narrated):
    type: Literal["dealt"]
    seat: int
    card: str
    up: bool


class CommonDealt(Narrated):
    type: Literal["common_dealt"]
    card: str


class LowName(TypedDict):
    ranks: str
    name: str


class ShownLow(LowName):
    cards: Sequence[str]


class Holding(Narrated):
    """The best low that a seat has so far, for those who can see its cards."""

    type: Literal["holding"]
    seat: int
    low: LowName


class BringInCalled(Narrated):
    type: Literal["bring_in_called"]
    seat: int
    card: str


class LowBoardCalled(Narrated):
    type: Literal["low_board_called"]
    seat: int


class PairCalled(Narrated):
    type: Literal["pair_called"]
    seat: int
    rank: str


class Acted(Narrated):
    type: Literal["acted"]
    seat: int
    street: int
    verb: Verb
    amount: int
    total: int
    all_in: bool


class Returned(Narrated):
    type: Literal["returned"]
    seat: int
    amount: int


class Collected(Narrated):
    """A street's bets are gathered into the pots."""

    type: Literal["collected"]
    pots: list[int]


class Showed(Narrated):
    type: Literal["showed"]
    seat: int
    cards: Sequence[str]
    low: ShownLow


class Mucked(Narrated):
    type: Literal["mucked"]
    seat: int


class Awarded(Narrated):
    type: Literal["awarded"]
    seat: int
    amount: int
    pot: int


class HandEnded(Narrated):
    type: Literal["hand_ended"]
    payoffs: Sequence[int]


HandEvent = (
    HandStarted
    | Anted
    | StreetStarted
    | Dealt
    | CommonDealt
    | Holding
    | BringInCalled
    | LowBoardCalled
    | PairCalled
    | Acted
    | Returned
    | Collected
    | Showed
    | Mucked
    | Awarded
    | HandEnded
)


class Update(TypedDict):
    """What has changed at a table. A connection's first has `reset`, and all but `notices`."""

    type: Literal["update"]
    reset: NotRequired[bool]
    table: NotRequired[TableReport]
    you: NotRequired[You]
    events: NotRequired[list[HandEvent]]
    turn: NotRequired[Turn | None]
    log: NotRequired[list[LogEntry]]
    notices: NotRequired[list[str]]


class Ok(TypedDict):
    """The reply to a message that was carried out and stored."""

    type: Literal["ok"]
    id: str | None
    code: NotRequired[str]


class Refusal(TypedDict):
    error: str
    field: NotRequired[str]
    """The key of the value at fault."""


class Error(Refusal):
    """The reply to a message that was refused."""

    type: Literal["error"]
    id: str | None
