"""One drill: a spot, a question about it, and what each answer is worth."""

import json
from dataclasses import asdict, dataclass
from typing import Literal, Self

from razz.coach.drills.packs import PackName
from razz.coach.report import HintJson
from razz.game.actions import Kind
from razz.history import Record

Verdict = Literal["right", "close", "wrong"]


@dataclass(frozen=True, slots=True)
class Choice:
    """One answer that may be given."""

    label: str
    verdict: Verdict
    action: Kind | None = None
    """None in a question of reading."""
    big_bets: float | None = None
    """What the action gives up, which is 0 unless it is wrong."""


@dataclass(frozen=True, slots=True)
class Drill:
    """A question with its answers. Only the spot, the question and the labels may be seen first."""

    pack: PackName
    spot: Record
    """A hand that stops at the question, and holds no card that the player may not see."""
    question: str
    choices: tuple[Choice, ...]
    why: str
    cards: tuple[str, ...] = ()
    """In a question of reading, the cards that make the answer."""
    hint: HintJson | None = None
    """For a decision, the coach's advice."""
    origin: str = ""
    """For a mistake that has come back, a sentence on where it was made."""

    def choice_of(self, action: Kind) -> int:
        """The place of an action among the choices."""
        return [choice.action for choice in self.choices].index(action)

    def remark(self, chosen: Choice) -> str:
        """If the coach calls the spot close and yet `chosen` is wrong, how both can be true."""
        sound = [choice.label.lower() for choice in self.choices if choice.verdict != "wrong"]
        if self.hint and self.hint["close"] and chosen.verdict == "wrong" and len(sound) > 1:
            return f"The close choice is between {' and '.join(sound)}. Yours is clearly worse."
        return ""

    def dump(self) -> str:
        """Everything but the spot, as JSON."""
        plain = ("pack", "question", "why", "cards", "hint", "origin")
        choices = list(map(asdict, self.choices))
        return json.dumps({name: getattr(self, name) for name in plain} | {"choices": choices})

    @classmethod
    def load(cls, spot: Record, text: str) -> Self:
        kept = json.loads(text)
        choices = tuple(Choice(**choice) for choice in kept.pop("choices"))
        return cls(spot=spot, choices=choices, cards=tuple(kept.pop("cards")), **kept)
