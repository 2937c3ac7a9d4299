"""Spinners and progress bars, and the notice that a kernel is being compiled."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from threading import Thread

from rich.console import Console

from razz import bots
from razz.game import Rules


def _compiling() -> str:
    from razz.odds.compiling import unkept

    advice = "To do it only once, set NUMBA_CACHE_DIR to a folder that you can write to."
    if unkept:
        return f"Compiling for this computer. {advice}"
    return "Compiling for this computer. That takes some seconds, and happens only once."


@contextmanager
def working(what: str) -> Iterator[None]:
    """Show a spinner on standard error, and say so if a kernel has to be compiled first."""
    with Console(stderr=True).status(what), noting_compiles():
        yield


@contextmanager
def progress_bar(what: str) -> Iterator[Callable[[int, int], None]]:
    """Yield a function of (done, total). Its first call puts a bar on a terminal's stderr."""
    from rich.progress import Progress

    console = Console(stderr=True)
    bar = Progress(console=console, transient=True, redirect_stdout=False)
    task = bar.add_task(what, total=None)

    def advance(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)
        if console.is_terminal:
            bar.start()

    try:
        yield advance
    finally:
        if console.is_terminal:
            bar.stop()


@contextmanager
def noting_compiles() -> Iterator[None]:
    """Say so on standard error if a kernel has to be compiled within the block."""
    from razz.odds.compiling import announce

    # Rich reroutes standard error, to keep it above a spinner or a bar.
    with announce(lambda: print(_compiling(), file=sys.stderr)):
        yield


class WarmUp:
    """Loads the strong bot and the coach in the background, so that a game can start at once."""

    def __init__(self, rules: Rules) -> None:
        self._done: Future[None] = Future()
        self._is_compiling = False
        # A daemon, or leaving the table would have to wait for it.
        self._thread = Thread(target=self._run, args=(rules,), daemon=True)

    def start(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    def wait(self, what: str) -> None:
        """Return when all is loaded, with a spinner until then."""
        self.start()
        if self._thread.is_alive():
            with Console(stderr=True).status(what) as spinner:
                while self._thread.is_alive():
                    if self._is_compiling:
                        spinner.update(f"{what}\n  {_compiling()}")
                    self._thread.join(0.1)
        self._done.result()

    def _run(self, rules: Rules) -> None:
        try:
            from razz.odds.compiling import announce

            with announce(lambda: setattr(self, "_is_compiling", True)):
                bots.warm_up(rules)
        except Exception as error:
            self._done.set_exception(error)
        else:
            self._done.set_result(None)
