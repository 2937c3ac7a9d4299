"""What a person can do to a hand that they are entering. Each step returns a new entry."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from razz.game import IllegalAction, ImpossibleCards, RazzError
from razz.game.actions import Verb
from razz.history.builder.entry import COMMON, DOOR, DOWN, UNSEEN, Entry, Move, Slot
from razz.history.builder.position import Position, follow
from razz.history.builder.suits import read_cards
from razz.history.check import in_money


def deal(entry: Entry, card: str) -> Entry:
    """Enter the card that is wanted next."""
    position = follow(entry.so_far())
    if (slot := position.wanted) is None:
        raise RazzError("no card is wanted now")
    entry = position.entry
    if position.is_at_showdown and slot.seat is not None:
        if read_cards(card) == (UNSEEN,):
            raise RazzError("give the cards that were shown, or say who won or lost without them")
        if position.dealt(slot.seat).count(UNSEEN) == len(DOWN):
            entry = replace(entry, unordered=(*entry.unordered, slot.seat))
    return _put(entry, slot, card)


def change(entry: Entry, slot: Slot, card: str) -> Entry:
    """Replace a card that has been dealt. Moves that no longer fit are dropped."""
    position, seat = follow(entry.so_far()), slot.seat
    if seat is None:
        count = COMMON.place + bool(entry.common)
    else:
        count = len(position.dealt(seat)) if seat in entry.seats else 0
    if not 0 <= slot.place < count:
        raise RazzError("that card has not been dealt")
    changed = entry
    if seat is not None and seat in entry.unordered and slot.place in DOWN and count < 7:
        changed = entry.with_down_unseen(seat)
    return keep_moves(entry, _put(changed, slot, card))


def act(entry: Entry, move: Move) -> Entry:
    """Make a move. At an earlier decision, a different one replaces all that came after."""
    position = follow(entry.so_far())
    if (view := position.view) is None:
        raise IllegalAction("nobody is to act now")
    if (action := move.action(view.legal)) is None:
        choices = in_money(str(view.legal), entry.stakes.decimals)
        raise IllegalAction(f"that is not allowed: the choices are to {choices}")
    move = Move.of(action, view.legal)
    if entry.at is not None and entry.moves[entry.at] == move:
        return look_at(entry, entry.at + 1)
    entry = position.entry
    return replace(entry, moves=(*entry.moves, move), common=entry.common * (view.street == 7))


def skips(position: Position) -> dict[int, Verb]:
    """The seats that the turn reaches if two or more players do the least, and what that is."""
    return {seat: verb for seat, verb, moves in _passes(position) if len(moves) > 1}


def skip_to(entry: Entry, seat: int) -> Entry:
    """Have everyone before a seat fold, check or post the bring-in."""
    for reached, _, moves in _passes(follow(entry.so_far())):
        if reached == seat:
            for move in moves:
                entry = act(entry, move)
            return entry
    raise IllegalAction(f"the turn can't pass to seat {seat + 1}")


def _passes(position: Position) -> Iterator[tuple[int, Verb, tuple[Move, ...]]]:
    """Each seat to get the turn on this street as players do the least, and how it got there."""
    if not position.hand or position.hand.actor is None:
        return
    hand, moves = position.hand.copy(), tuple[Move, ...]()
    while True:
        action = hand.legal.passive
        verb, moves = hand.legal.verb(action), (*moves, Move(action.kind))
        hand.act(action)
        if hand.actor is None or hand.street != position.street:
            return
        yield hand.actor, verb, moves


def tied_for_bring_in(position: Position) -> list[int]:
    """Before anyone acts, the seats that might have the bring-in, as their suits are not given."""
    if not position.view or position.entry.moves:
        return []
    doors = [held[DOOR] for held in position.entry.cards]
    worst = position.view.boards[position.view.actor or 0][0].rank
    tied = [seat for seat, door in enumerate(doors) if door[0] == worst]
    return tied if len(tied) > 1 and all(doors[seat] == worst for seat in tied) else []


def give_bring_in(entry: Entry, seat: int) -> Entry:
    if seat not in tied_for_bring_in(follow(entry.so_far())):
        raise IllegalAction(f"seat {seat + 1} can't have the bring-in")
    return keep_moves(entry, replace(entry, high=seat))


def may_win_unseen(position: Position, seat: int) -> bool:
    """Whether a seat is in every pot, so that saying it won settles the hand."""
    return bool(position.hand and all(seat in pot.seats for pot in position.hand.pots))


def settle(entry: Entry, seat: int, *, won: bool) -> Entry:
    """Say how a seat did at the showdown, where its cards were not seen."""
    position = follow(entry.so_far())
    claims = [other for other in position.live if other not in entry.mucked]
    if not position.is_at_showdown or seat not in claims:
        raise IllegalAction(f"seat {seat + 1} is not waiting at a showdown")
    if won and not may_win_unseen(position, seat):
        raise IllegalAction(f"seat {seat + 1} is not in every pot, so enter its cards")
    losers = [other for other in claims if other != seat] if won else [seat]
    return replace(entry, mucked=(*entry.mucked, *losers))


def look_at(entry: Entry, at: int) -> Entry:
    """Go to the decision after so many moves, and keep the rest of the hand."""
    return replace(entry, at=max(at, 0) if at < len(entry.moves) else None)


def undo(entry: Entry) -> Entry:
    """Take back the last card or move. From an earlier decision, go to the one before."""
    if entry.at is not None:
        return look_at(entry, entry.at - 1)
    position = follow(entry)
    entry = _dealt_only(position)
    if entry.mucked:
        return replace(entry, mucked=entry.mucked[:-1])
    if entry.unordered:
        return entry.with_down_unseen(entry.unordered[-1])
    actions = position.hand.view(None).actions if position.hand else ()
    played = actions[-1].street if actions else 0
    if entry.common and played < 7:
        return replace(entry, common="")
    entered = [
        (max(len(held), DOOR + 1), turn, seat)
        for turn, seat in enumerate(entry.seats)
        if len(held := entry.cards[seat]) > played and (len(held) < 7 or seat == entry.hero)
    ]
    if not entered:
        return _dealt_only(follow(replace(entry, moves=entry.moves[:-1])))
    *_, seat = max(entered)
    held = entry.cards[seat][:-1]
    is_blank = seat != entry.hero and held == (UNSEEN, UNSEEN)
    return _dealt_only(follow(entry.with_cards(seat, () if is_blank else held)))


def keep_moves(before: Entry, after: Entry) -> Entry:
    """Cut a changed entry's moves at the first that is now illegal, or another player's."""
    turns = zip(follow(before).actors, follow(after).actors, strict=False)
    kept = len(list(takewhile(lambda seats: seats[0] == seats[1], turns)))
    if kept >= len(after.moves):
        return after
    cut = replace(after, moves=after.moves[:kept], mucked=())
    return look_at(cut, kept if after.at is None else after.at)


def _put(entry: Entry, slot: Slot, text: str) -> Entry:
    """Place a card. If it clashes with cards that are yet to come, those are forgotten."""
    if len(cards := read_cards(text)) != 1:
        raise RazzError(f"give one card, not {text!r:.20}")
    if cards[0] == UNSEEN and (slot.seat is None or slot.place not in DOWN):
        raise RazzError("up cards decide who acts, so give your best guess")
    try:
        return follow(entry.with_card(slot, cards[0])).entry
    except ImpossibleCards:
        return follow(_dealt_only(follow(entry)).with_card(slot, cards[0])).entry


def _dealt_only(position: Position) -> Entry:
    entry = position.entry
    cards = tuple(map(position.dealt, range(len(entry.cards))))
    return replace(
        entry,
        cards=cards,
        common=entry.common * (position.street == 7),
        unordered=tuple(seat for seat in entry.unordered if len(cards[seat]) == 7),
    )
