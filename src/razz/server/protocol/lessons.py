"""The lessons as the Learn page gets them: each script played through the engine, in steps."""

import json
from typing import TypedDict

from razz.coach.lessons.script import NAMES, YOU, Choice, Lesson, Quiz, SetHand, actions_by_verb
from razz.game import Hand
from razz.game.actions import Kind
from razz.server.protocol.events import Relay, seen_from
from razz.table.seat import DealtIn
from razz.table.shapes import HandEvent

_GIVE_AWAY = ("holding", "bring_in_called", "low_board_called", "awarded", "hand_ended")
"""The events that would answer a quiz, and so wait until it has been answered."""


class Answer(TypedDict):
    label: str
    action: Kind | None
    """None in a quiz."""
    is_right: bool
    reply: str


class Step(TypedDict):
    events: list[HandEvent]
    """What happens between the last step and this question."""
    text: str
    answers: list[Answer]
    outcome: list[HandEvent]
    """What happens after the right answer."""


class LessonJson(TypedDict):
    name: str
    title: str
    gist: str
    pack: str
    counts_cards: bool
    steps: list[Step]


def describe(lesson: Lesson) -> LessonJson:
    numbered = enumerate(lesson.hands, start=1)
    return {
        "name": lesson.name,
        "title": lesson.title,
        "gist": lesson.gist,
        "pack": lesson.pack,
        "counts_cards": lesson.counts_cards,
        "steps": [step for number, each in numbered for step in _steps(each, number)],
    }


def _steps(set_hand: SetHand, number: int) -> list[Step]:
    hand = set_hand.deal()
    relay = Relay(hand, number, [DealtIn(n, n, NAMES[n]) for n in range(len(set_hand.cards))])
    steps, untold = list[Step](), list[HandEvent]()
    for part in set_hand.script:
        if isinstance(part, str):
            for verb in part.split():
                hand.act(actions_by_verb(hand)[verb])
            continue
        untold += _new_events(relay)
        if isinstance(part, Quiz):
            steps.append(_quiz(part, untold))
            untold = []
        else:
            before, answers = untold, _offer(part, hand)
            hand.act(actions_by_verb(hand)[part.right])
            acted, *untold = _new_events(relay)
            steps.append(
                {"events": before, "text": part.text, "answers": answers, "outcome": [acted]}
            )
    if hand.is_over:
        steps[-1]["outcome"] += untold + _new_events(relay)
    return steps


def _quiz(quiz: Quiz, events: list[HandEvent]) -> Step:
    shown = len(events)
    while shown and events[shown - 1]["type"] in _GIVE_AWAY:
        shown -= 1
    answers: list[Answer] = [
        {"label": label, "action": None, "is_right": label == quiz.right, "reply": reply}
        for label, reply in quiz.replies.items()
    ]
    return {
        "events": events[:shown],
        "text": quiz.text,
        "answers": answers,
        "outcome": events[shown:],
    }


def _offer(choice: Choice, hand: Hand) -> list[Answer]:
    legal = hand.legal
    return [
        {
            "label": legal.describe(action).capitalize(),
            "action": action.kind,
            "is_right": legal.verb(action) == choice.right,
            "reply": choice.replies[legal.verb(action)],
        }
        for action in legal.actions
    ]


def _new_events(relay: Relay) -> list[HandEvent]:
    events: list[HandEvent] = json.loads(seen_from(YOU, relay.catch_up()))
    return events
