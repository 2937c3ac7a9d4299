"""Between an entry and the record that a library keeps."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime

from razz.game import UNKNOWN, RazzError
from razz.history.builder.entry import UNSEEN, Entry, Move
from razz.history.builder.links import write_link
from razz.history.builder.position import card_fields, follow
from razz.history.builder.suits import with_suits
from razz.history.record import Heading, Record, as_number
from razz.history.stakes import Stakes

SITE = "Hand builder"


def to_record(entry: Entry, time: datetime | None = None) -> Record:
    """Write down all of an entry's moves. The same entry always gets the same id."""
    position = follow(replace(entry, at=None))
    if (hand := position.hand) is None:
        raise RazzError("enter every door card first")
    view, seats = hand.view(None), range(len(entry.stacks))
    counts = [len(view.boards[seat]) + len(view.down_of(seat)) for seat in seats]
    entry = replace(
        position.entry,
        cards=tuple(position.dealt(seat)[: counts[seat]] for seat in seats),
        common=entry.common if view.common else "",
    )
    suited, stakes = with_suits(entry), entry.stakes
    number = as_number(write_link(entry))
    return Record(
        heading=Heading(id=number, site=SITE, time=time, currency=stakes.currency),
        decimals=stakes.decimals,
        rules=stakes.rules,
        names=tuple(map(entry.name, seats)),
        seats=tuple(seat + 1 for seat in seats),
        stacks=entry.stacks,
        **card_fields(entry),
        suitless=suited.suitless,
        common=suited.common,
        actions=tuple(acted.action for acted in view.actions),
        showdown=position.showdown,
        hero=entry.hero,
        net=hand.payoffs if hand.is_over else None,
        is_result_implied=hand.is_over,
        whole_antes=entry.whole_antes,
    )


def entry_of(record: Record, *, reveal: bool = True) -> Entry:
    """A recorded hand as an entry. Unless `reveal`, only the hero's down cards are kept."""

    def written(card: str) -> str:
        return UNSEEN if card == UNKNOWN else card[0] if card in record.suitless else card

    hand, moves, seats = record.start(), [], range(len(record.names))
    high = hand.actor
    for action in record.actions:
        moves.append(Move.of(action, hand.legal))
        hand.act(action)
    entry = Entry(
        stakes=Stakes(record.rules, record.decimals, record.heading.currency),
        stacks=record.stacks,
        hero=record.hero,
        cards=tuple(tuple(map(written, record.held(seat))) for seat in seats),
        common=written(record.common or ""),
        high=high if record.suitless else None,
        moves=tuple(moves),
        mucked=tuple(seat for seat, choice in record.showdown if choice == "muck"),
        unordered=tuple(seat for seat, _ in record.unordered),
        whole_antes=record.whole_antes,
    )
    if record.names != tuple(map(entry.name, seats)):
        entry = replace(entry, names=record.names)
    for seat in seats:
        if not reveal and seat != record.hero:
            entry = entry.with_down_unseen(seat)
    return entry
