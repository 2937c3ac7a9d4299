"""What clients may send, and what to say when it is wrong."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from razz.bots.assessment import Reading, Style
from razz.game.actions import Kind
from razz.game.rules import MAX_PLAYERS
from razz.table import Settings
from razz.table.checks import MOST_CHIPS
from razz.table.settings import MOST_ENTRANTS
from razz.table.shapes import DealMethod, Refusal

Number = Annotated[int, Field(ge=-1000 * MOST_CHIPS, le=1000 * MOST_CHIPS)]

_NAMES = {
    "chips": "the number of chips",
    "chip_value": "a chip's cash value",
    "min_buy_in": "the least buy-in",
    "max_buy_in": "the largest buy-in",
    "buy_in": "the buy-in",
    "bring_in": "the bring-in",
    "payouts": "each payout",
    "dead": "the dead cards",
}
"""What players call the values whose keys don't say it."""


class Model(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class Message(Model):
    id: Annotated[str, Field(max_length=64)] | None = None


class Hello(Message):
    type: Literal["hello"]
    secret: str


class Act(Message):
    type: Literal["act"]
    turn: str
    action: Kind
    amount: Number | None = None


class AskedRange(Model):
    seat: Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]
    text: Annotated[str, Field(max_length=500)]


class AskedReading(Model):
    """How the coach should read the opponents, and whether it may advise a limp."""

    style: Style = "ordinary"
    ranges: Annotated[tuple[AskedRange, ...], Field(max_length=MAX_PLAYERS)] = ()
    limps: bool = False

    def chosen(self) -> Reading:
        return Reading(self.style, {each.seat: each.text for each in self.ranges}, self.limps)


class AskHint(Message):
    type: Literal["hint"]
    turn: str
    reading: AskedReading = AskedReading()


class Skip(Message):
    type: Literal["skip"]
    hand: Number


class Plain(Message):
    type: Literal["show", "come_back", "withdraw", "add_on", "move_link", "ping"]


class Leave(Message):
    type: Literal["leave", "sit_out"]
    play_out: bool = False


class Named(Message):
    type: Literal["join", "wait", "take_hosting"]
    name: str | None = None


class Sit(Message):
    type: Literal["sit"]
    name: str | None = None
    chips: Number | None = None
    seat: Number | None = None


class TopUp(Message):
    type: Literal["top_up"]
    chips: Number


class Chat(Message):
    type: Literal["chat"]
    text: str


class Claim(Message):
    type: Literal["claim"]
    code: str


class AskReseat(Message):
    type: Literal["ask_reseat"]
    player: Number


class OfferDeal(Message):
    type: Literal["offer_deal"]
    method: DealMethod


class AnswerDeal(Message):
    type: Literal["answer_deal"]
    deal: Number
    accept: bool


class HostMessage(Message):
    """A message that only the table's host may send."""


class Control(HostMessage):
    type: Literal["start", "pause", "resume", "end", "end_break"]


class Answer(HostMessage):
    type: Literal["answer"]
    request: Number
    approve: bool


class AddBot(HostMessage):
    type: Literal["add_bot"]
    bot: str = "book"


class AboutPlayer(HostMessage):
    type: Literal["remove", "hand_over", "sit_player_out"]
    player: Number


class Correct(HostMessage):
    type: Literal["correct"]
    player: Number
    chips: Number


class Configure(HostMessage):
    type: Literal["configure"]
    settings: Settings


_InPlay = Act | AskHint | Skip | OfferDeal | AnswerDeal
_FromAnyone = _InPlay | Plain | Leave | Named | Sit | TopUp | Chat | Claim | AskReseat
_FromHost = Control | Answer | AddBot | AboutPlayer | Correct | Configure
ClientMessage = _FromAnyone | _FromHost
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[ClientMessage, Field(discriminator="type")])


class Envelope(Message):
    """Finds the id in a message that is otherwise wrong."""

    model_config = ConfigDict(extra="ignore")


class NewTable(Model):
    name: str
    settings: Settings = Settings()
    sit: bool = True
    chips: Number | None = None
    bots: Annotated[list[str], Field(max_length=MOST_ENTRANTS)] = []
    start: bool = False


def refusal(error: object) -> Refusal:
    """The reply to what was refused: `error` is a sentence, and `field` the key at fault if any."""
    if isinstance(error, (ValidationError, RequestValidationError)):
        errors = error.errors()
        why, field = explain(errors), _field_of(errors[0])
    else:
        why, field = str(error), getattr(error, "field", None)
    return {"error": sentence(why), "field": field} if field else {"error": sentence(why)}


def explain(errors: Sequence[ErrorDetails]) -> str:
    """Say in one sentence what the first of Pydantic's errors is."""
    error = errors[0]
    if error["type"] == "value_error":  # One of our own, which is a sentence already.
        return str(error["ctx"]["error"])
    problem, key = error["msg"], _field_of(error)
    if key and (wanted := re.fullmatch(r"[\w ]+? should (.+)", problem)):
        name = _NAMES.get(key, f"the {key.replace('_', ' ')}")
        problem = f"{name} must {_in_plain_words(wanted[1])}"
    elif key:  # A key that is missing or unknown, which only a program can get wrong.
        problem = f'"{key}": {problem}'
    return problem[:300]


def _field_of(error: ErrorDetails) -> str | None:
    keys = [part for part in error["loc"] if isinstance(part, str)]
    own: str | None = getattr(error.get("ctx", {}).get("error"), "field", None)
    return own or (keys[-1] if keys else None)


def _in_plain_words(wanted: str) -> str:
    """Reword the end of one of Pydantic's messages, such as "be a valid integer"."""
    for theirs, ours in (
        ("valid integer", "whole number"),
        ("valid decimal", "number, such as 0.05"),
        ("valid number", "number"),
        ("less than or equal to", "at most"),
        ("greater than or equal to", "at least"),
    ):
        wanted = wanted.replace(theirs, ours)
    wanted = re.sub(r",? (unable to parse|got a|after validation).*", "", wanted)
    return re.sub(r"(?<![\d.])\d{4,}", lambda digits: f"{int(digits[0]):,}", wanted)


def sentence(error: object) -> str:
    text = str(error)
    return text[:1].upper() + text[1:] + "." * (not text.endswith("."))
