"""Any number of players, counted by trying each one's holdings against all the others'."""

import numpy as np

from razz.odds.arrays import Floats, Ints, Scores
from razz.odds.compiling import inlined, kernel
from razz.odds.tally import COLUMNS, LOWS, TIE, TIE_SHARE, WIN, Finals, tally_lows

_NOBODY = 1 << 40


def count_multiway(hands: list[Finals], left: Ints) -> Floats:
    """Tally every deal of any number of hands, with `left` of each kind in the deck."""
    order = np.argsort([len(hand.scores) for hand in hands])  # The longest loop goes innermost.
    held = [hands[player].holdings for player in order]
    scores = np.concatenate([hands[player].scores for player in order])
    starts = np.cumsum([0, *(len(holdings.weights) for holdings in held)])
    sizes = np.array([holdings.size for holdings in held])
    # For each card: its kind times 4, plus how many of that kind come before it in the holding.
    cards = np.zeros((len(scores), max(sizes)), np.uint8)
    for start, holdings in zip(starts, held, strict=False):
        rows = cards[start : start + len(holdings.weights), : holdings.size]
        rows[:] = 4 * holdings.kinds + holdings.repeats()
    choices = (left[:, None] - np.arange(4.0)).reshape(-1)
    weights = np.concatenate([holdings.weights for holdings in held])
    tally, seen = np.zeros((len(hands), COLUMNS)), np.zeros(len(scores))
    _try_all(cards, weights, scores, starts, sizes, choices, tally, seen)
    for row, start, end in zip(tally, starts, starts[1:], strict=False):
        row[LOWS:] = tally_lows(scores[start:end], seen[start:end])
    return tally[np.argsort(order)]


@kernel
def _try_all(
    cards: np.ndarray,
    weights: Floats,
    scores: Scores,
    starts: Ints,
    sizes: Ints,
    choices: Floats,
    tally: Floats,
    seen: Floats,
) -> None:
    """Try every combination of the players' holdings, changing the last player's fastest.

    `cards` (holdings, cards), `weights` and `scores` list all the holdings, each player's
    from `starts` (players + 1), with `sizes` (players) cards each. `choices` (4 * kinds) is the
    ways to pick each card. It adds to `tally` (players, `COLUMNS`), and to `seen` (holdings).
    """
    last, player = len(sizes) - 1, 0
    rows, reach = starts[:-1] - 1, np.ones(len(sizes))
    while player >= 0:
        if player == last:
            _meet_last(
                cards, weights, scores, starts, sizes, choices, tally, seen, rows, reach[last]
            )
        else:
            rows[player] += 1
        if player == last or rows[player] == starts[player + 1]:
            rows[player] = starts[player] - 1
            player -= 1
            if player >= 0:
                _move_cards(cards, rows[player], sizes[player], choices, 1)
            continue
        ways = _ways(cards, rows[player], sizes[player], choices)
        if ways:
            _move_cards(cards, rows[player], sizes[player], choices, -1)
            reach[player + 1] = reach[player] * ways * weights[rows[player]]
            player += 1


@inlined
def _meet_last(
    cards: np.ndarray,
    weights: Floats,
    scores: Scores,
    starts: Ints,
    sizes: Ints,
    choices: Floats,
    tally: Floats,
    seen: Floats,
    rows: Ints,
    reach: float,
) -> None:
    """Tally all of the last player's holdings against the others' present ones."""
    last, best, leaders = len(sizes) - 1, _NOBODY, 0
    for player in range(last):
        score = int(np.int64(scores[rows[player]]))
        leaders = 1 if score < best else leaders + (score == best)
        best = min(best, score)
    wins = ties = losses = 0.0
    size = sizes[last]
    for row in range(np.uint64(starts[last]), np.uint64(starts[last + 1])):
        weight = reach * weights[row] * _ways(cards, row, size, choices)
        seen[row] += weight
        if scores[row] > best:
            losses += weight
        elif scores[row] < best:
            wins += weight
        else:
            ties += weight
    tally[last, WIN] += wins
    tally[last, TIE] += ties
    tally[last, TIE_SHARE] += ties / (leaders + 1)
    for player in range(last):
        seen[rows[player]] += wins + ties + losses
        if scores[rows[player]] == best:
            tally[player, WIN] += losses * (leaders == 1)
            tally[player, TIE] += ties + losses * (leaders > 1)
            tally[player, TIE_SHARE] += ties / (leaders + 1) + losses * (leaders > 1) / leaders


@inlined
def _ways(cards: np.ndarray, row: int, size: int, choices: Floats) -> float:
    ways = 1.0
    for card in range(size):
        ways *= choices[cards[row, card]]
    return ways


@inlined
def _move_cards(cards: np.ndarray, row: int, size: int, choices: Floats, change: int) -> None:
    for card in range(size):
        first = cards[row, card] // 4 * 4
        for repeat in range(4):
            choices[first + repeat] += change
