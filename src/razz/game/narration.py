"""Events in words, as a dealer would say them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from razz.game import events as e
from razz.game.cards import plural

STREET_NAMES = {3: "Third", 4: "Fourth", 5: "Fifth", 6: "Sixth", 7: "Seventh"}
_PHRASES = {
    "fold": "folds",
    "check": "checks",
    "call": "calls {amount}",
    "bring-in": "brings in for {amount}",
    "complete": "completes to {total}",
    "bet": "bets {total}",
    "raise": "raises to {total}",
}


def with_commas(chips: int) -> str:
    """Write chips with thousands separators: `12,500`."""
    return f"{chips:,}"


def narrate(
    event: e.Event,
    names: Sequence[str],
    you: int | None = None,
    money: Callable[[int], str] = str,
    ten: str = "T",
) -> str | None:
    """Say what happened, or None if a dealer would not. The seat `you` is spoken to.

    `money` writes each amount, and `ten` is how that rank is written on a card.

    >>> narrate(e.PairCalled(seat=1, rank="6"), ["Ann", "Bo"])
    'Bo pairs sixes'
    >>> narrate(e.Returned(seat=1, amount=10), ["Ann", "Bo"], you=1)
    'You take back 10, uncalled'
    """
    if isinstance(event, e.StreetStarted):
        return f"{STREET_NAMES[event.street]} street"
    if isinstance(event, e.CommonDealt):
        return (
            f"The deck runs short: {event.card.symbol.replace('T', ten)} is a common card for all"
        )
    if isinstance(event, (e.HandStarted, e.Anted, e.Dealt, e.HandEnded)):
        return None
    if event.seat != you:
        return f"{names[event.seat]} {_phrase(event, money, ten)}"
    verb, space, rest = _phrase(event, money, ten).partition(" ")
    return f"You {'are' if verb == 'is' else verb.removesuffix('s')}{space}{rest}"


def _phrase(event: e.Event, money: Callable[[int], str], ten: str) -> str:
    """What a player did, in the words that follow their name."""
    match event:
        case e.Acted(verb=verb, amount=amount, total=total, all_in=all_in):
            phrase = _PHRASES[verb].format(amount=money(amount), total=money(total))
            return phrase + ", all-in" * all_in
        case e.BringInCalled(card=card):
            return f"is high with {card.symbol.replace('T', ten)}"
        case e.LowBoardCalled():
            return "is low"
        case e.PairCalled(rank=rank):
            return f"pairs {plural(rank)}"
        case e.Returned(amount=amount):
            return f"takes back {money(amount)}, uncalled"
        case e.Showed(cards=cards, low=low):
            hand = f"{' '.join(card.symbol for card in cards)}: {low}".replace("T", ten)
            return f"shows {hand}, {low.name}"
        case e.Awarded(amount=amount, pot=pot):
            return f"wins {money(amount)}" + (f" from side pot {pot}" if pot else "")
        case _:
            return "mucks"
