"""What changes in the course of a run."""

from dataclasses import dataclass

STEPS = 24_000
RATES = (2e-3, 5e-3, 5e-3)
"""The highest learning rates of the policy, the critic and the value network."""

COOLED, SETTLING = 5000, 9000
"""The steps at which a run's second and third phases begin."""
HOT, COLD, MILD = 0.02, 0.002, 0.007
"""Penalties for certainty, as shares of `value_unit`. A run cools, stays cold, and ends mild:
cold play leaves rare lines unvisited, and then folds too much in them."""
SPARRING = {
    0: (0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6),
    COOLED: (0.1, 0.5, 0.7, 0.8, 0.84, 0.86, 0.88),
    SETTLING: (0.0, 0.4, 0.6, 0.7, 0.76, 0.76, 0.76),
}
"""For 2 to 8 seats, the share of hands played against the sparring partner.

It ends at none heads-up, where it makes the bot easier to exploit. At a full table a hand of pure
self-play teaches every seat, and a hand of sparring only one, so the shares count for less.
"""


@dataclass(frozen=True, slots=True)
class Stage:
    """The settings for a run that has done so many of its steps."""

    done: int
    steps: int

    @property
    def rates(self) -> list[float]:
        """The learning rates, which warm up, fall slowly, and all but end over the last quarter."""
        warming, ending = (self.done + 1) / 20, 4.1 - 4 * self.done / self.steps
        pace = min(1, warming) * min(1, ending) / (1 + self.done / 1500) ** 0.5
        return [rate * pace for rate in RATES]

    @property
    def temperature(self) -> float:
        cooling = float(HOT * (COLD / HOT) ** min(1, self.done / COOLED))
        return cooling if self.done < SETTLING else MILD

    @property
    def sparring(self) -> dict[int, float]:
        return dict(enumerate(SPARRING[max(step for step in SPARRING if step <= self.done)], 2))

    @property
    def learns_values(self) -> bool:
        """The value networks teach the others nothing, so they wait until play has settled."""
        return self.done >= 0.88 * self.steps
