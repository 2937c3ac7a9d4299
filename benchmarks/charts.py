"""What a chart takes in CPU time, and how far its figures are from the hint for the same hand.

python -m benchmarks.charts [DECISIONS_A_KIND]
"""

import sys
import time
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import fmean

from razz import Hand, Rules, coach
from razz.bots import make_bot
from razz.game import View

KINDS = {
    "third street, three or more": lambda view: view.street == 3 and len(view.opponents) > 1,
    "later streets, three or more": lambda view: view.street > 3 and len(view.opponents) > 1,
    "heads-up": lambda view: len(view.opponents) == 1,
}


def decisions(kind: str) -> Iterator[View]:
    """One decision of a kind from each hand that has any, among six of the `medium` bot."""
    rng = Random(0)
    bot = make_bot("medium", rng)
    for seed in count():
        hand, views = Hand(Rules(), [501] * 6, seed=seed), []
        while hand.actor is not None:
            views.append(hand.view(hand.actor))
            hand.act(bot(views[-1]))
        if wanted := list(filter(KINDS[kind], views)):
            yield rng.choice(wanted)


def measure(kind: str, many: int) -> None:
    first, *views = islice(decisions(kind), many + 1)
    coach.chart_at(first)  # Loads the kernels.
    times, gaps, costs = [], [], []
    for view in views:
        start = time.process_time()
        chart = coach.chart_at(view)
        times.append(1000 * (time.process_time() - start))
        held = sorted(card.rank for card in view.down[:2])
        cell = next(cell for cell in chart.cells if sorted(cell.ranks) == held)
        options = map(coach.hint(view).option, chart.actions)
        each = list(zip(options, cell.frequencies, cell.values, strict=True))
        gaps += [
            abs(option.value - value) / view.rules.unit
            for option, _, value in each
            if option.verb != "fold" and option.action != chart.left_out
        ]
        costs.append(sum(share * option.big_bets for option, share, _ in each))
    print(
        f"{kind}: {fmean(times):.0f} ms, at most {max(times):.0f};",
        f"values off by {fmean(gaps):.3f} big bets, at most {max(gaps):.2f};",
        f"its play costs {fmean(costs):.3f}",
    )


if __name__ == "__main__":
    for name in KINDS:
        measure(name, int(sys.argv[1]) if sys.argv[1:] else 40)
