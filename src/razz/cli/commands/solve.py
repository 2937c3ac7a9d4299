"""`razz solve`: equilibrium play for a heads-up spot."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from math import log
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from razz.cli.render.solution import print_next_cards, print_point, print_summary
from razz.cli.render.tables import narrow_console
from razz.cli.render.waiting import working
from razz.files import check_writable, has_contents
from razz.game import RazzError
from razz.game.rules import whole_number

if TYPE_CHECKING:
    from razz import solver
    from razz.solver.solving import OnProgress

BET, CAP = 20, 4
RANGES_HELP = "Two, with their boards: xxK xx5, or xx74K '{[8-][8-]5}82'."
POT_HELP = "As the street begins, which on third is the antes. With --bets, all the other chips."
BETS_HELP = "In mid-street, what each player has put in on it, such as 3,10."
QUICK_HELP = "Solve fifth street with a network, as third and fourth always are."
TARGET_HELP = "Stop at this percentage of the pot, or 0.3 if exact. With --open, solve again."
LOCK_HELP = (
    "Fix the play at a point, as [PLAYER:]LINE:ACTION=PERCENT,...[:RANGE], "
    "such as 1:bet:fold=60,call=40."
)


def solve(
    ranges: Annotated[list[str] | None, typer.Argument(help=RANGES_HELP)] = None,
    pot: Annotated[int | None, typer.Option(help=POT_HELP)] = None,
    bet: Annotated[int, typer.Option(help="The big bet.")] = BET,
    small_bet: Annotated[int | None, typer.Option(help="Half the big bet, if not given.")] = None,
    bring_in: Annotated[int | None, typer.Option(help="30% of the small, if not given.")] = None,
    bets: Annotated[str | None, typer.Option(help=BETS_HELP)] = None,
    dead: Annotated[list[str] | None, typer.Option(help="Folded cards, such as K9.")] = None,
    cap: Annotated[int, typer.Option(help="Bets a street.")] = CAP,
    quick: Annotated[bool, typer.Option("--quick", help=QUICK_HELP)] = False,
    target: Annotated[float | None, typer.Option(help=TARGET_HELP)] = None,
    line: Annotated[str, typer.Option(help="Show the play after this: 'bet call K4 check'.")] = "",
    hands: Annotated[bool, typer.Option("--hands", help="List every hand, not groups.")] = False,
    lock: Annotated[list[str] | None, typer.Option(help=LOCK_HELP)] = None,
    save: Annotated[Path | None, typer.Option(help="Keep the solution in this file.")] = None,
    open_: Annotated[Path | None, typer.Option("--open", help="Read a saved solution.")] = None,
    networks: Annotated[Path | None, typer.Option(help="A file from razz train-solver.")] = None,
    threads: Annotated[int | None, typer.Option(help="All cores, if not given.")] = None,
    game: Annotated[str, typer.Option(hidden=True)] = "razz",
    betting: Annotated[str, typer.Option(hidden=True)] = "limit",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Solve heads-up limit Razz from any street."""
    if bool(ranges) == bool(open_) or (ranges and pot is None):
        raise RazzError("give two ranges and --pot, or else --open with a saved solution")
    if open_ and (
        (bet, cap) != (BET, CAP) or quick or dead or {pot, small_bet, bring_in, bets} != {None}
    ):
        raise RazzError(
            "a saved solution has its own pot, bets, cap and dead cards, and is quick or exact "
            "already, so leave those out"
        )
    put_in = (0, 0) if bets is None else _read_bets(bets)
    _check_options(target, threads, save)
    with working("Setting up"):
        from razz import solver
        from razz.solver import range_codes, saving, solving
        from razz.solver.values import network

        if save and has_contents(save) and not saving.is_solution(save):
            raise RazzError(f"{save} is not a saved solution, so it won't be written over")
        locks = [_read_lock(text) for text in lock or ()]
        trained = network.load(networks) if networks else None
        goal, labels, solution = None if target is None else target / 100, solver.Labels(), None
        if open_:
            solution = solver.load(open_, networks=trained)
            spot, quick, labels = solution.spot, not solution.exact, solution.labels
            goal = solution.target if goal is None else goal
        else:
            spot = solver.Spot(
                ranges=[range_codes.read_code(text) for text in ranges or ()],
                pot=pot or 0,
                bet=bet,
                small_bet=small_bet,
                bring_in=bring_in,
                bets=put_in,
                dead=" ".join(dead or ()),
                cap=cap,
                game=game.lower(),
                betting=betting.lower(),
            )
        quick = solving.is_quick(spot, quick)
        if networks and not quick:
            raise RazzError("this spot is solved exactly, so it has no use for --networks")
        memory = solver.check(spot, locks, line, quick=quick, networks=trained)
    if solution is None or locks or (target is not None and solution.exploitability > target / 100):
        locks, solution = [*(solution.locks if solution else ()), *locks], None
        if not quick:
            goal = solving.TARGET if goal is None else goal
            needs = f"Solving takes {max(memory / 1e6, 0.1):,.1f} MB."
            Console(stderr=True, highlight=False).print(
                needs, "Ctrl+C stops, and keeps the result."
            )
        with _progress_bar(goal) as show:
            solution = solver.solve(
                spot,
                quick=quick,
                target=goal,
                locks=locks,
                labels=labels,
                threads=threads,
                progress=show,
                networks=trained,
            )
    if save:
        with working("Saving"):
            solver.save(solution, save)
    _report(solution, line, hands, threads, as_json)


def _check_options(target: float | None, threads: int | None, save: Path | None) -> None:
    if target is not None and not 0 <= target < 100:
        raise RazzError(f"--target is a percentage of the pot, such as 0.3, not {target}")
    if threads is not None:
        whole_number(threads, "threads")
    if save:
        check_writable(save)


def _report(
    solution: solver.Solution, line: str, by_hand: bool, threads: int | None, as_json: bool
) -> None:
    from razz.solver import report

    with working("Following the line"):
        summary, end = report.solution_json(solution), solution.at(line)
    cards = None
    if end.next_cards and (end.chance or not end.exact):
        with working("Valuing each card that might come"):
            cards = report.next_cards_json(solution.next_cards(line, threads))
    point = report.point_json(end)
    if as_json:
        print(json.dumps({**summary, "point": point, "next_cards": cards}))
        return
    console = narrow_console()
    print_summary(console, solution, summary)
    print_point(console, point, by_hand, solution)
    if cards:
        print_next_cards(console, cards, solution.labels)


@contextmanager
def _progress_bar(target: float | None) -> Iterator[OnProgress]:
    """A bar of nearness to the target, or without a terminal, a line every ten seconds."""
    from razz.solver.solving import QUICK_ITERATIONS

    console = Console(stderr=True, highlight=False)
    columns = BarColumn(), TextColumn("{task.description}"), TimeElapsedColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task, told = bar.add_task("starting", total=1), [0.0]

        def show(step: solver.Progress) -> None:
            gap = step.exploitability
            words = f"iteration {step.iterations}" + (f", {gap:.2%} exploitable" if gap else "")
            if target is None:
                done = step.iterations / QUICK_ITERATIONS
            else:
                done = log(gap) / log(target) if gap and target else 0
            bar.update(task, description=words, completed=done)
            if bar.disable and step.seconds > told[0] + 10:
                console.print(words)
                told[0] = step.seconds

        yield show


def _read_bets(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"\s*([0-9]{1,12})\s*[,/\s]\s*([0-9]{1,12})\s*", text)):
        raise RazzError(f"--bets is what each player has put in, such as 3,10, not {text!r}")
    return int(match[1]), int(match[2])


def _read_lock(text: str) -> solver.Lock:
    from razz.solver import Lock
    from razz.solver.lines import words_of

    named = re.match(r"\s*([12])\s*:", text)
    line, _, rest = text[named.end() if named else 0 :].partition(":")
    choices, _, hands = rest.partition(":")
    frequencies = {}
    for choice in choices.split(","):
        match = re.fullmatch(
            r"\s*(bring[\s_-]*in|[a-z]+)\s*(?:=\s*([0-9]+(?:\.[0-9]+)?)\s*%?\s*)?", choice.lower()
        )
        if not match:
            raise RazzError(f"can't read the lock {text!r}: write one like 1:bet:fold=60,call=40")
        frequencies[words_of(match[1])[0]] = float(match[2] or 100) / 100
    return Lock(line, frequencies, hands or None, int(named[1]) - 1 if named else None)
