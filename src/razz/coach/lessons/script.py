"""How a lesson is written: hands with set cards, and questions along the way."""

from collections.abc import Mapping
from dataclasses import dataclass

from razz.game import Action, Hand, Rules
from razz.game.actions import Verb

YOU = 0
NAMES = ("You", "Ada", "Ben", "Cleo", "Dev", "Eve")
RULES = Rules()


@dataclass(frozen=True, slots=True)
class Quiz:
    """A question about the table."""

    text: str
    right: str
    replies: Mapping[str, str]
    """Each answer, in the order offered, with what is said to whoever gives it."""


@dataclass(frozen=True, slots=True)
class Choice:
    """The learner's turn. The engine says what is offered, and each action needs a reply."""

    text: str
    right: Verb
    replies: Mapping[Verb, str]


@dataclass(frozen=True, slots=True)
class SetHand:
    cards: tuple[str, ...]
    """Each seat's cards in the order dealt, the learner's first."""
    script: tuple[str | Quiz | Choice, ...]
    """Questions, and between them the players' actions, such as `bring-in fold complete`."""

    def deal(self) -> Hand:
        return Hand(RULES, [RULES.usual_stack] * len(self.cards), cards=self.cards, seed=0)


@dataclass(frozen=True, slots=True, kw_only=True)
class Lesson:
    name: str
    """What stands for it in an address."""
    title: str
    gist: str
    """What to remember, in a sentence."""
    pack: str
    """The pack of drills that practises it."""
    counts_cards: bool = False
    """Whether the table shows how many of each rank have been seen."""
    hands: tuple[SetHand, ...]


def actions_by_verb(hand: Hand) -> dict[str, Action]:
    """The legal actions, by the words that a script uses for them."""
    return {hand.legal.verb(action): action for action in hand.legal.actions}
