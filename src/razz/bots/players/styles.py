"""Fixed opponents, from very tight to maniac, for testing other bots against.

Ranks are counted as `Game.value` does, so that each style plays all three games alike.
"""

from __future__ import annotations

from razz.bots.base import LOW, Policy, PolicyBot
from razz.bots.players.book import Book
from razz.bots.players.book.draws import ranks_of
from razz.bots.players.book.wagers import mix
from razz.game import Action, View


def cards_short(view: View, top: int = LOW) -> int:
    """How many more ranks up to `top` this seat would hold if it had caught nothing else."""
    ranks = ranks_of(view.cards, view.rules.ranking)
    return max(0, min(view.street, 5) - sum(rank <= top for rank in ranks))


def board_lead(view: View) -> int:
    """How many more low ranks this seat shows than the best of the other boards."""
    assert view.seat is not None

    def low_ranks(seat: int) -> int:
        return sum(rank <= LOW for rank in ranks_of(view.boards[seat], view.rules.ranking))

    return low_ranks(view.seat) - max(map(low_ranks, view.opponents))


def is_unraised(view: View) -> bool:
    """Whether nobody has bet on this street, the bring-in aside."""
    return max(view.bets) <= (view.rules.bring_in if view.street == 3 else 0)


def _raise_the_most(view: View) -> Policy:
    most = view.legal.raise_max
    return {Action.raise_to(most) if most else view.legal.stay: 1.0}


class Nit(PolicyBot):
    """Starts with a three-card seven, and bets only while every card has been that good."""

    def decide(self, view: View) -> Policy:
        if not cards_short(view, LOW - 1):
            return mix(view, raises=1, stays=True)
        if view.street == 3:
            return mix(view, raises=0, stays=False)
        return mix(view, raises=0, stays=cards_short(view) <= (view.street < 7))


class Rock(PolicyBot):
    """Bets three low cards and each low card after, and folds once it is two cards short."""

    def decide(self, view: View) -> Policy:
        short = cards_short(view)
        if not short and view.legal.call is not None and not view.bets[view.actor or 0]:
            return _raise_the_most(view)
        folds = view.legal.call and short > (view.street > 3)
        return {Action.fold() if folds else view.legal.stay: 1.0}


class Trapper(PolicyBot):
    """Limps and checks with its good hands, then raises once the bets are big."""

    def decide(self, view: View) -> Policy:
        if not cards_short(view):
            springs = view.street >= 5 and (view.street == 7 or not is_unraised(view))
            return mix(view, raises=float(springs), stays=True)
        allowed = view.street in (4, 5, 6) or (view.street == 3 and is_unraised(view))
        return mix(view, raises=0, stays=cards_short(view, LOW + 1) <= allowed)


class Station(PolicyBot):
    """Calls with any hand that could still make a jack, and bets only a made seven."""

    def decide(self, view: View) -> Policy:
        is_made = view.street >= 5 and not cards_short(view, LOW - 1)
        stays = cards_short(view, LOW + 3) <= min(2, 7 - view.street)
        return mix(view, raises=float(is_made), stays=stays)


class BoardPlayer(PolicyBot):
    """Never looks at its down cards: bets the better board, and gives up with a far worse one."""

    def decide(self, view: View) -> Policy:
        lead = board_lead(view)
        bets = lead > 0 and not view.bets[view.actor or 0]
        return mix(view, raises=float(bets), stays=lead >= -(view.street > 4))


class Bully(Book):
    """Steals and bets at every chance, but meets a bet as `book` does."""

    def decide(self, view: View) -> Policy:
        if view.legal.fold and is_unraised(view):
            return _raise_the_most(view)
        return super().decide(view)


class Bluffer(PolicyBot):
    """Loose and aggressive: bets most hands, and raises on a draw or a good board."""

    def decide(self, view: View) -> Policy:
        short, lead = cards_short(view, LOW + 1), board_lead(view)
        if is_unraised(view):
            return mix(view, raises=1 if not short or lead > 0 else 0.6, stays=short <= 1)
        has_a_chance = cards_short(view, LOW + 2) <= (view.street < 7)
        if view.bets[view.actor or 0] > view.rules.bring_in:
            return mix(view, raises=0.5 * (not cards_short(view, LOW - 1)), stays=has_a_chance)
        bluffs = 0.5 if lead > 0 else 0.2 * has_a_chance
        return mix(view, raises=bluffs if short else 0.8, stays=has_a_chance)


class Maniac(PolicyBot):
    """Always raises, by as much as it may."""

    def decide(self, view: View) -> Policy:
        return _raise_the_most(view)


STYLES: dict[str, type[PolicyBot]] = {
    "nit": Nit,
    "rock": Rock,
    "trapper": Trapper,
    "station": Station,
    "board": BoardPlayer,
    "bully": Bully,
    "bluffer": Bluffer,
    "maniac": Maniac,
}
