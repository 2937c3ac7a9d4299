"""A whole training run: from the exact solver's sixth street, back to the end of third."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import ceil
from pathlib import Path
from typing import NamedTuple

import numpy as np

from razz.archives import read_arrays, write_arrays
from razz.parallel import share_out
from razz.solver import cfr
from razz.solver.values import network
from razz.solver.values.network import MOMENTS, Moment, Networks
from razz.solver.values.training.example_arrays import ExampleArrays, joined, tabulate
from razz.solver.values.training.examples import examples


class Stage(NamedTuple):
    """Make examples for a network, in batches, and then fit it to all that it has."""

    moment: Moment
    batches: int
    batch_size: int
    steps: int

    def scaled(self, scale: float) -> Stage:
        batches = ceil(self.batches * scale)
        size = ceil(self.batches * self.batch_size * scale / batches)
        return Stage(self.moment, batches, size, ceil(self.steps * scale))


STAGES = (
    Stage(MOMENTS[0], 40, 200, 2000),
    # Again, as solves that use the first network visit more lifelike ranges.
    Stage(MOMENTS[0], 40, 200, 9000),
    Stage(MOMENTS[1], 60, 480, 10_000),
    Stage(MOMENTS[2], 45, 200, 5000),
    Stage(MOMENTS[3], 36, 480, 6000),
    Stage(MOMENTS[4], 25, 200, 3500),
    Stage(MOMENTS[5], 32, 360, 3500),
)
HELD_OUT = 0.02
"""The share of a network's examples that it is measured on, and not fitted to."""
_VERSION = 1
Progress = Callable[[str, int, int], object]
"""Is told what is being done, how much of it is done, and how much there is."""


@dataclass(frozen=True)
class Training:
    """Each batch and each fitted network is kept in `folder`, so a stopped run can go on."""

    folder: Path
    seed: int
    scale: float = 1.0
    workers: int | None = None
    cluster: str | None = None

    def run(self, progress: Progress, report: Callable[[str], object]) -> Networks:
        """Train every network. `report` gets a line on each one's errors."""
        self.folder.mkdir(exist_ok=True)
        networks: Networks = {}
        for number, stage in enumerate(STAGES):
            done = self._path(number, "networks")
            if not done.exists():
                self._make_examples(
                    number, networks, partial(progress, f"Examples, {stage.moment}")
                )
                fitted = self._fit(
                    number, networks, partial(progress, f"Fitting {stage.moment}"), report
                )
                network.save({**networks, stage.moment: fitted}, done)
            networks = network.load(done)
        return networks

    def _path(self, stage: int, part: int | str) -> Path:
        return self.folder / f"seed-{self.seed}-scale-{self.scale:g}-stage-{stage}-{part}.npz"

    def _batches(self, stage: int) -> list[Path]:
        return [self._path(stage, n) for n in range(STAGES[stage].scaled(self.scale).batches)]

    def _make_examples(
        self, stage: int, networks: Networks, progress: Callable[[int, int], object]
    ) -> None:
        paths, (moment, _, size, _) = self._batches(stage), STAGES[stage].scaled(self.scale)
        missing = [number for number, path in enumerate(paths) if not path.exists()]
        seeds = [(self.seed, stage, number) for number in missing]

        def keep(table: ExampleArrays) -> None:
            write_arrays(paths[missing.pop(0)], _VERSION, **table._asdict())
            progress(len(paths) - len(missing), len(paths))

        progress(len(paths) - len(missing), len(paths))
        share_out(
            partial(_batch, moment, dict(networks), size), seeds, keep, self.workers, self.cluster
        )

    def _fit(
        self,
        stage: int,
        networks: Networks,
        progress: Callable[[int, int], object],
        report: Callable[[str], object],
    ) -> network.Weights:
        """Each network starts from the one before, as all are told the same things."""
        from razz.solver.values.training import fitting

        moment, _, _, steps = STAGES[stage].scaled(self.scale)
        stages = [number for number in range(stage + 1) if STAGES[number].moment == moment]
        table = joined([_read(path) for number in stages for path in self._batches(number)])
        random, kept = np.random.default_rng([self.seed, stage]), ceil(HELD_OUT * len(table.gains))
        start = networks[STAGES[stage - 1].moment] if stage else fitting.new_network(random)
        fitted = fitting.fit(start, table.rows(slice(-kept)), steps, random, progress)
        hand, whole = fitting.errors(fitted, table.rows(slice(-kept, None)))
        report(f"{moment}: misses a hand by {hand:.2%} of the pot, and a range's by {whole:.2%}")
        return fitted


def _batch(moment: Moment, networks: Networks, size: int, seed: tuple[int, ...]) -> ExampleArrays:
    with cfr.one_thread_a_product():
        made = examples(moment, networks, np.random.default_rng(seed))
        return tabulate(islice(made, size), moment)


def _read(path: Path) -> ExampleArrays:
    with read_arrays(path, "a batch of examples", _VERSION) as saved:
        return ExampleArrays(*(saved[name] for name in ExampleArrays._fields))
