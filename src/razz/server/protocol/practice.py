"""Drills as the Practice page gets them. A person's progress is in `coach.drills.progress`."""

import json
from typing import Annotated, TypedDict

from pydantic import Field

from razz.coach.drills.drill import Verdict
from razz.coach.drills.packs import PACKS
from razz.coach.drills.practice import Dealt
from razz.coach.drills.spots import StreetStory, story, view_of
from razz.coach.report import HintJson
from razz.game.actions import Kind
from razz.history import Record
from razz.history.builder import link_to
from razz.server import limits
from razz.server.protocol.events import Line, Relay, seen_from
from razz.server.protocol.messages import Model
from razz.table.seat import DealtIn
from razz.table.shapes import HandEvent

_GIVE_AWAY = ("holding", "bring_in_called", "low_board_called")
"""The events that would answer a question of reading."""


class DrillsWanted(Model):
    ready: Annotated[int, Field(ge=1, le=limits.DRILLS_READY)] = 1


class DrillAnswer(Model):
    choice: int


class OfferedChoice(TypedDict):
    label: str
    action: Kind | None


class JudgedChoice(TypedDict):
    verdict: Verdict
    big_bets: float | None


class DrillResult(TypedDict):
    choice: int
    """The place of the answer that counted, which is the first that was sent."""
    choices: list[JudgedChoice]
    why: str
    cards: list[str]
    hint: HintJson | None
    remark: str
    origin: str
    builder: str | None
    """For a decision, the spot's address in the hand builder."""


class DrillJson(TypedDict):
    id: int
    question: str
    tip: str
    choices: list[OfferedChoice]
    hero: int | None
    names: list[str]
    events: list[HandEvent]
    story: list[StreetStory]
    result: DrillResult | None
    """None until the drill is answered. Nothing else says which answer is right."""


def describe(dealt: Dealt) -> DrillJson:
    drill, spot = dealt.drill, dealt.drill.spot
    is_reading = drill.hint is None
    return {
        "id": dealt.id,
        "question": drill.question,
        "tip": PACKS[drill.pack].tip,
        "choices": [{"label": each.label, "action": each.action} for each in drill.choices],
        "hero": spot.hero,
        "names": list(spot.names),
        "events": _events(spot, _GIVE_AWAY if is_reading else _GIVE_AWAY[1:]),
        "story": [] if is_reading else story(spot),
        "result": _result(dealt),
    }


def _result(dealt: Dealt) -> DrillResult | None:
    _, drill, choice = dealt
    if choice is None:
        return None
    return {
        "choice": choice,
        "choices": [{"verdict": each.verdict, "big_bets": each.big_bets} for each in drill.choices],
        "why": drill.why,
        "cards": list(drill.cards),
        "hint": drill.hint,
        "remark": drill.remark(drill.choices[choice]),
        "origin": drill.origin,
        "builder": link_to(view_of(drill.spot)) if drill.hint else None,
    }


def _events(spot: Record, left_out: tuple[str, ...]) -> list[HandEvent]:
    """The spot's events, with every card that it holds."""
    dealt_in = [DealtIn(seat, seat, name) for seat, name in enumerate(spot.names)]
    lines = Relay(spot.play(), 0, dealt_in).catch_up()
    events = json.loads(seen_from(None, [Line(line.private or line.public) for line in lines]))
    return [event for event in events if event["type"] not in left_out]
