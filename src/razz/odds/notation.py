"""Hands and ranges as people write them: reading a whole question, and saying how it was read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import groupby
from operator import and_

from razz.game import Game, RazzError
from razz.game.cards import plural
from razz.game.games import game_named
from razz.game.rules import MAX_PLAYERS, MIN_PLAYERS
from razz.odds.ranges import ANY_CARD, Part, Range, Slot, of_rank
from razz.odds.reading import NotationError, Reader, Written, WrittenPart

__all__ = ["NotationError", "describe", "describe_dead", "read_question", "read_range"]


def read_range(text: str, game: str = "razz") -> Range:
    """Read a hand or a range.

    >>> describe(read_range("(a 2) 10♠, {[8-] [a27] x}@40"))
    'A2Ts, {[8-][A27]x}@40'
    """
    reader = Reader(text, game_named(game), 0)
    parts = reader.parts()
    _check_deck([reader], [parts])
    return _range(parts)


def read_question(
    hands: Sequence[str | Range], dead: str | Iterable[str], game: str
) -> tuple[tuple[Range, ...], tuple[Slot, ...]]:
    """Read every hand and the dead cards, and check that one deck could hold them."""
    ranked_by = game_named(game)
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise RazzError("give the hands as a list, such as ['A23', '456']")
    texts = [describe(hand, game) if isinstance(hand, Range) else hand for hand in hands]
    readers = [Reader(text, ranked_by, n) for n, text in enumerate(texts[: MAX_PLAYERS + 1])]
    written = [reader.parts() for reader in readers]
    if not MIN_PLAYERS <= len(texts) <= MAX_PLAYERS:
        raise RazzError(f"give {MIN_PLAYERS} to {MAX_PLAYERS} hands, not {len(texts)}")
    if isinstance(dead, Iterable) and not isinstance(dead, str):
        dead = " ".join(map(str, dead))
    readers.append(Reader(dead, ranked_by, "dead"))
    written.append([WrittenPart(readers[-1].dead_cards())])
    _check_deck(readers, written)
    *ranges, pile = map(_range, written)
    return tuple(ranges), pile.parts[0].slots


def describe(range_: Range, game: str = "razz") -> str:
    """Write a range in a form that reads back the same."""
    return ", ".join(_describe_part(part, game_named(game)) for part in range_.parts)


def describe_dead(dead: Iterable[Slot], game: str = "razz") -> str:
    return " ".join(_describe_slot(slot, game_named(game)) for slot in dead)


def _range(parts: list[WrittenPart]) -> Range:
    return Range(
        tuple(
            Part(
                tuple(card.slot for card in part.cards), 1.0 if part.weight is None else part.weight
            )
            for part in parts
        )
    )


def _claims(card: Written) -> list[str]:
    """What a card is sure to use up: itself if its suit is given, and one of its rank."""
    cards = card.slot.cards
    ranks = {card.rank for card in cards}
    return [*(cards if len(cards) == 1 else ()), *(ranks if len(ranks) == 1 else ())]


def _check_deck(readers: list[Reader], written: list[list[WrittenPart]]) -> None:
    """Point at the first card that the deck can't supply, and then at any empty range."""
    certain, used = [], Counter[str]()
    for reader, parts in zip(readers, written, strict=True):
        counts = (Counter(c for card in part.cards for c in _claims(card)) for part in parts)
        certain.append(reduce(and_, counts))
        unseen = certain[-1].copy()
        for card in parts[0].cards:
            for claim in (claim for claim in _claims(card) if unseen[claim]):
                unseen[claim], used[claim] = unseen[claim] - 1, used[claim] + 1
                if len(claim) == 2 and used[claim] > 1:
                    raise reader.error(f"{claim} is used twice", card.start, card.end)
                if used[claim] > 4:
                    raise reader.error(f"this makes five {plural(claim)}", card.start, card.end)
    for reader, parts, own in zip(readers, written, certain, strict=True):
        if reader.field == "dead":
            continue
        slots = ([card.slot for card in part.cards] for part in parts if part.weight != 0)
        if not any(_can_deal(part, used - own) for part in slots):
            problem = "no hand fits this range with the cards that are left"
            raise reader.error(problem, 0, len(reader.text))
    _check_supply(readers, written)


def _check_supply(readers: list[Reader], written: list[list[WrittenPart]]) -> None:
    """Point at the first range that asks for more of some ranks than the deck has."""
    for cards in {card.slot.cards for parts in written for card in parts[0].cards} - {ANY_CARD}:
        supply = len(cards)
        for reader, parts in zip(readers[::-1], written[::-1], strict=True):
            supply -= min(sum(card.slot.cards <= cards for card in part.cards) for part in parts)
            if supply < 0:
                wanted = _describe_slot(Slot(cards), reader.game)
                problem = f"there are not enough {wanted} cards for this and the other hands"
                raise reader.error(problem, 0, len(reader.text))


def _can_deal(slots: list[Slot], used: Counter[str]) -> bool:
    """Whether the slots can each take a card, trying the narrowest first."""
    named = [card for slot in slots if len(slot.cards) == 1 for card in slot.cards]
    if len(set(named)) < len(named) or any(used[card] for card in named):
        return False
    choices = sorted(
        (({c.rank for c in slot.cards}, slot.group) for slot in slots), key=lambda c: len(c[0])
    )

    def fill(taken: list[tuple[str, int | None]]) -> bool:
        if len(taken) == len(choices):
            return True
        ranks, group = choices[len(taken)]
        return any(
            fill([*taken, (rank, group)])
            for rank in ranks
            if used[rank] + sum(rank == other for other, _ in taken) < 4
            if group is None or (rank, group) not in taken
        )

    return fill([])


def _describe_part(part: Part, game: Game) -> str:
    slots = part.slots
    if len(slots) == 7 and slots[6].group is not None and slots[6].group != slots[5].group:
        # Braces that join the seventh card to the first two can only be written this way.
        slots = (*slots[:2], slots[6], *slots[2:6])
    texts = [_describe_slot(slot, game) for slot in slots]
    if slots is not part.slots:
        texts[0], texts[2] = f"({texts[0]}", f"{texts[2]})"
    text = ""
    for group, run in groupby(zip(slots, texts, strict=True), key=lambda pair: pair[0].group):
        cards = "".join(card for _, card in run)
        text += cards if group is None else f"{{{cards}}}"
    percent = f"{100 * part.weight:.10f}".rstrip("0").rstrip(".")
    return text + ("" if part.weight == 1 else f"@{percent}" + "%" * (0 < part.weight < 0.01))


def _describe_slot(slot: Slot, game: Game) -> str:
    if len(slot.cards) == 1 or slot.cards == ANY_CARD:
        return "x" if slot.cards == ANY_CARD else str(*slot.cards)
    ranks = "".join(rank for rank in game.ranks if rank + "c" in slot.cards)
    if not ranks or slot.cards != frozenset().union(*map(of_rank, ranks)):
        raise RazzError("a slot holds one card, or all four suits of each of its ranks")
    if len(ranks) == 1:
        return ranks
    if len(ranks) == 2 or ranks not in game.ranks:
        return f"[{ranks}]"
    if game.ranks.startswith(ranks):
        return f"[{ranks[-1]}-]"
    return f"[{ranks[0]}+]" if game.ranks.endswith(ranks) else f"[{ranks[0]}-{ranks[-1]}]"
