"""A ranked hand, as players compare it and say it."""

from __future__ import annotations

from functools import total_ordering
from itertools import combinations

from razz.game import ranking
from razz.game.cards import (
    DECK,
    RANK_NAMES,
    UNKNOWN,
    Cards,
    CardsLike,
    check_distinct,
    parse_cards,
    plural,
)
from razz.game.errors import ImpossibleCards
from razz.game.games import Game, game_named
from razz.game.ranking import HandClass

_NAMES = {
    HandClass.PAIR: "a pair of {tops}",
    HandClass.TWO_PAIR: "two pair, {tops} and {seconds}",
    HandClass.TRIPS: "three {tops}",
    HandClass.STRAIGHT: "{a_top}-high straight",
    HandClass.FLUSH: "{a_top}-high flush",
    HandClass.FULL_HOUSE: "a full house, {tops} full of {seconds}",
    HandClass.QUADS: "four {tops}",
    HandClass.STRAIGHT_FLUSH: "{a_top}-high straight flush",
}


@total_ordering
class Low:
    """The lowest hand in some cards. The lesser of two wins, and equal ones split the pot.

    >>> low = evaluate("7s 5d Kc 4h 2c 2d Ah")
    >>> str(low), low.name, low.cards
    ('7-5-4-2-A', 'a seven-five', ('7s', '5d', '4h', '2d', 'Ah'))
    """

    __slots__ = ("_game", "_held", "_score")

    def __init__(self, held: int, game: Game) -> None:
        self._held = held
        self._game = game
        self._score = ranking.score(held, game)

    @property
    def score(self) -> int:
        return self._score

    @property
    def hand_class(self) -> HandClass:
        return ranking.unpack(self._score)[0]

    @property
    def ranks(self) -> str:
        """The ranks that play, in the order in which they are compared."""
        return "".join(self._game.ranks[value - 1] for value in ranking.unpack(self._score)[1])

    @property
    def cards(self) -> Cards:
        """The cards that play. Of equally good sets, the one with the highest suits."""
        ranks, game = self.ranks, self._game
        held = [card for card in DECK if game.bit[card] & self._held and card.rank in ranks]
        held.sort(key=game.card_order.__getitem__, reverse=True)
        sets = combinations(held, len(ranks))
        playing = next(s for s in sets if ranking.score(game.bits(s), game) == self._score)
        return tuple(sorted(playing, key=lambda card: ranks.index(card.rank)))

    @property
    def name(self) -> str:
        """What a player would say: `a wheel`, `an eight-six`, `a pair of fours`."""
        top, *rest = dict.fromkeys(self.ranks)
        a_top = ("an " if top in "A8" else "a ") + RANK_NAMES[top]
        if self.hand_class is not HandClass.NO_PAIR:
            seconds = plural(rest[0]) if rest else ""
            return _NAMES[self.hand_class].format(a_top=a_top, tops=plural(top), seconds=seconds)
        if self.ranks == "5432A":
            return "a wheel"
        return f"{a_top}-{RANK_NAMES[rest[0]]}" if rest else a_top

    def __str__(self) -> str:
        return "-".join(self.ranks)

    def __repr__(self) -> str:
        return f"<Low {self}>"

    def __hash__(self) -> int:
        return hash(self._score)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Low):
            return NotImplemented
        return self._score == other._score and self._game.name == other._game.name

    def __lt__(self, other: Low) -> bool:
        if not isinstance(other, Low):
            return NotImplemented
        if self._kind != other._kind:
            raise TypeError(f"{self} and {other} differ in game or size, so neither is lower")
        return self._score < other._score

    @property
    def _kind(self) -> tuple[str, int]:
        return self._game.name, min(self._held.bit_count(), 5)


def evaluate(cards: CardsLike, game: str = "razz") -> Low:
    """Rank a hand of five to seven cards, or a board of fewer.

    >>> evaluate("As 2d 3c 4h 5s Kd Kc") < evaluate("6s 4d 3c 2h As")
    True
    >>> evaluate("As 2d 3c 4h 5s", game="ace-to-six").name
    'a five-high straight'
    """
    ranked_by = game_named(game)
    if isinstance(cards, (str, tuple, list)):  # Cards in their usual spelling need no parsing.
        texts = cards.split() if isinstance(cards, str) else cards
        try:
            held = sum(map(ranked_by.bit.__getitem__, texts))
            if 0 < held.bit_count() == len(texts) <= 7:
                return Low(held, ranked_by)
        except (KeyError, TypeError):
            pass
    return Low(ranked_by.bits(_parse_hand(cards)), ranked_by)


def _parse_hand(cards: CardsLike) -> Cards:
    held = parse_cards(cards)
    if not 1 <= len(held) <= 7:
        raise ImpossibleCards(f"a hand has 1 to 7 cards, not {len(held)}")
    if UNKNOWN in held:
        raise ImpossibleCards("a hand can't be ranked while one of its cards is unknown")
    check_distinct(held)
    return held
