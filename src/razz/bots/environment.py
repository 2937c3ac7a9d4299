"""Razz as a PettingZoo environment, one hand to an episode. It needs the `pettingzoo` extra."""

from __future__ import annotations

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from razz.bots.match import STACK_UNITS
from razz.game import DECK, Action, Hand, IllegalAction, InvalidRules, Legal, Rules, View, narrate
from razz.game.rules import check_stacks, whole_number

FOLD, CALL, RAISE, RAISE_MOST = range(4)
_PLACE = {card: place for place, card in enumerate(DECK)}
_SEAT = 52 + 4 + 5 * 2
"""A seat's part of an observation: its board, its chips, and its calls and raises by street."""
_FIRST_SEAT = 52 + 52 + 5


class RazzEnv(AECEnv):  # type: ignore[misc]
    """Rewards are in big bets, or in pot-limit bring-ins. They come when the hand ends."""

    metadata: ClassVar = {"name": "razz_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(
        self,
        players: int = 2,
        rules: Rules | None = None,
        stack: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self.rules, self.render_mode = rules or Rules(), render_mode
        chips = STACK_UNITS * self.rules.unit if stack is None else stack
        self._stacks = check_stacks([chips] * min(whole_number(players, "players"), 9))
        if chips <= self.rules.ante:
            raise InvalidRules("a stack must be more than the ante, or nobody would ever act")
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._moves = 3 if self.rules.betting == "limit" else 4
        self.action_spaces = {agent: spaces.Discrete(self._moves) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._space() for agent in self.possible_agents}
        self._seed: int | None = None
        self._episode = 0

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:  # noqa: ARG002
        """A seed fixes this hand and those that follow it."""
        self._seed, self._episode = (self._seed, self._episode + 1) if seed is None else (seed, 0)
        deal = None if self._seed is None else f"{self._seed}/{self._episode}"
        self._hand = Hand(self.rules, self._stacks, seed=deal)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._hand.actor or 0]

    def step(self, action: int | None) -> None:
        hand = self._hand
        if hand.is_over:
            self._was_dead_step(action)
            return
        choices = _choices(hand.legal)
        if action not in range(self._moves) or not (choice := choices[action or 0]):
            raise IllegalAction(f"action {action!r} is masked out: the player may {hand.legal}")
        hand.act(choice)
        if hand.actor is not None:
            self.agent_selection = self.agents[hand.actor]
            return
        for agent, chips in zip(self.agents, hand.payoffs, strict=True):
            self.rewards[agent], self.terminations[agent] = chips / self.rules.unit, True
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        view = self.view(agent)
        mask = [choice is not None for choice in _choices(view.legal)[: self._moves]]
        return {"observation": encode(view), "action_mask": np.array(mask, np.int8)}

    def view(self, agent: str) -> View:
        """What an agent sees, in the form that bots take."""
        return self._hand.view(self.possible_agents.index(agent))

    def render(self) -> str:
        """The hand so far, as a spectator would hear it."""
        lines = (narrate(event, self.possible_agents) for event in self._hand.events_for(None))
        return "\n".join(filter(None, lines))

    def close(self) -> None:
        """There is nothing to release."""

    def _space(self) -> spaces.Dict:
        size, most = _FIRST_SEAT + _SEAT * len(self._stacks), sum(self._stacks)
        observation = spaces.Box(0, most, (size,), np.float32)
        mask = spaces.Box(0, 1, (self._moves,), np.int8)
        return spaces.Dict({"observation": observation, "action_mask": mask})


def encode(view: View) -> NDArray[np.float32]:
    """A seat's view as numbers, with the seats in order from its own. Cards are as in `DECK`."""
    seats, unit, first = len(view.stacks), view.rules.unit, view.seat or 0
    numbers = np.zeros(_FIRST_SEAT + _SEAT * seats, np.float32)
    for card in view.down:
        numbers[_PLACE[card]] = 1
    if view.common:
        numbers[52 + _PLACE[view.common]] = 1
    numbers[104 + view.street - 3] = 1
    starts = [_FIRST_SEAT + _SEAT * ((seat - first) % seats) for seat in range(seats)]
    for seat, start in enumerate(starts):
        for nth, card in enumerate(view.boards[seat], start=1):
            numbers[start + _PLACE[card]] = nth / 4
        numbers[start + 52] = view.folded[seat]
        numbers[start + 53] = view.stacks[seat] / unit
        numbers[start + 54] = view.bets[seat] / unit
        numbers[start + 55] = view.paid[seat] / unit
    for acted in view.actions:
        if acted.amount:
            numbers[starts[acted.seat] + 56 + 2 * (acted.street - 3) + acted.is_raise] += 1
    return numbers


def _choices(legal: Legal) -> tuple[Action | None, ...]:
    stay = Action.bring_in() if legal.bring_in else None if legal.call is None else Action.call()
    least, most = legal.raise_min, legal.raise_max
    return (
        Action.fold() if legal.fold else None,
        stay,
        Action.raise_to(least) if least else None,
        Action.raise_to(most) if most and most != least else None,
    )
