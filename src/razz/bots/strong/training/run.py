"""A whole training run: its schedule, its threads and its checkpoints."""

import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from itertools import chain
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from razz.archives import read_arrays, write_arrays
from razz.bots.strong.inputs import check_inputs
from razz.bots.strong.network import POLICY_LAYERS, VALUE_LAYERS, Network, Strategy
from razz.bots.strong.training.advantages import StreetNetworks
from razz.bots.strong.training.betting import BettingTable
from razz.bots.strong.training.critic import CRITIC_INPUTS, CRITIC_LAYERS
from razz.bots.strong.training.hands import new_hands
from razz.bots.strong.training.learning import Learner
from razz.bots.strong.training.schedule import STEPS, Stage
from razz.bots.strong.training.self_play import SelfPlay
from razz.bots.strong.training.sparring import PARTNER_LAYERS, Examples
from razz.game import RazzError
from razz.game.rules import whole_number
from razz.odds.arrays import Reals

LANES, HANDS_A_LANE = 2, 750
"""Each step plays this many batches side by side. It is fixed, so that cores change no result."""
EXAMPLE_BATCHES, HANDS_A_BATCH, IMITATION_STEPS = 500, 200, 1200
CHECKPOINT_SECONDS = 60

Progress = Callable[[int, int], object]
VERSION = 2
_VERSION_1_INPUTS = 0x1653780F
"""The checksum of the critic's inputs in checkpoints of version 1, for `check_inputs`."""


class Training:
    """A run that can be saved after any step. Each step has its own seed, so it resumes exactly."""

    def __init__(self, seed: int, steps: int = STEPS) -> None:
        self.seed, self.steps = whole_number(seed, "the seed", 0), whole_number(steps, "steps")
        self.done = 0
        rng, layers = np.random.default_rng(seed), (POLICY_LAYERS, CRITIC_LAYERS, VALUE_LAYERS)
        self.learners = [[Learner(sizes, rng) for sizes in layers] for _ in range(5)]
        self._partners: list[Network] = []
        self._betting = [BettingTable() for _ in range(LANES)]

    @property
    def strategy(self) -> Strategy:
        """The strategy so far: the weights' running averages, as those are steadier."""
        policies, _, values = (
            [one.average for one in same] for same in zip(*self.learners, strict=True)
        )
        return Strategy(policies, values)

    def run(self, checkpoint: Path | None = None, progress: Progress = lambda *_: None) -> Strategy:
        """Train to the end, going on from `checkpoint` if it exists, and saving to it."""
        if checkpoint and checkpoint.exists():
            self._resume(checkpoint)
        batches, saved = min(EXAMPLE_BATCHES, self.steps), -np.inf
        with threadpool_limits(1), ThreadPoolExecutor(LANES) as pool:
            if not self._partners:
                examples = Examples(np.random.default_rng([self.seed, 0, 0, 2]))
                for batch in range(batches):
                    progress(batch, batches + self.steps)
                    examples.play(HANDS_A_BATCH)
                self._partners = examples.imitate(min(IMITATION_STEPS, self.steps))
                del examples
            while self.done < self.steps:
                if checkpoint and time.monotonic() - saved >= CHECKPOINT_SECONDS:
                    self._save(checkpoint)
                    saved = time.monotonic()
                progress(batches + self.done, batches + self.steps)
                self._step(pool)
        return self.strategy

    def _step(self, pool: Executor) -> None:
        lanes, rates = list(pool.map(self._play, range(LANES))), Stage(self.done, self.steps).rates

        def learn(street: int) -> None:
            found = zip(*(lane[street] for lane in lanes if street in lane), strict=True)
            for learner, rate, parts in zip(self.learners[street - 3], rates, found, strict=False):
                learner.step(np.sum(parts, axis=0), rate)

        list(pool.map(learn, range(3, 8)))
        self.done += 1

    def _play(self, lane: int) -> dict[int, list[Reals]]:
        stage = Stage(self.done, self.steps)
        rng = np.random.default_rng([self.seed, self.done, lane, 1])
        nets = [
            StreetNetworks(
                policy.net, critic.net, value.net if stage.learns_values else None, partner
            )
            for (policy, critic, value), partner in zip(self.learners, self._partners, strict=True)
        ]
        batch = SelfPlay(nets, self._betting[lane], stage.temperature, rng)
        batch.play(new_hands(HANDS_A_LANE, rng, stage.sparring))
        return batch.gradients

    def _save(self, path: Path) -> None:
        learners = list(chain(*self.learners))
        write_arrays(
            path,
            VERSION,
            inputs=CRITIC_INPUTS,
            run=[self.seed, self.steps, self.done],
            partners=[net.weights for net in self._partners],
            steps=[learner.steps for learner in learners],
            states=np.hstack([learner.state for learner in learners]),
        )

    def _resume(self, path: Path) -> None:
        with read_arrays(path, "a checkpoint", VERSION) as saved:
            check_inputs(saved, path, CRITIC_INPUTS, _VERSION_1_INPUTS)
            seed, steps, self.done = saved["run"].tolist()
            if (seed, steps) != (self.seed, self.steps):
                raise RazzError(
                    f"{path} is from a run with seed {seed} and {steps} steps: "
                    "give those to go on with it, or delete it to start again"
                )
            self._partners = [Network(PARTNER_LAYERS, row) for row in saved["partners"]]
            states = saved["states"]
            for learner, taken in zip(chain(*self.learners), saved["steps"].tolist(), strict=True):
                learner.state[:], states = np.hsplit(states, [learner.state.shape[1]])
                learner.steps = taken
