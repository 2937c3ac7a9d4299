"""Where an entry stands once the engine has played it, and what it needs next."""

from __future__ import annotations

from dataclasses import dataclass

from razz.game import RecordedHand, View
from razz.game.deck import runs_short
from razz.history.builder.entry import COMMON, DOOR, DOWN, UNSEEN, Entry, Slot, Written
from razz.history.builder.suits import with_suits
from razz.history.record import CardFields, Choice, set_apart


@dataclass(frozen=True, slots=True)
class Position:
    entry: Entry
    hand: RecordedHand | None
    """None until every seat has its door card."""
    showdown: tuple[tuple[int, Choice], ...] = ()

    @property
    def actors(self) -> list[int]:
        """Who made each move that could be played. It stops at one that is not allowed."""
        return [acted.seat for acted in self.hand.view(None).actions] if self.hand else []

    @property
    def live(self) -> list[int]:
        """The seats that have not folded, in the order that cards are asked for."""
        folded = self.hand.view(None).folded if self.hand else None
        return [seat for seat in self.entry.seats if not (folded and folded[seat])]

    @property
    def view(self) -> View | None:
        """What the player to act sees, if anyone is to act."""
        hand = self.hand
        return hand.view(hand.actor) if hand and hand.actor is not None else None

    @property
    def is_waiting(self) -> bool:
        """Whether the hand can go on only with more cards."""
        return not self.hand or (self.hand.actor is None and not self.hand.is_over)

    @property
    def is_at_showdown(self) -> bool:
        """Whether the hand waits only for someone to show or muck."""
        return bool(self.hand and self.is_waiting and self.hand.street == 7)

    @property
    def street(self) -> int:
        """The street that is being dealt or played."""
        return min(self.hand.street + self.is_waiting, 7) if self.hand else 3

    @property
    def wanted(self) -> Slot | None:
        """The card to enter next."""
        return next(iter(self._missing()), None) if self.is_waiting else None

    def dealt(self, seat: int) -> Written:
        """A seat's cards without any that are yet to come."""
        held = self.entry.cards[seat]
        if seat in self.live:
            count = self.street - (self.street == 7 and bool(self.entry.common))
        else:
            assert self.hand
            view = self.hand.view(None)
            count = len(view.boards[seat]) + len(view.down_of(seat))
        if seat in self.entry.unordered and count < len(held):
            held = self.entry.with_down_unseen(seat).cards[seat]
        return held[:count]

    def _missing(self) -> list[Slot]:
        cards, hero, live = self.entry.cards, self.entry.hero, self.live
        if not self.hand:
            return [
                Slot(seat, len(cards[seat]) if seat == hero else DOOR)
                for seat in live
                if len(cards[seat]) <= DOOR
            ]
        if self.is_at_showdown:
            claims = [seat for seat in live if seat not in self.entry.mucked]
            return [Slot(s, p) for s in claims for p, c in enumerate(self.dealt(s)) if c == UNSEEN]
        if self.street == 7:
            view = self.hand.view(None)
            if runs_short(52 - sum(len(board) + 2 for board in view.boards), len(live)):
                return [COMMON]
        return [Slot(seat, self.street - 1) for seat in live if len(cards[seat]) < self.street]


def follow(entry: Entry) -> Position:
    """Play an entry's moves, up to any that is not allowed. It takes no notice of `entry.at`."""
    if any(len(held) <= DOOR for held in entry.cards):
        with_suits(entry)  # To refuse a fifth card of a rank as soon as it is entered.
        return Position(entry, None)
    position = _play(entry)
    if position.is_at_showdown:
        return _play(entry, _showdown(position))
    wanted = position.wanted
    if wanted and wanted.place in DOWN and wanted.seat not in (None, entry.hero):
        return follow(entry.with_card(wanted, UNSEEN))  # Nobody sees another's last card.
    return position


def card_fields(entry: Entry) -> CardFields:
    """The entry's cards as a record holds them."""
    held = entry.cards
    shown = [s for s in entry.unordered if len(held[s]) == 7 and UNSEEN not in held[s]]
    return set_apart(with_suits(entry).cards, shown)


def _play(entry: Entry, showdown: tuple[tuple[int, Choice], ...] = ()) -> Position:
    fields = card_fields(entry)
    hand = RecordedHand(
        entry.stakes.rules,
        entry.stacks,
        fields["cards"],
        common=with_suits(entry).common,
        showdown=dict(showdown),
        unordered=dict(fields["unordered"]),
        whole_antes=entry.whole_antes,
    )
    for move in entry.moves:
        if (action := move.action(hand.legal)) is None:
            break
        hand.act(action)
    return Position(entry, hand, showdown)


def _showdown(position: Position) -> tuple[tuple[int, Choice], ...]:
    """Whoever has not mucked shows, if all their cards are known."""
    mucked, live = position.entry.mucked, position.live
    choices: dict[int, Choice] = {
        seat: "show" for seat in live if seat not in mucked and UNSEEN not in position.dealt(seat)
    }
    for seat in mucked:
        if seat in live:
            choices[seat] = "muck"
    return tuple(choices.items())
