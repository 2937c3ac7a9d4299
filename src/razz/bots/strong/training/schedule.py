"""What changes in the course of a run."""

from dataclasses import dataclass

CRITIC_FIRST = 30
"""The steps for which only the critic learns, as it knows nothing at the start."""
VALUES_FROM = 0.85
"""The value networks teach the others nothing, so they wait for this share of the run."""


@dataclass(frozen=True, slots=True)
class Schedule:
    """A run's learning rate and its penalty for certainty, each falling from first to last."""

    rates: tuple[float, float]
    temperatures: tuple[float, float]
    """As shares of `value_unit`."""


FROM_NOTHING = Schedule((2e-3, 3e-4), (0.02, 0.0015))
CARRYING_ON = Schedule((4e-4, 1e-4), (0.0015, 0.0015))
EXPLOITING = Schedule((6e-4, 4e-4), (0.003, 0.001))


@dataclass(frozen=True, slots=True)
class Stage:
    """The settings for a run that has done so many of its steps."""

    schedule: Schedule
    done: int
    steps: int

    @property
    def rates(self) -> tuple[float, float, float]:
        """For the policy, the critic and the value network. They all but end in the last third."""
        ending = min(1, 3.1 - 3 * self.done / self.steps)
        waited = self.done - min(CRITIC_FIRST, self.steps // 10)
        policy = self._between(*self.schedule.rates) * min(1, max(0, waited) / 20)
        critic = 5e-3 / (1 + self.done / 200) ** 0.5
        return policy * ending, critic * ending, 2e-3 * ending

    @property
    def temperature(self) -> float:
        return self._between(*self.schedule.temperatures)

    @property
    def forgetting(self) -> float:
        """The running averages go back over about the last tenth of the steps so far."""
        return 12 / (12 + self.done)

    @property
    def learns_values(self) -> bool:
        return self.done >= VALUES_FROM * self.steps

    def _between(self, first: float, last: float) -> float:
        return float(first * (last / first) ** (self.done / self.steps))
