"""Judging strategies on the naive game: by adding up, by best response and by linear program."""

from collections import defaultdict

import numpy as np
from scipy.optimize import linprog

from tests.solver.naive_game import RANKS


def written(down):
    return "".join(sorted(down, key=RANKS.index, reverse=True))


class Play:
    """A solution's frequencies, read through `at` and then played out on the naive game."""

    def __init__(self, game, solution):
        self.root = game.root
        self.points = {n: solution.at(n.line) for n in game.root.walk() if n.actor is not None}
        self.policy = {node: _policy(node, point) for node, point in self.points.items()}

    def reaches(self, node=None, reach=None):
        """Each node, with how often each hand of each player takes the line to it."""
        node = node or self.root
        reach = reach or [np.ones(len(hands)) for hands in node.cards.hands]
        yield node, reach
        for step, child in node.after.items():
            onward = [_spread(part, child, player) for player, part in enumerate(reach)]
            if node.actor is not None:
                onward[node.actor] = reach[node.actor] * self.policy[node][step]
            yield from self.reaches(child, onward)

    def gains(self, node, player, theirs, best=False):
        """Each hand's takings, times the chance that it is dealt and the opponent gets here."""
        if not node.after:
            gains = node.cards.chance * node.takings(player)
            return theirs @ gains if player else gains @ theirs
        parts = []
        for step, child in node.after.items():
            onward = _spread(theirs, child, 1 - player)
            if node.actor == 1 - player:
                onward = onward * self.policy[node][step]
            gains = self.gains(child, player, onward, best)
            parts.append(gains.reshape(len(node.cards.hands[player]), -1).sum(axis=1))
        if node.actor != player:
            return np.sum(parts, axis=0)
        if best:
            return np.max(parts, axis=0)
        return np.sum(np.array(parts) * list(self.policy[node].values()), axis=0)

    def value(self, player, best=False):
        theirs = np.ones(len(self.root.cards.hands[1 - player]))
        return self.gains(self.root, player, theirs, best).sum()

    @property
    def exploitability(self):
        return (self.value(0, best=True) + self.value(1, best=True) - self.root.pot) / (
            2 * self.root.pot
        )


def _policy(node, point):
    assert (point.actor, point.actions) == (node.actor, tuple(node.after))
    given = {hand.down: hand.frequencies for hand in point.hands} | point.unmet
    hands, is_dealt = node.cards.hands[node.actor], node.cards.chance.any(axis=1 - node.actor)
    rows = np.ones((len(hands), len(node.after)))
    for hand in np.flatnonzero(is_dealt):
        rows[hand] = given[written(hands[hand])]
    return dict(zip(node.after, rows.T / rows.sum(axis=1), strict=True))


def _spread(reach, node, player):
    return reach.repeat(len(node.cards.hands[player]) // len(reach))


def linear_program(game):
    """The first player's value on seventh street, from the sequence form."""
    numbers = [defaultdict(lambda p=p: len(numbers[p]), {None: 0}) for p in (0, 1)]
    choices, takings = ([], []), {}

    def visit(node, last):
        if node.actor is None:
            for (i, j), gain in np.ndenumerate(node.cards.chance * node.takings(0)):
                pair = last[0][i], last[1][j]
                takings[pair] = takings.get(pair, 0) + gain
            return
        hands, number = range(len(last[node.actor])), numbers[node.actor]
        sequences = [[number[child, hand] for hand in hands] for child in node.after.values()]
        choices[node.actor].extend(zip(last[node.actor], *sequences, strict=True))
        for child, taken in zip(node.after.values(), sequences, strict=True):
            visit(child, (last[0], taken) if node.actor else (taken, last[1]))

    visit(game.root, [[0] * len(hands) for hands in game.root.cards.hands])
    ours, theirs = (_flow_rules(choices[p], len(numbers[p])) for p in (0, 1))
    payoff = np.zeros((ours.shape[1], theirs.shape[1]))
    for pair, gain in takings.items():
        payoff[pair] = gain
    # The unknowns are our plan, and then what we can be sure of at each of their choices.
    result = linprog(
        -np.eye(1, len(payoff) + len(theirs), len(payoff))[0],
        A_ub=np.hstack([-payoff.T, theirs.T]),
        b_ub=np.zeros(theirs.shape[1]),
        A_eq=np.hstack([ours, np.zeros((len(ours), len(theirs)))]),
        b_eq=np.eye(1, len(ours))[0],
        bounds=[(0, None)] * len(payoff) + [(None, None)] * len(theirs),
    )
    assert result.success
    return -result.fun


def _flow_rules(choices, sequences):
    """The empty sequence has weight 1, and each choice shares out the weight that reaches it."""
    rules = np.zeros((len(choices) + 1, sequences))
    rules[0, 0] = 1
    for row, (before, *after) in enumerate(choices, 1):
        rules[row, before], rules[row, after] = -1, 1
    return rules
