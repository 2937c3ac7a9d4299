"""Whether the coach agrees with itself, and whether its costs are right.

    python -m benchmarks.coach agreement --decisions 5000
    python -m benchmarks.coach costs --decisions 200
    python -m benchmarks.coach reviews --hands 50

Each prints its totals as it goes, so a run that is cut short still counts. Times are CPU time.
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations, count, islice
from random import Random

import numpy as np

from razz import Action, Hand, Rules, View, bots, coach
from razz.bots.assessment import MOST_GIVEN_UP, ends_betting
from razz.bots.players.styles import Bluffer, Maniac, Station
from razz.bots.strong.player import shipped
from razz.bots.strong.rollout_sizes import joined
from razz.bots.strong.rollouts import Rollouts, roll_out
from razz.bots.strong.situation import was_limped
from razz.history import Heading, record_of

OPPONENTS = {
    "loose": (Station, bots.Caller, bots.Easy),
    "sound": (bots.Book, bots.BOTS["strong"]),
    "wild": (Maniac, Bluffer, bots.RandomBot),
}
FOLD = Action.fold()
BATCH = 4000
ERROR = 0.02
"""A long run's aim for its standard error, in big bets. A wide gap needs only a fifteenth of it."""


def hands(rules: Rules, seed: int) -> Iterator[tuple[Hand, list[View]]]:
    """Hands at 2 to 8 seats against each kind of opponent in turn, with seat 0's views.

    Seat 0 plays as `book` does, but stays in a third of the time regardless, as learners do. One
    stack in eight is short.
    """
    for number in count():
        rng = Random(f"{seed} {number}")
        kinds, seats = list(OPPONENTS.values())[number % 3], 2 + number % 7
        players = [bots.Book(rng), *(rng.choice(kinds)(rng) for _ in range(seats - 1))]
        short = (rng.randint(1, 6) * rules.unit for _ in range(seats))
        stacks = [chips if rng.random() < 1 / 8 else rules.usual_stack for chips in short]
        hand, views = Hand(rules, stacks, seed=rng.getrandbits(32)), []
        while (seat := hand.actor) is not None:
            view = hand.view(seat)
            views += [view] * (seat == 0 and len(view.legal.actions) > 1)
            hand.act(view.legal.stay if seat == 0 and rng.random() < 1 / 3 else players[seat](view))
        yield hand, views


def agreement(rules: Rules, decisions: int, seed: int) -> None:
    """Count the hints that go against their own figures."""
    counts, seconds = Counter[str](), []
    views = (view for _, views in hands(rules, seed) for view in views)
    for done, view in enumerate(islice(views, decisions), 1):
        start = time.process_time()
        hint = coach.hint(view)
        seconds.append(time.process_time() - start)
        best = max(option.value for option in _sensible(view, hint))
        gap = (best - min(option.value for option in hint.recommended)) / rules.unit
        is_last = view.street == 7 and ends_betting(view) and hint.price.call > 0
        has_price = is_last and (hint.equity or 0) >= hint.price.needed
        counts["too far under the best"] += gap > MOST_GIVEN_UP
        counts["last calls with the price"] += has_price
        counts["of those folded"] += has_price and hint.option(FOLD).frequency > 0
        counts["solved"] += hint.solved
        counts["close"] += hint.close
        if done % 100 == 0 or done == decisions:
            totals = ", ".join(f"{name} {number}" for name, number in counts.items())
            print(f"{done} hints: {totals}. {_times(seconds)}", flush=True)


def costs(rules: Rules, decisions: int, seed: int, deals: int) -> None:
    """Set every action's cost beside long rollouts on other deals, in one decision of each hand."""
    figures = defaultdict[str, defaultdict[str, list[float]]](lambda: defaultdict(list))
    rng = Random(seed)
    # Later streets are rarer, so they are given more weight.
    views = (
        rng.choices(views, [view.street - 2 for view in views])[0]
        for _, views in hands(rules, seed)
        if views
    )
    for done, view in enumerate(islice(views, decisions), 1):
        hint = coach.hint(view)
        for name, figure in _checked(view, hint, _long_run(view, hint, deals, seed + done)):
            for group in "all", "solved" if hint.solved else "estimated":
                figures[group][name].append(figure)
        if done % 20 == 0 or done == decisions:
            for group, found in sorted(figures.items()):
                means = (
                    f"{name} {np.mean(each):.3f} ({len(each)})" for name, each in found.items()
                )
                print(f"{done} decisions, {group}: {', '.join(sorted(means))}", flush=True)


def _long_run(view: View, hint: coach.Hint, deals: int, seed: int) -> Rollouts:
    """Roll out deals that the coach did not use, until each gap is known well, up to `deals`."""
    ranges, blueprint = bots.read_ranges(view, view.opponents), shipped(was_limped(view))
    pairs = list(combinations((option.action for option in _sensible(view, hint)), 2))
    seeds = count(1000 * seed)
    found = roll_out(view, ranges, blueprint, count=BATCH, seed=next(seeds))
    for _ in range(deals // BATCH - 1):
        values, least = found.values, ERROR * view.rules.unit
        if all(found.error(a, b) <= max(least, abs(values[a] - values[b]) / 15) for a, b in pairs):
            break
        found = joined(found, roll_out(view, ranges, blueprint, count=BATCH, seed=next(seeds)))
    return found


def _checked(view: View, hint: coach.Hint, found: Rollouts) -> Iterator[tuple[str, float]]:
    """The figures of one decision, in big bets."""
    options, unit = _sensible(view, hint), view.rules.unit
    real = {action: chips / unit for action, chips in found.values.items()}
    yield "deals", len(found.results[options[0].action])
    best = max(real[option.action] for option in options)
    advice = sum(option.frequency * real[option.action] for option in options)
    said = sum(option.frequency * option.value for option in options) / unit
    yield "advice loses", best - advice
    for option in options:
        is_marked, loss = option.verdict in ("mistake", "blunder"), advice - real[option.action]
        if not option.frequency:
            yield "mean error of a cost", abs(said - option.value / unit - loss)
            yield "the long run's own error", found.error(options[0].action, option.action) / unit
        if is_marked:
            yield "marked that really lose", loss > 0
        if best - real[option.action] >= 0.5:
            yield "half-bet losses marked", is_marked


def reviews(rules: Rules, number: int, seed: int) -> None:
    """Time a review of seat 0, in hands where it had a decision after third street."""
    seconds = []
    played = (hand for hand, views in hands(rules, seed) if views and views[-1].street > 3)
    for done, hand in enumerate(islice(played, number), 1):
        record = record_of(hand.events, bots.NAMES[: len(hand.stacks)], Heading(), hero=0)
        start = time.process_time()
        coach.review(record)
        seconds.append(time.process_time() - start)
        if done % 10 == 0 or done == number:
            print(f"{done} reviews. {_times(seconds)}", flush=True)


def _sensible(view: View, hint: coach.Hint) -> list[coach.Option]:
    return [option for option in hint.options if option.action != FOLD or view.legal.call != 0]


def _times(seconds: list[float]) -> str:
    mean, most = np.mean(seconds), max(seconds)
    return f"Seconds: mean {mean:.2f}, 95% within {np.quantile(seconds, 0.95):.2f}, most {most:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=["agreement", "costs", "reviews"])
    parser.add_argument("--decisions", type=int, help="5,000 for agreement, and 200 for costs")
    parser.add_argument("--deals", type=int, default=24_000, help="the most in a long run")
    parser.add_argument("--hands", type=int, default=50, help="to review")
    parser.add_argument("--game", default="razz")
    parser.add_argument("--betting", default="limit")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    rules = Rules(game=asked.game, betting=asked.betting)
    if asked.check == "costs" and rules != Rules():
        parser.error("rollouts are for limit Razz only")
    bots.warm_up(rules)
    if asked.check == "agreement":
        agreement(rules, asked.decisions or 5000, asked.seed)
    elif asked.check == "costs":
        costs(rules, asked.decisions or 200, asked.seed, asked.deals)
    else:
        reviews(rules, asked.hands, asked.seed)


if __name__ == "__main__":
    main()
