"""`razz import` and `razz stats` on a big library, as whole commands: CPU time and peak memory.

`python -m benchmarks.library 100000 1000000` shows how they grow. It needs Linux or macOS.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path

from razz import Hand, Rules
from razz.bots import make_bot
from razz.bots.match import play_hand
from razz.history import WRITERS, Heading, Record, record_of

DEALS = 2000
"""Bots play this many, which are then repeated with other numbers, times and opponents."""
OPPONENTS, HANDS_A_TABLE = 2000, 50


def deals() -> list[Record]:
    chance, rules = random.Random(0), Rules(ante=5, bring_in=15, small_bet=50, big_bet=100)
    bot, records = make_bot("book", chance), []
    for seed in range(DEALS):
        stacks = [chance.randint(200, 4000) for _ in range(chance.choice([6, 7, 8]))]
        hand = Hand(rules, stacks, seed=seed)
        play_hand(hand, [bot] * len(stacks))
        records.append(record_of(hand.events_for(0), "ABCDEFGH"[: len(stacks)], Heading(), hero=0))
    return records


def history(played: list[Record], hands: int) -> Iterator[Record]:
    for number in range(hands):
        record, table = played[number % len(played)], number // HANDS_A_TABLE
        others = random.Random(table).sample(range(OPPONENTS), len(record.names) - 1)
        time = datetime(2020, 1, 1) + timedelta(minutes=number)
        heading = Heading(
            id=str(number + 1), site="PokerStars", table=f"Table {table}", time=time, currency="USD"
        )
        names = ("Hero", *(f"Player {other}" for other in others))
        yield replace(record, heading=heading, names=names, decimals=2)


def run(title: str, *args: str | Path) -> tuple[float, str]:
    """Print what a command cost, and return its CPU time and its output."""
    command = [sys.executable, "-m", "razz", *map(str, args)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{title} failed:\n{output}")
    seconds = usage.ru_utime + usage.ru_stime
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    print(f"  {title:<28}{seconds:8.2f} s{megabytes:7.0f} MB", flush=True)
    return seconds, output


def measure(played: list[Record], hands: int, form: str, folder: Path) -> None:
    print(f"{hands:,} hands as {form}", flush=True)
    (files := folder / "hands").mkdir()
    records = history(played, hands)
    for first in range(0, hands, 20_000):
        with (files / f"{first:09}.txt").open("w", encoding="utf-8") as file:
            file.writelines(WRITERS[form](islice(records, 20_000)))
    seconds, _ = run("import", "import", files, "--data", folder)
    run("stats, working out all-ins", "stats", "--json", "--data", folder)
    stats = json.loads(run("stats", "stats", "--json", "--data", folder)[1])
    run("stats by month", "stats", "--by", "month", "--data", folder)
    run("stats by player", "stats", "--by", "player", "--seconds", "0", "--data", folder)
    if stats["hands"] != hands:
        sys.exit(f"the library has {stats['hands']:,} hands")
    size = (folder / "library.db").stat().st_size / 1e6
    all_ins = stats["all_ins"]["adjusted"]
    print(f"  {1e6 * seconds / hands:.0f} µs a hand, {all_ins:,} all-ins, {size:.0f} MB on disk")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hands", type=int, nargs="*", default=[100_000])
    parser.add_argument("--format", choices=list(WRITERS), default="pokerstars")
    options, played = parser.parse_args(), deals()
    for hands in options.hands:
        with tempfile.TemporaryDirectory() as folder:
            measure(played, hands, options.format, Path(folder))


if __name__ == "__main__":
    main()
