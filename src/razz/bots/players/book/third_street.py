"""Third street: start with three low cards, steal with a low door card, and defend with care."""

from __future__ import annotations

from razz.bots.base import LOW, Policy
from razz.bots.players.book.draws import liveness, own_finishes, ranks_of
from razz.bots.players.book.reads import Field, door, threats_behind
from razz.bots.players.book.wagers import can_win_uncalled, equity_needed, mix
from razz.game import View

WORST_OPENER = (10, 9, 8)
"""The worst start to open with no, one, or more low door cards still to act."""
STEALS = {1: 0.7, 2: 0.25}
"""How often to steal with two low cards through one or two low door cards."""
RAISE_EDGE = 0.1
"""The edge that it takes to raise players who have come in: 55% equity, heads-up."""
PAIRED = 14
"""A paired start, which is worse than a three-card king."""


def play(view: View) -> Policy:
    assert view.seat is not None
    if not view.legal.fold:
        return mix(view, raises=0, stays=True)  # Bring in with every hand, to give nothing away.
    has_acted = any(action.seat == view.seat for action in view.actions)
    threats = [] if has_acted else threats_behind(view, view.seat)
    if max(view.bets) > view.rules.bring_in:
        return _face_a_raise(view, threats)
    return _open(view, door(view, view.seat), threats)


def start(view: View) -> int:
    """The top card of a start, as in "a three-card eight", and one worse if it has a flaw."""
    game = view.rules.ranking
    ranks = ranks_of(view.cards, game)
    if len(ranks) < 3:
        return PAIRED
    is_suited = len({card.suit for card in view.cards}) == 1
    is_connected = max(ranks) - min(ranks) == 2
    is_dead = liveness(view) < 0.88
    return max(ranks) + (is_dead or (game.straights_and_flushes and (is_suited or is_connected)))


def _open(view: View, door_card: int, threats: list[int]) -> Policy:
    """Nobody has raised. Come in raising, and with more hands as fewer low cards are left."""
    limpers = [action.seat for action in view.actions if action.verb == "call"]
    if start(view) <= WORST_OPENER[min(len(threats) + len(limpers), 2)]:
        return mix(view, raises=1, stays=True)
    if threats:
        return mix(view, raises=0 if limpers else _steal(view, door_card, threats), stays=False)
    best_door = min(view.opponents, key=lambda seat: door(view, seat))
    field = Field(view, limpers or [best_door])
    equity = field.equity(own_finishes(view))
    stays = equity >= equity_needed(view)
    if limpers or not can_win_uncalled(view):
        return mix(view, raises=float(field.edge(equity) >= RAISE_EDGE), stays=stays)
    # The last low card against a high one raises with anything. Closer doors need a hand.
    is_steal = door_card <= LOW < door(view, best_door) - 1
    return mix(view, raises=float(is_steal or stays), stays=stays)


def _steal(view: View, door_card: int, threats: list[int]) -> float:
    """Steal through a low card or two with a low door and one more low card to fall back on."""
    low_cards = sum(rank <= LOW for rank in ranks_of(view.cards, view.rules.ranking))
    if door_card > LOW or low_cards < 2 or len(threats) > 2 or not can_win_uncalled(view):
        return 0
    return STEALS[len(threats)] * (1 if door_card <= min(threats) else 0.4)


def _face_a_raise(view: View, threats: list[int]) -> Policy:
    """Reraise as the favourite, and call if the price is right. Low cards behind may wake up."""
    entered = [seat for seat in view.opponents if view.bets[seat] > view.rules.bring_in]
    field = Field(view, entered or view.opponents)
    equity = field.equity(own_finishes(view))
    stays = equity >= equity_needed(view) * (1 + 0.04 * len(threats))
    if threats and start(view) > LOW + 1:
        stays = False  # Two good cards are no hand to call with while others wait to raise.
    reraises = field.edge(equity) >= RAISE_EDGE and start(view) <= LOW + 1
    return mix(view, raises=float(reraises), stays=stays)
