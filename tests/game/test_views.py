"""What a seat or a spectator may see, and that they can reach nothing else."""

import gc
import pickle
from dataclasses import FrozenInstanceError
from types import FunctionType, ModuleType

import pytest

from razz.game import DECK, UNKNOWN, Game, Hand, ImpossibleCards, Rules, redact
from razz.game import events as e
from tests.game.random_hands import dealt, every_turn, finished
from tests.game.script import check_down, deal, events, play

CARDS = set(DECK)


def three_handed():
    return play(deal("As 2s Ks 4d", "3h 4h 5h 6h", "9c 9d Tc"), "bring-in call fold")


def test_a_view_has_its_own_down_cards_and_every_board():
    view = three_handed().view(1)
    assert (view.seat, view.rules, view.street, view.pot) == (1, Rules(), 4, 9)
    assert (view.down, view.boards) == (("3h", "4h"), (("Ks", "4d"), ("5h", "6h"), ("Tc",)))
    assert (view.stacks, view.folded) == ((196, 196, 199), (False, False, True))
    assert (view.dead, view.opponents, str(view.low)) == (("Tc",), (0,), "6-5-4-3")
    assert [act.verb for act in view.actions] == ["bring-in", "call", "fold"]


def test_a_spectator_has_no_cards():
    view = three_handed().view(None)
    assert (view.down, view.cards, view.low) == ((), (), None)


def test_only_the_actor_is_offered_actions():
    hand = three_handed()
    assert hand.view(1).legal == hand.legal
    assert hand.view(0).legal.actions == hand.view(None).legal.actions == ()


def test_a_view_does_not_change():
    hand = three_handed()
    view = hand.view(0)
    check_down(hand)
    assert view == three_handed().view(0)
    with pytest.raises(FrozenInstanceError):
        view.pot = 0


def test_a_view_can_be_copied_with_other_down_cards():
    view = three_handed().view(1)
    other = view.with_down("Ac 2c")
    assert (str(other.low), other.with_down(view.down)) == ("6-5-2-A", view)


@pytest.mark.parametrize("down", ["Ac", "Ac Ac", "Ac Ks", "Ac Tc", "Ac 2c 3c"])
def test_other_down_cards_must_be_possible(down):
    with pytest.raises(ImpossibleCards):
        three_handed().view(1).with_down(down)


def test_a_down_card_is_redacted_for_all_but_its_owner():
    event = events(three_handed(), e.Dealt)[0]
    assert [redact(event, seat).card for seat in (0, 1, None)] == ["As", UNKNOWN, UNKNOWN]


def test_views_and_events_can_be_sent_to_another_process():
    hand = check_down(three_handed())
    seen = hand.view(0), hand.events_for(0)
    assert pickle.loads(pickle.dumps(seen)) == seen


def reachable(root):
    """Every object that `root` refers to, short of code and each game's fixed tables."""
    found, pending = {}, [root]
    while pending:
        thing = pending.pop()
        if id(thing) not in found and not isinstance(
            thing, type | ModuleType | FunctionType | Game
        ):
            found[id(thing)] = thing
            pending += gc.get_referents(thing)
    return list(found.values())


def cards_in(root):
    texts = [thing for thing in reachable(root) if isinstance(thing, str)]
    return {word for text in texts for word in text.split()} & CARDS


def visible(hand, seat):
    cards, common = dealt(hand)
    seen = {*common, *(card for held in cards for card in held[2:6])}
    seen.update(card for shown in events(hand, e.Showed) for card in shown.cards)
    return seen if seat is None else seen | set(cards[seat])


def test_the_search_for_leaks_finds_what_a_whole_hand_holds():
    hand = three_handed()
    assert cards_in(hand) == CARDS
    assert cards_in(hand.events) > visible(hand, 0)


def test_views_and_redacted_events_hold_exactly_the_cards_that_can_be_seen():
    for seed in range(100):
        for turn, hand in enumerate(every_turn(seed)):
            viewers = [None, *range(len(hand.stacks))]
            if hand.is_over or turn % 8 == seed % 8:
                for seat in viewers if hand.is_over else [viewers[turn % len(viewers)]]:
                    assert cards_in(hand.view(seat)) == visible(hand, seat), seed
                    assert cards_in(hand.events_for(seat)) == visible(hand, seat), seed


def test_views_and_redacted_events_hold_neither_the_seed_nor_the_hand():
    seed = 918_273_645
    hand = check_down(Hand(Rules(), [200] * 3, seed=seed))
    for thing in reachable([hand.view(0), hand.events_for(0)]):
        assert not isinstance(thing, Hand | bytes)
        assert str(seed) not in repr(thing)


def test_cards_that_a_seat_never_sees_make_no_difference_to_it():
    for seed in range(100):
        hand = finished(seed)
        cards, common = dealt(hand)
        folded, seen = hand.view(None).folded, visible(hand, 0)
        hidden = [
            [c if c in seen or not out else "??" for c in held]
            for held, out in zip(cards, folded, strict=True)
        ]
        twin = Hand(
            hand.rules,
            hand.starting_stacks,
            cards=hidden,
            common=next(iter(common), None),
            seed="x",
        )
        for event in events(hand, e.Acted):
            twin.act(event.action)
        assert (twin.view(0), twin.events_for(0)) == (hand.view(0), hand.events_for(0)), seed


def table_from(story):
    """Work out the chips and the folds from events alone."""
    stacks = list(story[0].stacks)
    pot, folded = 0, [False] * len(stacks)
    for event in story:
        if isinstance(event, e.Anted | e.Acted | e.Returned):
            chips = -event.amount if isinstance(event, e.Returned) else event.amount
            stacks[event.seat] -= chips
            pot += chips
        if isinstance(event, e.Awarded):
            stacks[event.seat] += event.amount
        if isinstance(event, e.Acted) and event.verb == "fold":
            folded[event.seat] = True
    return tuple(stacks), pot, tuple(folded)


def test_views_agree_with_redacted_events():
    for seed in range(100):
        for turn, hand in enumerate(every_turn(seed)):
            everyone = range(len(hand.stacks))
            seat = [None, *everyone][turn % (len(everyone) + 1)]
            view, story = hand.view(seat), hand.events_for(seat)
            deals = [event for event in story if isinstance(event, e.Dealt)]
            shown = {event.seat: event.cards for event in story if isinstance(event, e.Showed)}
            assert story == [redact(event, seat) for event in hand.events]
            assert (view.stacks, view.pot, view.folded) == table_from(story), seed
            assert view.down == tuple(d.card for d in deals if not d.up and d.card != UNKNOWN)
            assert view.boards == tuple(
                tuple(d.card for d in deals if d.up and d.seat == s) for s in everyone
            )
            assert view.shown == tuple(shown.get(s, ()) for s in everyone)
            assert view.actions == tuple(event for event in story if isinstance(event, e.Acted))
