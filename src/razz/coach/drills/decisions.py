"""Drills that the coach judges. A quick look screens many spots, and one gets the full advice."""

from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from random import Random

from razz import bots
from razz.coach import reading, report
from razz.coach.costs import cost_and_verdict
from razz.coach.drills.drill import Choice, Drill
from razz.coach.drills.packs import PackName, pack_of
from razz.coach.drills.spots import new_hand, play, spot_of, view_of
from razz.coach.hints import Option, hint
from razz.game import Action, View
from razz.history import Record

LEAST_LOSS, MOST_LOSS = 0.2, 0.8
"""In bets of the street, what a tempting error costs. Less can't be told, and more is obvious."""
CANDIDATES = 12
TRIES = 2
"""How many spots may get the full advice, in the search for one where the choice matters."""
MOST_HANDS = 2000
"""The hands that one search plays. If a strategy offers too few good spots, any will do."""
CLOSE_BETS, CLOSE_POTS = 0.1, 0.02
"""A loss below either share, of the street's bet or of the pot, is close however sure it is."""
_LAST_STREETS = {"fourth": 4, "fifth": 5, "last": 7}


def deal(pack: PackName, rng: Random) -> Drill:
    """Find a spot of this pack in the strong bot's play against itself."""
    for _ in range(TRIES):
        drill = judge(pack, spot_of(_choose(pack, rng)))
        if matters(drill):
            break
    return drill


def judge(pack: PackName, spot: Record) -> Drill:
    """Ask the coach about every action in a spot."""
    view = view_of(spot)
    advice = hint(view)
    choices = tuple(_choice(view, advice.option(action)) for action in sensible(view))
    return Drill(pack, spot, "What do you do?", choices, advice.why, hint=report.hint(advice))


def matters(drill: Drill) -> bool:
    return any(choice.verdict == "wrong" for choice in drill.choices)


def sensible(view: View) -> list[Action]:
    """The legal actions, but for a fold when checking is free."""
    return [each for each in view.legal.actions if each.kind != "fold" or view.legal.call]


def quick_losses(view: View) -> dict[Action, float]:
    """The chips that each action gives up at a quick look, or 0 where no loss is clear."""
    look = bots.assess(view, quick=True)
    return {action: cost_and_verdict(view, action, look)[0] for action in sensible(view)}


def _choose(pack: PackName, rng: Random) -> View:
    """Of a few spots, draw an answer and then a spot that has it, so that no guess is safe."""
    by_answer: dict[str, list[View]] = {}
    for view in islice(_candidates(pack, rng), CANDIDATES):
        by_answer.setdefault(_act(rng, view).kind, []).append(view)
    return rng.choice(rng.choice(list(by_answer.values())))


def _act(rng: Random, view: View) -> Action:
    """Play as the coach advises at a quick look."""
    policy = bots.assess(view, quick=True).policy
    return rng.choices(list(policy), list(policy.values()))[0]


def _candidates(pack: PackName, rng: Random) -> Iterator[View]:
    for hands in count():
        for view in play(new_hand(rng), partial(_act, rng), _LAST_STREETS.get(pack, 3)):
            if pack_of(view) == pack and (hands > MOST_HANDS or _is_tempting(view)):
                yield view


def _is_tempting(view: View) -> bool:
    """Whether there is an error that is clear, and yet one that a player might make."""
    losses, bet = quick_losses(view), view.rules.bet_size(view.street)
    if reading.is_unopened(view):
        losses.pop(Action.call(), None)  # Limping is a matter of style.
    if losses.get(Action.fold()) == 0:  # Then the question is whether to go on at all.
        del losses[Action.fold()]
        return LEAST_LOSS <= min(losses.values(), default=0) / bet <= MOST_LOSS
    return any(LEAST_LOSS <= loss / bet <= MOST_LOSS for loss in losses.values())


def _choice(view: View, option: Option) -> Choice:
    label, kind = option.label.capitalize(), option.action.kind
    if option.cost < max(CLOSE_BETS * view.rules.bet_size(view.street), CLOSE_POTS * view.pot):
        return Choice(label, "right" if option.frequency else "close", kind, 0.0)
    return Choice(label, "wrong", kind, option.big_bets)
