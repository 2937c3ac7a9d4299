"""Questions of reading, which the rules settle without the coach."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from razz.bots import Book
from razz.bots.base import LOW
from razz.coach.drills.drill import Choice, Drill
from razz.coach.drills.packs import PackName
from razz.coach.drills.spots import new_hand, play, spot_of
from razz.coach.holding import a_rank
from razz.coach.reading import values
from razz.game import DECK, Card, Hand, HandClass, Low, View, evaluate

CHOICES = 4
Ask = Callable[[Hand, Random], Drill | None]
"""Asks about a hand at the start of a street, or gives None if it makes a poor question."""


def deal(pack: PackName, rng: Random) -> Drill:
    """Play hands until one raises a question of the pack's kind."""
    ask, street = rng.choice(_QUESTIONS[pack])
    bot = Book(rng)
    while True:
        hand = new_hand(rng)
        gets_there = any(view.street == street for view in play(hand, bot, street))
        if gets_there and (drill := ask(hand, rng)):
            return drill


def best_low(hand: Hand, rng: Random) -> Drill | None:
    view = _any_view(hand, rng)
    best, *worse = sorted(set(map(evaluate, combinations(view.cards, 5))))
    if len(worse) < CHOICES - 1:
        return None
    # Those who are new to the game keep a low pair, or take the ace for a high card.
    lowest_cards = evaluate(sorted(view.cards, key=view.rules.ranking.value.__getitem__)[:5])
    without_ace = [low for low in worse if "A" not in low.ranks][:1]
    lows = list(dict.fromkeys([best, lowest_cards, *without_ace, *worse]))[:CHOICES]
    rng.shuffle(lows)
    how = (
        "Take the five lowest different ranks, with the ace as the lowest"
        if best.hand_class is HandClass.NO_PAIR
        else "With fewer than five different ranks, you must play a pair, and the lowest is best"
    )
    why = f"{how}: {_spell(best)}, {best.name}."
    choices = _choices(map(_spell, lows), _spell(best))
    return Drill("low", spot_of(view), "What is your best low?", choices, why, best.cards)


def winner(hand: Hand, rng: Random) -> Drill | None:
    view = _any_view(hand, rng)
    other = hand.view(view.opponents[0])
    yours, theirs = evaluate(view.cards), evaluate(other.cards)
    if len(view.opponents) > 1 or yours.ranks[0] != theirs.ranks[0]:
        return None
    assert other.seat is not None
    spot = spot_of(view)
    cards = list(spot.cards)
    cards[other.seat] = spot_of(other).cards[other.seat]
    name = spot.names[other.seat]
    right = "Split pot" if yours == theirs else "You" if yours < theirs else name
    why = f"You have {_spell(yours)}, and {name} has {_spell(theirs)}. {compare(yours, theirs)}"
    choices = _choices(["You", name, "Split pot"], right)
    shown = replace(spot, cards=tuple(cards))
    return Drill("low", shown, "Who wins a showdown?", choices, why, min(yours, theirs).cards)


def bring_in(hand: Hand, rng: Random) -> Drill | None:
    view = _any_view(hand, rng)
    spot, order = spot_of(view), view.rules.ranking.card_order
    doors = {board[0]: name for board, name in zip(view.boards, spot.names, strict=True)}
    high, second, *rest = sorted(doors, key=order.__getitem__, reverse=True)
    is_tie = high.rank == second.rank
    if not is_tie and rest[-1].rank != "A":
        return None
    why = f"The highest door card brings it in, and that is the {high.name}. " + (
        "Between equal ranks, spades are highest, then hearts, diamonds and clubs."
        if is_tie
        else "An ace is the lowest card."
    )
    offered = (high, second, rest[0], rest[-1])
    labels = {door: f"{name} {_faces([door])}" for door, name in doors.items() if door in offered}
    choices = _choices(labels.values(), labels[high])
    return Drill("opens", spot, "Who brings it in?", choices, why, (high,))


def low_board(hand: Hand, rng: Random) -> Drill | None:
    view = _any_view(hand, rng)
    boards = {seat: evaluate(view.boards[seat]) for seat in _live(view)[:CHOICES]}
    best, second, *_ = sorted(boards.values())
    has_pair = any(low.hand_class is not HandClass.NO_PAIR for low in boards.values())
    is_plain = len(boards) == 2 and not has_pair and best.ranks[0] != second.ranks[0]
    if hand.actor not in boards or best == second or is_plain:
        return None
    spot = spot_of(view)
    why = (
        f"The lowest board acts first, and {_spell(best)} is lower than {_spell(second)}. "
        + compare(best, second)
    )
    choices = _choices((spot.names[seat] for seat in boards), spot.names[hand.actor])
    return Drill("opens", spot, "Who acts first?", choices, why, best.cards)


def live_outs(hand: Hand, rng: Random) -> Drill | None:
    view = _any_view(hand, rng)
    held, value = values(view, view.cards), view.rules.ranking.value
    top = rng.choice((LOW - 1, LOW))
    if sum(each <= top for each in held) != 4:
        return None
    helps = [card for card in DECK if value[card] <= top and value[card] not in held]
    helps.sort(key=value.__getitem__)
    seen = [card for card in helps if card in view.exposed]
    outs = tuple(card for card in helps if card not in seen)
    if not seen:
        return None
    *ranks, last = dict.fromkeys(card.rank for card in helps)
    why = (
        f"Any {', '.join(ranks)} or {last} does it, which is {len(helps)} cards. "
        f"You can see {_faces(seen)}, and that leaves {len(outs)}."
    )
    least = max(0, len(outs) - rng.randrange(CHOICES))
    choices = _choices(map(str, range(least, least + CHOICES)), str(len(outs)))
    goal = a_rank(view.rules.ranking.ranks[top - 1])
    question = f"How many unseen cards make you {goal} or better?"
    return Drill("outs", spot_of(view), question, choices, why, outs)


_QUESTIONS: dict[PackName, Sequence[tuple[Ask, int]]] = {
    "low": ((best_low, 7), (winner, 7)),
    "opens": ((bring_in, 3), (low_board, 4), (low_board, 5), (low_board, 6)),
    "outs": ((live_outs, 5), (live_outs, 6)),
}
"""Each pack's questions, with the street on which they are asked."""


def _live(view: View) -> list[int]:
    return [seat for seat, folded in enumerate(view.folded) if not folded]


def _any_view(hand: Hand, rng: Random) -> View:
    return hand.view(rng.choice(_live(hand.view(None))))


def _choices(labels: Iterable[str], right: str) -> tuple[Choice, ...]:
    return tuple(Choice(label, "right" if label == right else "wrong") for label in labels)


def compare(one: Low, other: Low) -> str:
    """A sentence on what decides between two hands."""
    best, worst = sorted((one, other))
    if best == worst:
        return "They are equal, and suits never break a tie."
    if best.hand_class is not worst.hand_class:
        return f"{worst.name.capitalize()} is worse than {best.name}, however low its cards."
    low, high = next(pair for pair in zip(best.ranks, worst.ranks, strict=True) if len({*pair}) > 1)
    start = "Compare from the highest card down"
    if best.hand_class is not HandClass.NO_PAIR:
        start = "Compare the pairs, and then the other cards from the highest down"
    return f"{start}: {a_rank(low)} beats {a_rank(high)}."


def _spell(low: Low) -> str:
    return str(low).replace("T", "10")


def _faces(cards: Iterable[Card]) -> str:
    return " ".join(card.symbol for card in cards).replace("T", "10")
