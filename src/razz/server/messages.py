"""What clients may send, and what to say when it is wrong."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from pydantic_core import ErrorDetails

from razz.game.actions import Kind
from razz.table import Settings
from razz.table.checks import MOST_CHIPS

Number = Annotated[int, Field(ge=-1000 * MOST_CHIPS, le=1000 * MOST_CHIPS)]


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


class AskHint(Message):
    type: Literal["hint"]
    turn: str


class Plain(Message):
    type: Literal["show", "sit_out", "come_back", "withdraw", "move_link", "ping"]


class Leave(Message):
    type: Literal["leave"]
    play_out: bool = False


class Named(Message):
    type: Literal["join", "take_hosting"]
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


class HostMessage(Message):
    """Only the host may send these."""


class Control(HostMessage):
    type: Literal["start", "pause", "resume", "end"]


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


_FromAnyone = Act | AskHint | Plain | Leave | Named | Sit | TopUp | Chat | Claim | AskReseat
_FromHost = Control | Answer | AddBot | AboutPlayer | Correct | Configure
MESSAGE: TypeAdapter[Message] = TypeAdapter(
    Annotated[_FromAnyone | _FromHost, Field(discriminator="type")]
)


class Envelope(Message):
    """Finds the id in a message that is otherwise wrong."""

    model_config = ConfigDict(extra="ignore")


class NewTable(Model):
    name: str
    settings: Settings = Settings()
    sit: bool = True
    bots: Annotated[list[str], Field(max_length=8)] = []
    start: bool = False


def explain(errors: Sequence[ErrorDetails]) -> str:
    """One sentence for the first thing that is wrong."""
    error = errors[0]
    if error["type"] == "value_error":  # One of our own, which is a sentence already.
        return str(error["ctx"]["error"])
    problem = error["msg"].replace("valid integer", "whole number")
    if fields := [part for part in error["loc"] if isinstance(part, str)]:
        field = f'"{fields[-1]}"'
        is_about_input = problem.startswith("Input ")
        problem = problem.replace("Input", field, 1) if is_about_input else f"{field}: {problem}"
    return problem[:300]


def sentence(error: object) -> str:
    text = str(error)
    return text[:1].upper() + text[1:] + "." * (not text.endswith("."))
