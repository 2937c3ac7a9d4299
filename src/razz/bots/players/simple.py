"""Two bots that never look at their cards."""

from __future__ import annotations

from razz.bots.base import Policy, PolicyBot
from razz.game import View


class Caller(PolicyBot):
    """Never folds and never raises."""

    def decide(self, view: View) -> Policy:
        return {view.legal.stay: 1.0}


class RandomBot(PolicyBot):
    """Takes any of `Legal.actions`, each as often as the next."""

    def decide(self, view: View) -> Policy:
        actions = view.legal.actions
        return dict.fromkeys(actions, 1 / len(actions))
