"""A run of training: its steps, its threads and its checkpoints."""

import time
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.random import Generator

from razz.archives import read_arrays, write_arrays
from razz.bots.strong.batch.betting import BettingTable
from razz.bots.strong.batch.playing import Networks
from razz.bots.strong.inputs import check_inputs
from razz.bots.strong.migrations import from_version_1_checkpoint
from razz.bots.strong.network import POLICY_LAYERS, VALUE_LAYERS, Strategy
from razz.bots.strong.situation import CAP, Records
from razz.bots.strong.training.advantages import StreetNetworks
from razz.bots.strong.training.contests import limping_gain
from razz.bots.strong.training.critic import CRITIC_INPUTS, CRITIC_LAYERS
from razz.bots.strong.training.learning import Layers, Learner, new_network
from razz.bots.strong.training.schedule import CARRYING_ON, FROM_NOTHING, Schedule, Stage
from razz.bots.strong.training.self_play import SelfPlay
from razz.bots.strong.training.tables import varied_hands
from razz.game import RazzError
from razz.game.rules import whole_number

STEPS = 10_000
LANES, HANDS_A_LANE = 2, 1400
"""Each step plays this many batches side by side. It is fixed, so that cores change no result."""
MOST_POINTS = 200_000
"""Short stacks keep making new points in the betting, so a table this large is begun again."""
CHECKPOINT_SECONDS = 60
VERSION = 2
NO_START = -1
"""In place of the checksum of the first weights, in a run that began with random ones."""

Progress = Callable[[int, int], object]


class Learners:
    """Each street's policy, critic and value network, and the step that improves them.

    `deal` makes a batch of new hands. Each step has its own seed, so a run can resume exactly.
    """

    def __init__(
        self,
        start: Strategy,
        seed: int,
        deal: Callable[[Generator], Records],
        rivals: Networks | None = None,
        cap: int | None = CAP,
    ) -> None:
        self.seed, self._deal, self._rivals = seed, deal, rivals
        rng = np.random.default_rng([seed, 0])
        self.streets = [
            StreetNetworks(*map(Learner, (policy, new_network(CRITIC_LAYERS, rng), value)))
            for policy, value in zip(start.policies, start.values, strict=True)
        ]
        self._betting = [BettingTable(cap) for _ in range(LANES)]

    @property
    def strategy(self) -> Strategy:
        """The strategy so far, from the weights' running averages."""
        policies, _, values = zip(*self.streets, strict=True)
        return Strategy([net.average for net in policies], [net.average for net in values])

    def step(self, stage: Stage) -> None:
        """Play a batch in each lane, and learn from them all."""
        with ThreadPoolExecutor(LANES) as pool:
            lanes = list(pool.map(self._play, range(LANES), [stage] * LANES))
        for street, learners in enumerate(self.streets, 3):
            found = zip(*(lane[street] for lane in lanes if street in lane), strict=True)
            for learner, rate, parts in zip(learners, stage.rates, found, strict=False):
                assert learner is not None  # Only those that took part have gradients.
                is_value = learner is learners.value  # It starts late, so its average is short.
                learner.step(parts, rate, max(stage.forgetting, 0.02 * is_value))

    def _play(self, lane: int, stage: Stage) -> dict[int, list[Layers]]:
        if len(self._betting[lane]) > MOST_POINTS:
            self._betting[lane] = BettingTable(self._betting[lane].cap)
        rng = np.random.default_rng([self.seed, stage.done, lane, 1])
        with_values = stage.learns_values and not self._rivals
        nets = [nets if with_values else nets._replace(value=None) for nets in self.streets]
        batch = SelfPlay(nets, self._betting[lane], stage.streets, rng, self._rivals)
        batch.play(self._deal(rng))
        return batch.gradients


class Training:
    """Self-play from random weights, or on from a strategy. It can be saved after any step."""

    def __init__(self, seed: int, steps: int = STEPS, start: Strategy | None = None) -> None:
        self.seed, self.steps = whole_number(seed, "the seed", 0), whole_number(steps, "steps")
        self._begin(start)

    def _begin(self, start: Strategy | None) -> None:
        self.done, self._start = 0, _checksum(start) if start else NO_START
        self.learners = Learners(
            start or _untrained(np.random.default_rng(self.seed)),
            self.seed,
            lambda rng: varied_hands(HANDS_A_LANE, rng),
        )

    def run(self, checkpoint: Path | None = None, progress: Progress = lambda *_: None) -> Strategy:
        """Train to the end, going on from `checkpoint` if it exists, and saving to it.

        The strategy's own style is whichever of the two then wins more.
        """
        if checkpoint and checkpoint.exists():
            self.resume(checkpoint)
        saved = -np.inf
        while self.done < self.steps:
            if checkpoint and time.monotonic() - saved >= CHECKPOINT_SECONDS:
                self._save(checkpoint)
                saved = time.monotonic()
            progress(self.done, self.steps)
            self.learners.step(Stage(self._schedule, self.done, self.steps))
            self.done += 1
        strategy = self.learners.strategy
        gains = (limping_gain(strategy, seats, 20 * self.steps, self.seed) for seats in (2, 6))
        return replace(strategy, limps=sum(gain.mean for gain in gains) > 0)

    def resume(self, path: Path) -> None:
        """Take up a checkpoint. One of version 1 gives only its weights, for a new run."""
        with read_arrays(path, "a checkpoint", VERSION) as saved:
            if saved["version"] == 1:
                strategy = Strategy.of(from_version_1_checkpoint(saved), path)
                self._check_start(_checksum(strategy), path)
                self._begin(strategy)
                return
            check_inputs(saved["inputs"].tolist(), CRITIC_INPUTS, path)
            seed, steps, done, start = saved["run"].tolist()
            if (seed, steps) != (self.seed, self.steps):
                raise RazzError(
                    f"{path} is from a run with seed {seed} and {steps} steps: "
                    "give those to go on with it, or delete it to start again"
                )
            self._check_start(start, path)
            self.done, self._start, states = done, start, saved["states"]
            for learner in self._each_learner():
                learner.state, states = np.split(states, [len(learner.state)])

    def _check_start(self, start: int, path: Path) -> None:
        if self._start not in (NO_START, start):
            raise RazzError(
                f"{path} is from a run that began with other weights: "
                "give no start to go on with it, or delete it to start again"
            )

    @property
    def _schedule(self) -> Schedule:
        return FROM_NOTHING if self._start == NO_START else CARRYING_ON

    def _each_learner(self) -> list[Learner]:
        return list(filter(None, chain(*self.learners.streets)))

    def _save(self, path: Path) -> None:
        write_arrays(
            path,
            VERSION,
            inputs=CRITIC_INPUTS,
            run=[self.seed, self.steps, self.done, self._start],
            states=np.concatenate([learner.state for learner in self._each_learner()]),
        )


def _checksum(strategy: Strategy) -> int:
    return zlib.crc32(np.concatenate([net.weights for net in strategy.policies]).tobytes())


def _untrained(rng: Generator) -> Strategy:
    policies, values = (
        [new_network(sizes, rng) for _ in range(5)] for sizes in (POLICY_LAYERS, VALUE_LAYERS)
    )
    return Strategy(policies, values)
