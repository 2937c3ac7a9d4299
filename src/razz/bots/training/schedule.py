"""What changes in the course of a run."""

from dataclasses import dataclass

STEPS = 24_000
RATES = (2e-3, 5e-3, 5e-3)
"""For the policy, the critic and the values."""
FIRST_TEMPERATURE, LAST_TEMPERATURE, COOLING_STEPS = 0.02, 0.002, 5000
"""The penalty for certainty, as a share of `value_unit`."""


@dataclass(frozen=True, slots=True)
class Stage:
    done: int
    steps: int

    @property
    def rates(self) -> list[float]:
        """They warm up, fall slowly, and then fall nearly to nothing over the last quarter."""
        warming, ending = (self.done + 1) / 20, 4.1 - 4 * self.done / self.steps
        pace = min(1, warming) * min(1, ending) / (1 + self.done / 1500) ** 0.5
        return [rate * pace for rate in RATES]

    @property
    def temperature(self) -> float:
        cooled = min(1, self.done / min(COOLING_STEPS, self.steps / 2))
        return float(FIRST_TEMPERATURE * (LAST_TEMPERATURE / FIRST_TEMPERATURE) ** cooled)

    @property
    def sparring(self) -> float:
        """The share of hands in which one seat learns, and the sparring partner has the rest."""
        return 0.6

    @property
    def learns_values(self) -> bool:
        """The value networks teach the others nothing, so they wait until play has settled."""
        return self.done >= 0.88 * self.steps
