"""`razz solve`: equilibrium play for a heads-up spot."""

from __future__ import annotations

import json
import re
from math import log
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from razz.cli.render.solution import print_point, print_summary
from razz.cli.render.tables import narrow_console
from razz.cli.render.waiting import working
from razz.files import check_writable, has_contents
from razz.game import RazzError
from razz.game.rules import whole_number

if TYPE_CHECKING:
    from razz import solver

BET, CAP, TARGET = 20, 4, 0.3
TARGET_HELP = f"Stop at this percentage of the pot: {TARGET}, or that of a saved solution."
LOCK_HELP = (
    "Fix the play at a point, as [PLAYER:]LINE:ACTION=PERCENT,...[:RANGE], "
    "such as 1:bet:fold=60,call=40."
)


def solve(
    ranges: Annotated[
        list[str] | None, typer.Argument(help="Two, with their boards: xx74K '{[8-][8-]5}82'.")
    ] = None,
    pot: Annotated[int | None, typer.Option(help="As the street begins.")] = None,
    bet: Annotated[int, typer.Option(help="The big bet.")] = BET,
    dead: Annotated[list[str] | None, typer.Option(help="Folded cards, such as K9.")] = None,
    cap: Annotated[int, typer.Option(help="Bets a street.")] = CAP,
    target: Annotated[float | None, typer.Option(help=TARGET_HELP)] = None,
    line: Annotated[str, typer.Option(help="Show the play after this: 'bet call K4 check'.")] = "",
    hands: Annotated[bool, typer.Option("--hands", help="List every hand, not groups.")] = False,
    lock: Annotated[list[str] | None, typer.Option(help=LOCK_HELP)] = None,
    save: Annotated[Path | None, typer.Option(help="Keep the solution in this file.")] = None,
    open_: Annotated[Path | None, typer.Option("--open", help="Read a saved solution.")] = None,
    threads: Annotated[int | None, typer.Option(help="All cores, if not given.")] = None,
    game: Annotated[str, typer.Option(hidden=True)] = "razz",
    betting: Annotated[str, typer.Option(hidden=True)] = "limit",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Solve heads-up limit Razz from fifth, sixth or seventh street."""
    if bool(ranges) == bool(open_) or (ranges and pot is None):
        raise RazzError("give two ranges and --pot, or else --open with a saved solution")
    if open_ and (pot, bet, cap, dead) != (None, BET, CAP, None):
        raise RazzError(
            "a saved solution has its own pot, bet, cap and dead cards, so leave those out"
        )
    if target is not None and not 0 <= target < 100:
        raise RazzError(f"--target is a percentage of the pot, such as 0.3, not {target}")
    if threads is not None:
        whole_number(threads, "threads")
    if save:
        check_writable(save)
    with working("Setting up"):
        from razz import solver
        from razz.solver import report, saving

        if save and has_contents(save) and not saving.is_solution(save):
            raise RazzError(f"{save} is not a saved solution, so it won't be written over")
        locks = [solver.Lock(*_read_lock(text)) for text in lock or ()]
        solution = solver.load(open_) if open_ else None
        spot = (
            solution.spot
            if solution
            else solver.Spot(
                ranges=tuple(ranges or ()),
                pot=pot or 0,
                bet=bet,
                dead=" ".join(dead or ()),
                cap=cap,
                game=game.lower(),
                betting=betting.lower(),
            )
        )
        memory = solver.check(spot, locks, line)
    if solution is None or locks:
        goal, labels = _goal(target, solution), solution.labels if solution else solver.Labels()
        locks, solution = [*(solution.locks if solution else ()), *locks], None
        solution = _solve(spot, locks, labels, goal, threads, memory)
    if save:
        with working("Saving"):
            solver.save(solution, save)
    summary, point = report.solution_json(solution), report.point_json(solution.at(line))
    if as_json:
        print(json.dumps(summary | {"point": point}))
    else:
        print_summary(narrow_console(), summary, solution.labels)
        print_point(narrow_console(), point, hands, solution.labels)


def _goal(percent: float | None, saved: solver.Solution | None) -> float:
    """The target, as a share of the pot."""
    if percent is None and saved and saved.target is not None:
        return saved.target
    return (TARGET if percent is None else percent) / 100


def _solve(
    spot: solver.Spot,
    locks: list[solver.Lock],
    labels: solver.Labels,
    target: float,
    threads: int | None,
    memory: int,
) -> solver.Solution:
    from razz import solver

    console = Console(stderr=True, highlight=False)
    console.print(
        f"Solving takes {max(memory / 1e6, 0.1):,.1f} MB. Ctrl+C stops, and keeps the result."
    )
    columns = BarColumn(), TextColumn("{task.description}"), TimeElapsedColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task, told = bar.add_task("starting", total=1), [0.0]

        def show(step: solver.Progress) -> None:
            gap = step.exploitability
            words = f"iteration {step.iterations}" + (f", {gap:.2%} exploitable" if gap else "")
            bar.update(
                task, description=words, completed=log(gap) / log(target) if gap and target else 0
            )
            if bar.disable and step.seconds > told[0] + 10:
                console.print(words)
                told[0] = step.seconds

        return solver.solve(
            spot, target=target, locks=locks, labels=labels, threads=threads, progress=show
        )


def _read_lock(text: str) -> tuple[str, dict[str, float], str | None, int | None]:
    named = re.match(r"\s*([12])\s*:", text)
    line, _, rest = text[named.end() if named else 0 :].partition(":")
    choices, _, hands = rest.partition(":")
    frequencies = {}
    for choice in choices.split(","):
        match = re.fullmatch(
            r"\s*([a-z]+)\s*(?:=\s*([0-9]+(?:\.[0-9]+)?)\s*%?\s*)?", choice.lower()
        )
        if not match:
            raise RazzError(f"can't read the lock {text!r}: write one like 1:bet:fold=60,call=40")
        frequencies[match[1]] = float(match[2] or 100) / 100
    return line, frequencies, hands or None, int(named[1]) - 1 if named else None
