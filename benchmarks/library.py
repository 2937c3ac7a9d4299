"""`razz import` on 100,000 hands, and stats and searches on a million: time and peak memory.

Making the hands takes some minutes, so `--keep FOLDER` keeps them for the next run.
It needs Linux or macOS.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from datetime import date
from pathlib import Path
from statistics import median
from threading import Event, Thread

import psutil

from benchmarks.library_hands import fill_library, write_histories
from razz.history import WRITERS
from razz.history.stats import Filters, Search
from razz.storage.library import Library

SEARCHES = {
    "everything": (Filters(), Search()),
    "a hand's number": (Filters(), Search(text="#4321")),
    "a name": (Filters(), Search(text="player 1234")),
    "the hero's name": (Filters(), Search(text="hero")),
    "part of many names": (Filters(), Search(text="play")),
    "another player's wins": (Filters(player="Player 7"), Search(result="won", sort="-result")),
    "a year, by date": (
        Filters(since=date(2020, 1, 1), until=date(2020, 12, 31)),
        Search(sort="date"),
    ),
    "a range, by cards": (Filters(), Search(cards="{[8-][8-][8-]}", sort="cards")),
    "showdowns, by pot": (Filters(stakes="0.5/1"), Search(street=8, least_pot=5, sort="-pot")),
    "everything, by result": (Filters(), Search(sort="result")),
    "a month's steals": (Filters(), Search(stat="steals", taken=True, by="month", group="2020-02")),
}


def report(title: str, wall: float, cpu: float, more: str) -> None:
    print(f"  {title:<28}{wall:8.3f} s{cpu:8.3f} s of CPU  {more}", flush=True)


def watch(pid: int, memory: list[int], own_cpu: list[float], done: Event) -> None:
    """Keep noting a process's own CPU time, and its resident memory added to its workers'."""
    while not done.wait(0.5):
        with suppress(psutil.Error):
            family = [parent := psutil.Process(pid), *parent.children(recursive=True)]
            memory.append(sum(process.memory_info().rss for process in family))
            if len(family) > 1:
                own_cpu.append(sum(parent.cpu_times()[:2]))


def run(title: str, *args: str | Path, times: int = 1) -> str:
    """Print a whole command's median times and peak memory, and return its output."""
    command, walls, cpus, memory = [sys.executable, "-m", "razz", *map(str, args)], [], [], []
    own_cpu: list[float] = []
    for _ in range(times):
        started, done = time.perf_counter(), Event()
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            Thread(target=watch, args=(process.pid, memory, own_cpu, done), daemon=True).start()
            output = process.stdout.read() if process.stdout else ""
            _, status, usage = os.wait4(process.pid, 0)
        done.set()
        if status:
            sys.exit(f"{title} failed:\n{output}")
        walls.append(time.perf_counter() - started)
        cpus.append(usage.ru_utime + usage.ru_stime)
        memory.append(usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
    serial = f", {own_cpu[-1]:.1f} s of the CPU in the main process" if own_cpu else ""
    report(title, median(walls), median(cpus), f"{max(memory) / 1e6:.0f} MB{serial}")
    return output


def measure_import(hands: int, form: str, folder: Path) -> None:
    files = folder / f"{hands} as {form}"
    if not files.exists():
        write_histories(hands, form, files)
    print(f"{hands:,} hands as {form}", flush=True)
    with tempfile.TemporaryDirectory(dir=folder) as data:
        if not run("import", "import", files, "--data", data).startswith(f"{hands:,} new"):
            sys.exit("some hands were not imported")


def measure_questions(hands: int, folder: Path) -> None:
    data = folder / f"library of {hands}"
    if not data.exists():
        fill_library(hands, data)
    print(f"{hands:,} hands, in {(data / 'library.db').stat().st_size / 1e6:.0f} MB", flush=True)
    if json.loads(run("stats as JSON", "stats", "--json", "--data", data))["hands"] != hands:
        sys.exit(f"{data} is unfinished, so delete it")
    run("stats", "stats", "--data", data, times=3)
    run("stats by player", "stats", "--by", "player", "--data", data, times=3)
    run("stats by month", "stats", "--by", "month", "--data", data)
    for title, (filters, search) in SEARCHES.items():
        walls, cpus, found = zip(*(searched(data, filters, search) for _ in range(3)), strict=True)
        report(title, median(walls), median(cpus), f"{found[0]:,} found")


def searched(data: Path, filters: Filters, search: Search) -> tuple[float, float, int]:
    """Open the library and search it, as the server's worker does."""
    wall, cpu = time.perf_counter(), time.process_time()
    with Library(data) as library:
        found = library.search(Library.LOCAL, filters, search)["hands"]
    return time.perf_counter() - wall, time.process_time() - cpu, found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--imported", type=int, default=100_000, help="0 skips the import")
    parser.add_argument("--stored", type=int, default=1_000_000, help="0 skips the questions")
    parser.add_argument("--format", choices=list(WRITERS), default="pokerstars")
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = options.keep or Path(temporary)
        if options.imported:
            measure_import(options.imported, options.format, folder)
        if options.stored:
            measure_questions(options.stored, folder)


if __name__ == "__main__":
    main()
