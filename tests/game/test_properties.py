"""What holds for every hand, in every game and structure and with any stacks."""

from collections import Counter
from itertools import combinations, islice
from random import Random

import pytest

from razz.game import DECK, Action, Hand, IllegalAction
from razz.game import events as e
from tests.game.naive_ranking import best, height, rank
from tests.game.random_hands import dealt, every_turn, finished, random_action, random_rules
from tests.game.script import events


def test_the_random_hands_reach_the_rare_cases():
    met = Counter()
    for hand in map(finished, range(500)):
        awards = Counter(award.pot for award in events(hand, e.Awarded))
        met.update({type(event).__name__ for event in hand.events})
        met[hand.rules.game, hand.rules.betting] += 1
        met["side pots"] += len(hand.pots) > 2
        met["split"] += max(awards.values(), default=0) > 1
        met["short ante"] += min(hand.starting_stacks) < hand.rules.ante
    assert len(met) == len(e.Event.__args__) + 6 + 3
    assert min(met.values()) >= 3, met


def test_every_hand_ends_and_chips_are_conserved():
    for seed in range(1500):
        for hand in islice(every_turn(seed), 1000):
            in_the_middle = 0 if hand.is_over else hand.pot
            assert sum(hand.stacks) + in_the_middle == sum(hand.starting_stacks), seed
            assert min(hand.stacks) >= 0, seed
            assert (hand.actor is None) == hand.is_over == (not hand.legal.actions), seed
        assert (hand.is_over, sum(hand.payoffs)) == (True, 0), seed
        assert hand.events[-1] == e.HandEnded(hand.payoffs)
        assert sum(award.amount for award in events(hand, e.Awarded)) == hand.pot, seed


def assert_no_card_twice(hand):
    cards, common = dealt(hand)
    everything = [card for held in [*cards, common] for card in held]
    assert len(set(everything) & set(DECK)) == len(everything)


def test_no_card_appears_twice():
    for seed in range(500):
        assert_no_card_twice(finished(seed))


def test_dictated_cards_at_a_full_table_are_dealt_as_given_and_only_once():
    for seed in range(600):
        rng = Random(seed)
        common, *deck = rng.sample(DECK, 52)
        sizes = rng.choice([range(8), [5, 6, 7], [0, 7, 7, 7]])
        pile = iter(deck)
        given = [list(islice(pile, rng.choice(sizes))) for _ in range(8)]
        hand = Hand(random_rules(rng), [500] * 8, cards=given, common=common, seed=seed)
        folds = rng.choice([0, 0.03, 0.1])
        while not hand.is_over:
            hand.act(random_action(rng, hand.legal, folds, raises=0))
        assert_no_card_twice(hand)
        cards, turned_up = dealt(hand)
        assert turned_up in ([], [common]), seed
        # Six rounds take 48 cards, so only three sevenths can wait beside the common card.
        kept = 7 if sum(len(wanted) == 7 for wanted in given) <= 3 else 6
        for held, wanted in zip(cards, given, strict=True):
            assert held[: len(wanted)][:kept] == wanted[: len(held)][:kept], seed


def offered(legal):
    """Try each kind of action, and raises around each limit. Say whether `legal` offers it."""
    yield Action.fold(), legal.fold
    yield Action.call(), legal.call is not None
    yield Action.bring_in(), legal.bring_in is not None
    least, most = legal.raise_min or 0, legal.raise_max or 0
    for total in {1, 3, 10, 20, 40, least - 1, least, (least + most) // 2, most, most + 1}:
        if total > 0:
            yield Action.raise_to(total), least <= total <= most


def test_what_legal_offers_is_accepted_and_all_else_changes_nothing():
    for seed in range(150):
        for hand in every_turn(seed):
            before = hand.events, hand.view(hand.actor)
            for action, is_offered in offered(hand.legal):
                assert (action in hand.legal) == is_offered, seed
                if is_offered:
                    assert_costs_what_was_offered(hand.copy(), action)
                else:
                    with pytest.raises(IllegalAction):
                        hand.act(action)
            assert (hand.events, hand.view(hand.actor)) == before, seed
        assert hand.events == finished(seed).events, seed


def assert_costs_what_was_offered(hand, action):
    seat, legal, stack = hand.actor, hand.legal, hand.stacks[hand.actor]
    to_raise = action.amount - hand.bets[seat]
    cost = {"fold": 0, "call": legal.call, "bring-in": legal.bring_in, "raise": to_raise}
    hand.act(action)
    acted = hand.view(None).actions[-1]
    assert (acted.seat, acted.action, acted.amount) == (seat, action, cost[action.kind])
    assert acted.all_in == (acted.amount == stack)


def test_the_right_player_opens_every_street():
    for seed in range(400):
        street = None
        for hand in every_turn(seed):
            if hand.street != street and not hand.is_over:
                street = hand.street
                assert hand.actor == opener(hand.view(None)), seed


def opener(view):
    game, live, seats = view.rules.game, view.opponents, len(view.stacks)
    common = (view.common,) if view.common else ()
    if view.street == 3:
        first = max(live, key=lambda seat: height(view.boards[seat][0], game))
    else:
        first = min(live, key=lambda seat: rank(view.boards[seat] + common, game))
    return min((s for s in live if view.stacks[s]), key=lambda s: (s - first) % seats)


def test_payoffs_agree_with_paying_out_the_slow_way():
    for seed in range(600):
        hand = finished(seed)
        assert list(hand.payoffs) == slow_payoffs(hand), seed


def test_payoffs_agree_when_most_pots_are_split():
    for seed in range(400):
        rng = Random(seed)
        ranks = rng.sample("A23456789TJQK", 7)  # Four players with the same seven ranks.
        suits = [rng.sample("cdhs", 4) for _ in ranks]
        cards = [[r + s[seat] for r, s in zip(ranks, suits, strict=True)] for seat in range(4)]
        hand = Hand(random_rules(rng), [rng.randint(1, 60) for _ in cards], cards=cards)
        while not hand.is_over:
            hand.act(random_action(rng, hand.legal, folds=0.05))
        assert list(hand.payoffs) == slow_payoffs(hand), seed


def slow_payoffs(hand):
    (cards, common), game = dealt(hand), hand.rules.game
    live, paid = hand.view(None).opponents, [0] * len(cards)
    for event in events(hand, e.Anted | e.Acted):
        paid[event.seat] += event.amount
    paid = [min(chips, sorted(paid)[-2]) for chips in paid]
    lows = {seat: best(cards[seat] + common, game) for seat in live}
    payoffs, floor = [-chips for chips in paid], 0
    for level in sorted({paid[seat] for seat in live}):
        pot = sum(max(0, min(chips, level) - floor) for chips in paid)
        claims = [seat for seat in live if paid[seat] >= level]
        winners = [seat for seat in claims if lows[seat] == min(map(lows.get, claims))]
        if len(winners) > 1:
            winners = in_odd_chip_order(winners, cards, common, hand.rules)
        for place, seat in enumerate(winners):
            payoffs[seat] += len(range(place, pot, len(winners)))  # One chip each, in turn.
        floor = level
    return payoffs


def in_odd_chip_order(winners, cards, common, rules):
    game = rules.game
    if rules.odd_chip == "roberts":
        return sorted(winners, key=lambda seat: min(height(card, game) for card in cards[seat]))

    def highest_five(seat):
        low = best(cards[seat] + common, game)
        playing = [
            five for five in combinations(cards[seat] + common, 5) if rank(five, game) == low
        ]
        return max(sorted((height(card, game) for card in five), reverse=True) for five in playing)

    return sorted(winners, key=highest_five, reverse=True)
