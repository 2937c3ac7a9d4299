"""Hands for the coach's tests, and a judge whose figures the tests choose."""

from random import Random

from razz import Action, Hand, Rules
from razz.bots import Assessment
from razz.history import Heading, record_of

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def play(cards, moves, rules=None, stacks=None):
    """`moves` has c to check, call or bring in, f to fold, r to raise, or a total to raise to."""
    hand = Hand(rules or Rules(), stacks or [500] * len(cards), cards=cards, seed=1)
    for move in moves.split():
        if move == "f":
            hand.act(Action.fold())
        elif move == "c":
            hand.act(Action.bring_in() if hand.legal.bring_in else Action.call())
        else:
            hand.act(Action.raise_to(hand.legal.raise_min if move == "r" else int(move)))
    return hand


def view_of(*spot, **options):
    hand = play(*spot, **options)
    return hand.view(hand.actor)


def record(hand, hero=None, id="1", seen_by_hero=False):
    events = hand.events_for(hero) if seen_by_hero else hand.events
    return record_of(events, NAMES[: len(hand.stacks)], Heading(id=id), hero=hero)


def random_hand(seed, rules, players=None):
    """A whole hand of loose play, with some short stacks, and the view at each decision."""
    rng = Random(seed)
    stacks = [rng.choice([15, 60, 500, 500]) for _ in range(players or rng.randint(2, 8))]
    hand, views = Hand(rules, stacks, seed=seed), []
    while hand.actor is not None:
        views.append(hand.view(hand.actor))
        actions = hand.legal.actions
        hand.act(rng.choices(actions, [6 if a.kind == "call" else 1 for a in actions])[0])
    return hand, views


def judge(policy, values, solved=False):
    """An `assess` that gives each kind of action the same frequency and value everywhere."""

    def assess(view, _reading=None, quick=False):
        actions = view.legal.actions
        kinds = {action: action.kind.replace("bring-in", "call") for action in actions}
        mix = {action: policy[kind] for action, kind in kinds.items() if policy.get(kind)}
        mix = mix or {view.legal.passive: 1}
        mix = {action: chance / sum(mix.values()) for action, chance in mix.items()}
        worth = {action: values.get(kind, 0) for action, kind in kinds.items()}
        return Assessment(mix, worth, None if quick else 0.5, solved)

    return assess
