"""Seeded random hands, over every game, structure and house rule, with plenty of short stacks."""

from random import Random

from razz.game import GAMES, Action, Hand, Rules
from razz.game.events import CommonDealt, Dealt


def random_rules(rng):
    small_bet = rng.choice([2, 4, 5, 10, 10])
    return Rules(
        ante=rng.choice([0, 1, 1, 2, 5]),
        bring_in=rng.randrange(1, small_bet),
        small_bet=small_bet,
        big_bet=rng.choice([small_bet, 2 * small_bet, 2 * small_bet + 1]),
        game=rng.choice(list(GAMES)),
        betting=rng.choice(["limit", "pot-limit"]),
        cap=rng.choice([1, 2, 3, 4, 4, None]),
        uncap_heads_up=rng.random() < 0.5,
        odd_chip=rng.choice(["roberts", "tda"]),
    )


def random_stacks(rng, seats):
    depths = rng.choice([[6, 15], [6, 15, 40, 150], [40, 150], [600]])
    return [rng.randint(1, rng.choice(depths)) for _ in range(seats)]


def random_action(rng, legal, folds=0.15, raises=0.3):
    roll = rng.random()
    if legal.fold and roll < folds:
        return Action.fold()
    if legal.raise_min is not None and roll > 1 - raises:
        least, most = legal.raise_min, legal.raise_max
        return Action.raise_to(rng.choice([least, least, most, rng.randint(least, most)]))
    return Action.call() if legal.bring_in is None else Action.bring_in()


def random_hand(seed):
    """A new hand, and a player for all of its seats."""
    rng = Random(seed)
    stacks = random_stacks(rng, rng.choice([2, 3, 4, 5, 6, 7, 8, 8]))
    folds, raises = rng.choice([0, 0.03, 0.25]), rng.choice([0.05, 0.3, 0.6])
    hand = Hand(random_rules(rng), stacks, seed=seed)
    return hand, lambda legal: random_action(rng, legal, folds, raises)


def every_turn(seed):
    """Yield one hand before each of its decisions, and once more when it is over."""
    hand, player = random_hand(seed)
    yield hand
    while not hand.is_over:
        hand.act(player(hand.legal))
        yield hand


def finished(seed):
    *_, hand = every_turn(seed)
    return hand


def dealt(hand):
    """Each seat's own cards in the order dealt, and a list with the common card if any."""
    cards, common = [[] for _ in hand.stacks], []
    for event in hand.events:
        if isinstance(event, Dealt):
            cards[event.seat].append(event.card)
        elif isinstance(event, CommonDealt):
            common.append(event.card)
    return cards, common
