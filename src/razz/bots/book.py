"""A player who follows the standard advice."""

from __future__ import annotations

from razz.bots.base import Policy, PolicyBot
from razz.bots.simple import stay_in
from razz.game import Action, View


class Book(PolicyBot):
    """Starts with three low cards."""

    def decide(self, view: View) -> Policy:
        values = {view.rules.ranking.value[card] for card in view.cards}
        if view.legal.call and sum(value <= 8 for value in values) < 3:
            return {Action.fold(): 1.0}
        return {stay_in(view): 1.0}
