"""Long matches between named bots, shared out over processes or a cluster."""

from __future__ import annotations

import random
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from math import ceil
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from razz.bots import BOTS, Bot, PolicyBot
from razz.bots.match import Score, WinRate, play_deals
from razz.bots.players.styles import STYLES
from razz.game import RazzError, Rules
from razz.game.rules import check_stacks, whole_number
from razz.parallel import MOST_WORKERS, share_out

if TYPE_CHECKING:
    from razz.bots.strong import Strategy

OURS = BOTS | STYLES
HANDS_A_BATCH = 500
"""A batch has its own seed and its own bots, so it plays the same wherever it runs."""
MOST_HANDS = 10**12


@dataclass(frozen=True, slots=True)
class MatchResult:
    """The hands that a match played, and each bot's win rate over them."""

    hands: int
    win_rates: list[WinRate]


def run_match(
    names: Sequence[str],
    rules: Rules,
    *,
    hands: int,
    seed: int,
    stack: int | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> MatchResult:
    """Play a duplicate match, of `hands` rounded up to whole deals.

    A name is one that `load_bot` takes. `cluster` is the address of a Dask scheduler.
    `progress` is told the hands played so far, and in all.
    """
    seats = len(check_stacks([1] * len(names)))
    for name in names:
        load_bot(name, random.Random())
    deals, size = max(2, ceil(_count(hands, "hands", MOST_HANDS) / seats)), HANDS_A_BATCH // seats
    starts = range(0, deals, size)
    batches = (range(start, min(start + size, deals)) for start in starts)
    jobs = None if workers is None else _count(workers, "workers", MOST_WORKERS)
    score = Score(seats)

    def add(results: list[list[int]]) -> None:
        score.add(results)
        if progress:
            progress(score.deals * seats, deals * seats)

    play = partial(_play, names, rules, seed, stack)
    share_out(play, batches, add, jobs if len(starts) > 1 or cluster else 1, cluster)
    return MatchResult(deals * seats, score.win_rates(rules))


def load_bot(name: str, rng: random.Random) -> Bot:
    """One of our bots, a trained strategy, or `module:callable`, which may be a class."""
    if name.endswith(".npz"):
        from razz.bots.strong import Strong

        written = 0
        with suppress(OSError):  # Loading says what is wrong.
            written = Path(name).stat().st_mtime_ns
        return Strong(rng, strategy=_strategy(name, written))
    module, _, function = name.partition(":")
    if module.endswith(".py"):
        wanted = f"{Path(module).stem}:{function or 'FUNCTION'}"
        raise RazzError(f"name the module without .py, from its own folder, like this: {wanted}")
    if ":" not in name:
        if name not in OURS:
            raise RazzError(f"unknown bot {name!r}: choose {', '.join(OURS)} or module:callable")
        return OURS[name](rng)
    try:
        bot = resolve_name(name)
        if isinstance(bot, type):
            bot = bot(rng) if issubclass(bot, PolicyBot) else bot()
    except (Exception, SystemExit) as error:  # It is someone else's code.
        raise RazzError(f"can't load the bot {name!r}: {error!r}") from error
    if not callable(bot):
        raise RazzError(f"{name!r} is not a bot, which is a function from a view to an action")
    found: Bot = bot
    return found


@lru_cache(maxsize=8)
def _strategy(path: str, _written: int) -> Strategy:
    """Load a strategy once for all of a process's batches, and again if its file is rewritten."""
    from razz.bots.strong import Strategy

    return Strategy.load(Path(path))


def _count(value: int, name: str, most: int) -> int:
    if whole_number(value, name) > most:
        raise RazzError(f"a match can have at most {most:,} {name}")
    return value


def _play(
    names: Sequence[str], rules: Rules, seed: int, stack: int | None, deals: range
) -> list[list[int]]:
    outside, batch = random.getstate(), f"{seed}/{deals.start}"
    random.seed(batch)  # For bots that use the module's own generator.
    try:
        bots = [load_bot(name, random.Random(f"{batch}/{n}")) for n, name in enumerate(names)]
        with redirect_stdout(sys.stderr):  # A bot's prints must not spoil the result.
            return play_deals(bots, rules, deals, seed, stack)
    finally:
        random.setstate(outside)
