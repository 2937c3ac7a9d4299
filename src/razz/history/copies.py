"""Which of two records of one hand to keep."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from operator import eq

from razz.game.cards import UNKNOWN, Card, known
from razz.game.dealer import down_cards, up_cards, with_down_cards
from razz.history.controls import without_controls
from razz.history.record import Record, set_apart


def deal_of(record: Record) -> str:
    """A key that all copies of a hand share, even cut or misread ones, and others seldom do."""
    heading = record.heading
    if heading.id:
        return heading.id + "".join(["".join(cards[2:3]) for cards in record.cards])
    clock = heading.time.isoformat()[:19] if heading.time else ""
    return clock + "".join(["".join(cards[:3]) for cards in record.cards])


def is_same_hand(kept: Record, new: Record, *, may_be_misread: bool = False) -> bool:
    """Whether two records with the same `deal_of` are one hand, though their keys differ.

    One may stop sooner. If `kept` may be misread, a site's id for the hand is trusted over amounts.
    """
    if list(map(without_controls, kept.names)) != list(map(without_controls, new.names)):
        return False
    pairs = list(zip(kept.cards, new.cards, strict=True))
    if not all(_agree(up_cards(ours), up_cards(theirs)) for ours, theirs in pairs):
        return False
    if not _agree([a.kind for a in kept.actions], [a.kind for a in new.actions]):
        return False
    is_reread = may_be_misread and kept.heading.site == new.heading.site
    if is_reread and new.heading.id and new.heading.site and new.net and kept.net:
        return True
    stacks = [list(map(record.money, record.stacks)) for record in (kept, new)]
    is_cut = not (kept.net and new.net)
    is_redated = is_reread and kept.heading.time != new.heading.time and kept.cards == new.cards
    return stacks[0] == stacks[1] and (is_cut or is_redated)


def best_copy(kept: Record, new: Record, *, may_be_misread: bool = False) -> Record:
    """The copy that tells more of the hand and its result, with the cards that the other adds.

    If `kept` may be misread, a fresh reading from the same site is the better of equals.
    """
    is_reread = may_be_misread and kept.heading.site == new.heading.site
    ours, theirs = _extent(kept), _extent(new)
    if may_be_misread and (is_reread or kept.net != new.net):
        ours = _extent(replace(kept, is_result_implied=_is_by_the_rules(kept)))
    if theirs > ours or (theirs == ours and is_reread):
        best = _with_cards_of(kept, new, trust_order=not is_reread)
    elif _knows_more(new, kept):
        best = new if theirs == ours else _with_cards_of(new, kept)
    else:
        return kept
    if kept.hero is None or (hero := kept.names[kept.hero]) not in best.names:
        return best
    return replace(best, hero=best.names.index(hero))  # It is still the same person's hand.


def _agree(ours: Sequence[object], theirs: Sequence[object]) -> bool:
    """Whether one sequence is the start of the other."""
    return all(map(eq, ours, theirs))


def _extent(record: Record) -> tuple[bool, bool, int]:
    is_finished = record.net is not None
    return is_finished, is_finished and not record.is_result_implied, len(record.actions)


def _is_by_the_rules(record: Record) -> bool:
    """Whether a record's result is just what the rules give, and so adds nothing."""
    return not record.rake and record.net == record.play().payoffs


def _knows_more(new: Record, old: Record) -> bool:
    """Whether a copy adds down cards or their order, and loses neither."""
    seats = range(len(new.names))
    ours, theirs = ([_facts(record, seat) for seat in seats] for record in (old, new))
    return theirs != ours and all(map(set.issubset, ours, theirs))


def _facts(record: Record, seat: int) -> set[tuple[Card, bool]]:
    """What a record knows of down cards: each known card, and each again if its place is known."""
    held = set(known(down_cards(record.held(seat)))) - {*record.suitless}
    return {(card, False) for card in held} | {(c, True) for c in held if c in record.cards[seat]}


def _with_cards_of(other: Record, best: Record, *, trust_order: bool = True) -> Record:
    """Give `best` the down cards of each player about whom `other` knows more."""
    if other.suitless or best.suitless:  # A stand-in may be a card that the other really has.
        return best
    held, unordered = list(map(best.held, range(len(best.names)))), dict(best.unordered)
    for seat, cards in enumerate(held):
        down, room = down_cards(other.held(seat)), len(down_cards(cards))
        is_doubtful = seat in unordered and not trust_order
        if _facts(other, seat) > _facts(best, seat) and len(down) <= room and not is_doubtful:
            held[seat] = with_down_cards(cards, (*down, UNKNOWN)[:room])
            unordered.pop(seat, None)
            unordered |= {seat: down} if seat in dict(other.unordered) else {}
    dealt = [card for cards in held for card in known(cards)]
    if len(dealt) > len(set(dealt)):  # The copies contradict each other.
        return best
    return replace(best, **set_apart(held, sorted(unordered)))
