"""The naive game for OpenSpiel, in Gambit's text format, with every deal written out."""

from itertools import count

import numpy as np
import pyspiel


class OpenSpielGame:
    def __init__(self, game):
        self._numbers, self._sets = count(1), ({}, {})
        self.lines = ['EFG 2 R "razz" { "first" "second" } ""']
        self._half_pot = game.pot / 2
        chance = game.root.cards.chance
        self._deal([(chance[i, j], game.root, i, j) for i, j in np.argwhere(chance)])
        self.game = pyspiel.load_efg_game("\n".join(self.lines))

    def policy(self, play):
        """Our frequencies, by OpenSpiel's names for information sets and actions."""
        actions = {}

        def learn_actions(state):
            for action in state.legal_actions()[: 1 if state.is_chance_node() else None]:
                actions[state.action_to_string(action)] = action
                learn_actions(state.child(action))

        learn_actions(self.game.new_initial_state())
        return {
            f"{player}-{player}-{number}-": [
                (actions[name], shares[hand]) for name, shares in play.policy[node].items()
            ]
            for player, sets in enumerate(self._sets)
            for (node, hand), number in sets.items()
        }

    def _deal(self, deals):
        total = sum(chance for chance, *_ in deals)
        odds = " ".join(f'"{n}" {chance / total:.17f}' for n, (chance, *_) in enumerate(deals))
        self.lines.append(f'c "" {next(self._numbers)} "" {{ {odds} }} 0')
        for _, node, i, j in deals:
            self._write(node, i, j)

    def _write(self, node, i, j):
        if node.actor is not None:
            sets = self._sets[node.actor]
            number = sets.setdefault((node, j if node.actor else i), len(sets) + 1)
            names = " ".join(f'"{name}"' for name in node.after)
            self.lines.append(f'p "" {node.actor + 1} {number} "" {{ {names} }} 0')
            for child in node.after.values():
                self._write(child, i, j)
        elif node.after:
            (child,) = node.after.values()  # Seventh street: each hand becomes thirteen.
            chance = child.cards.chance[13 * i : 13 * i + 13, 13 * j : 13 * j + 13]
            self._deal(
                [(chance[a, b], child, 13 * i + a, 13 * j + b) for a, b in np.argwhere(chance)]
            )
        else:
            won = node.pot * node.share[i, j] - node.put_in[0] - self._half_pot
            self.lines.append(f't "" {next(self._numbers)} "" {{ {won} {-won} }}')
