"""How to play every pair of down cards at one decision, and what each action is worth."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, combinations_with_replacement, product

from razz import bots
from razz.bots.base import check_turn
from razz.coach.chart_spots import Entrants, parse_doors, play_to_decision, starting_stack
from razz.coach.price import Price, price_of
from razz.game import DECK, UNKNOWN, Action, RazzError, Rules, View
from razz.game.cards import RANKS, SUITS, Cards, plural


@dataclass(frozen=True, slots=True)
class Cell:
    """How one pair of down ranks is played."""

    ranks: str
    """Two down ranks, the better first: `A5`."""
    combinations: int
    """The ways to be dealt them, given the cards in sight. If 0, so are all the other figures."""
    frequencies: tuple[float, ...]
    """One for each of the chart's actions."""
    values: tuple[float, ...]
    """For each action, the chips that it gets back from here on, less what it puts in."""
    reach: float
    """How often these cards play as the seat has so far. The likeliest have 1."""


@dataclass(frozen=True, slots=True)
class Chart:
    """How every pair of down ranks is played at one decision."""

    view: View
    """The spot, with unknown down cards. It has the up cards and the actions so far."""
    actions: tuple[Action, ...]
    cells: tuple[Cell, ...]
    """All 91 pairs of ranks, from the best."""
    solved: bool
    """Whether the figures come from the solver. Otherwise they are estimates."""
    left_out: Action | None
    """The limp, if it is open to the seat and the chart's style does without it."""
    last: str
    """On seventh street, the rank of the last down card, which every cell shares."""

    @property
    def price(self) -> Price:
        return price_of(self.view)

    @property
    def caution(self) -> str:
        """How far to trust the values, if they are rough. `benchmarks.charts` gives the figure."""
        view = self.view
        if self.solved or view.street == 3:
            return ""
        if len(view.opponents) == 1 or (view.rules.game, view.rules.betting) != ("razz", "limit"):
            return "These values are rough. The advice on one hand is closer."
        return (
            "With three or more players, these values are rough: 0.3 big bets off on average, "
            "and at times far more. The advice on one hand is closer."
        )

    @property
    def frequencies(self) -> tuple[float, ...]:
        """How often each action is taken, over the hands that get to this decision."""
        weighed = [(cell.combinations * cell.reach, cell.frequencies) for cell in self.cells]
        total = sum(weight for weight, _ in weighed)
        return tuple(
            sum(weight * shares[place] for weight, shares in weighed) / total
            for place in range(len(self.actions))
        )


def chart(
    rules: Rules,
    doors: str | Sequence[str],
    seat: int | None = None,
    *,
    callers: Collection[int] = (),
    raisers: Collection[int] = (),
    depth: float | None = None,
    limps: bool = False,
) -> Chart:
    """Chart a seat on third street, by default the last. `doors` has a rank or a card for each.

    At their first turn `callers` limp or call, and `raisers` complete or raise. Everyone else
    folds, or posts the bring-in. If the seat is one of them, or is the bring-in and someone comes
    in, the chart is for its second turn. On the way there, those who came in call, and the
    bring-in folds unless it is one of the `callers`. Errors count seats from 1, as people do.

    `depth` is everyone's stack after the ante, in big bets, or in pot-limit in bring-ins. Unless
    it `limps`, the first player into a limit Razz pot completes or folds.
    """
    cards = parse_doors(doors)
    stacks = [starting_stack(rules, depth)] * len(cards)
    seat = len(cards) - 1 if seat is None else seat
    view = play_to_decision(rules, stacks, cards, seat, Entrants({*callers}, {*raisers}))
    return chart_at(view, limps=limps)


def chart_at(view: View, *, limps: bool = False, last: str = "") -> Chart:
    """Chart any decision, whatever down cards the seat really has.

    On seventh street `last` is the rank of the third down card. By default it is the seat's own,
    or if that is not known, the best that is left.
    """
    check_turn(view)
    seventh = _last_card(view, last)
    view = replace(view, down=(UNKNOWN,) * len(view.down))
    pairs = list(map("".join, combinations_with_replacement(view.rules.ranking.ranks, 2)))
    deals = {ranks: ways for ranks in pairs if (ways := _deals(view, ranks, seventh))}
    found = bots.assess_each(view, [ways[0] + seventh for ways in deals.values()], limps=limps)
    assessments = [assessment for assessment, _ in found]
    actions = _actions(view, assessments)
    zeros = (0.0,) * len(actions)
    cells = {ranks: Cell(ranks, 0, zeros, zeros, 0.0) for ranks in pairs}
    for (ranks, ways), (assessment, reach) in zip(deals.items(), found, strict=True):
        shares = tuple(assessment.policy.get(action, 0.0) for action in actions)
        values = tuple(float(assessment.values[action]) for action in actions)
        cells[ranks] = Cell(ranks, len(ways), shares, values, reach)
    return Chart(
        view,
        actions,
        tuple(cells.values()),
        solved=any(assessment.solved for assessment in assessments),
        left_out=assessments[0].avoided,
        last="".join(card.rank for card in seventh),
    )


def _actions(view: View, assessments: Sequence[bots.Assessment]) -> tuple[Action, ...]:
    """The legal actions, from the cheapest. Of several sizes of raise, the largest and any used."""
    legal = view.legal
    used = {a for a in legal.actions if a.kind != "raise" or a.amount == legal.raise_max}
    used = used.union(*(assessment.policy for assessment in assessments))
    return tuple(sorted(used, key=lambda action: (action.kind != "fold", action.amount)))


def _last_card(view: View, rank: str) -> Cards:
    """The third down card, if the seat has one."""
    if len(view.down) < 3:
        return ()
    if not rank and view.down[2] != UNKNOWN:
        return view.down[2:]
    rank = rank.upper().replace("10", "T")
    if rank and rank not in tuple(RANKS):
        raise RazzError(f"the last card must be a rank, such as 7 or K, not {rank!r}")
    seen, ranks = view.exposed, rank or view.rules.ranking.ranks
    left = [card for each in ranks for card in DECK if card.rank == each and card not in seen]
    if not left:
        raise RazzError(f"all four {plural(rank)} are in sight")
    return (left[0],)


def _deals(view: View, ranks: str, seventh: Cards) -> list[Cards]:
    """Every way to hold two ranks. The first is the least suited, for games where that counts."""
    seen, held = view.exposed + seventh, view.boards[view.actor or 0] + seventh
    first, second = ([c for c in DECK if c.rank == rank and c not in seen] for rank in ranks)
    ways = combinations(first, 2) if first == second else product(first, second)
    return sorted(ways, key=lambda way: sorted(_suit_counts(way + held), reverse=True))


def _suit_counts(cards: Cards) -> list[int]:
    return [sum(card.suit == suit for card in cards) for suit in SUITS]
