"""What changes in the course of a run."""

from dataclasses import dataclass
from typing import NamedTuple

CRITIC_FIRST = 30
"""The steps for which only the critic learns, as it knows nothing at the start."""
VALUES_FROM = 0.85
"""The value networks teach the others nothing, so they wait for this share of the run."""


class StreetSettings(NamedTuple):
    """How one street is learned. The penalties are shares of `value_unit`."""

    copies: int
    """How many ways it is dealt to a hand that reaches it. Few hands get far."""
    temperature: float
    """The penalty for certainty."""
    pull: float
    """The penalty for leaving recent play."""


SELF_PLAY = tuple(
    StreetSettings(copies, temperature, pull=0.02)
    for copies, temperature in ((1, 0.001), (2, 0.002), (1, 0.003), (2, 0.004), (2, 0.007))
)
"""From third street to seventh. Later streets need more mixing, and circle without it."""
AGAINST_FROZEN = tuple(StreetSettings(copies, 0.001, pull=0) for copies in (1, 2, 1, 1, 2))


@dataclass(frozen=True, slots=True)
class Schedule:
    """A run's settings. Its learning rate and its temperatures fall from first to last."""

    streets: tuple[StreetSettings, ...]
    rates: tuple[float, float]
    warmth: tuple[float, float]
    """What the streets' temperatures are multiplied by."""


FROM_NOTHING = Schedule(SELF_PLAY, (2e-3, 3e-4), warmth=(8, 1))
CARRYING_ON = Schedule(SELF_PLAY, (5e-4, 1.2e-4), warmth=(1.1, 0.6))
"""Smaller steps circle less, so they can bear lower temperatures."""
EXPLOITING = Schedule(AGAINST_FROZEN, (6e-4, 4e-4), warmth=(3, 1))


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
    def streets(self) -> list[StreetSettings]:
        warmth = self._between(*self.schedule.warmth)
        return [s._replace(temperature=s.temperature * warmth) for s in self.schedule.streets]

    @property
    def forgetting(self) -> float:
        """The running averages go back over about the last tenth of the steps so far."""
        return 12 / (12 + self.done)

    @property
    def learns_values(self) -> bool:
        return self.done >= VALUES_FROM * self.steps

    def _between(self, first: float, last: float) -> float:
        return float(first * (last / first) ** (self.done / self.steps))
