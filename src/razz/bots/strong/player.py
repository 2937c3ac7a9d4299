"""The strong bot."""

from functools import cache
from random import Random

from razz.bots.base import Policy, PolicyBot, check_cards
from razz.bots.players.equity import EquityBot
from razz.bots.ranges.holdings import holding_of
from razz.bots.strong.blueprint import Blueprint
from razz.bots.strong.network import SHIPPED, Strategy
from razz.bots.strong.solving import solved
from razz.game import Action, Rules, View
from razz.odds.arrays import Floats


class Strong(PolicyBot):
    """Plays limit Razz by a learned strategy, and any other game as `EquityBot` does.

    With `solves`, it tracks both ranges, and plays from the solver once a pot is heads-up.
    """

    def __init__(
        self, rng: Random | None = None, *, solves: bool = False, strategy: Strategy | None = None
    ) -> None:
        super().__init__(rng)
        self.solves = solves
        self.blueprint = Blueprint(strategy) if strategy else shipped()

    def decide(self, view: View) -> Policy:
        check_cards(view)
        if not is_learned(view.rules):
            return EquityBot(self.rng).decide(view)
        if self.solves and (found := solved(view, self.blueprint)):
            return found.policy(holding_of(view))
        return self.blueprint.policy(view)

    def chances(self, view: View) -> dict[Action, Floats]:
        """In limit Razz, `policy` for every holding at once. Down cards are not looked at."""
        found = self.solves and solved(view, self.blueprint)
        return found.chances if found else self.blueprint.chances(view)


def is_learned(rules: Rules) -> bool:
    """Whether the networks were trained for this game and betting structure."""
    return rules.game == "razz" and rules.betting == "limit"


def shipped(limps: bool | None = None) -> Blueprint:
    """The strategy that comes with razz, in either style. By default it plays the stronger."""
    return _shipped_styles()[limps]


@cache
def _shipped_styles() -> dict[bool | None, Blueprint]:
    strategy = Strategy.load(SHIPPED)
    styles = {limps: Blueprint(strategy, limps) for limps in (True, False)}
    return {None: styles[strategy.limps], True: styles[True], False: styles[False]}
