"""A session of `razz drill`: one spot after another, each dealt while the last is thought over."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

from rich.console import Console

from razz.cli.prompt import Leaving, Prompt
from razz.cli.render import drills as render
from razz.cli.render.tables import narrow_console
from razz.cli.render.waiting import noting_compiles
from razz.coach.drills.drill import Choice, Drill
from razz.coach.drills.packs import PACKS, PackName
from razz.coach.drills.practice import Dealt, Practice, library_hands
from razz.coach.drills.spots import view_of
from razz.game import RazzError

HELP = """\
Type a letter and press Enter. In a decision:
  c   check or call
  r   complete, bet or raise
  f   fold
  t   a tip: a rule of thumb for this kind of spot
  q   stop
Each answer is kept as you give it. To see them added up: razz drill --progress"""


class DrillSession:
    """Asks a pack's drills. With a seed, they owe nothing to what the person has done before."""

    def __init__(self, practice: Practice, pack: PackName, seed: int | None) -> None:
        self.practice, self.pack, self.seed = practice, pack, seed
        self.console = narrow_console()
        self.prompt = Prompt(self.console, HELP)
        self.is_watched = self.console.is_terminal and os.isatty(0)
        self.chosen: list[Choice] = []

    def run(self, count: int | None) -> None:
        render.print_welcome(self.console, PACKS[self.pack])
        drills = islice(self._drills(), count)
        with suppress(Leaving, KeyboardInterrupt), noting_compiles():
            for dealt in _one_ahead(drills):
                self._ask(dealt)
                if self.is_watched and len(self.chosen) != count:
                    self.prompt.carry_on("Enter deals the next, q stops")
            if len(self.chosen) != count:
                self.console.print("\nNo mistakes are due. They come from your hands and drills.")
        render.print_summary(self.console, self.chosen, self.practice.progress())

    def _drills(self) -> Iterator[Dealt]:
        practice, rng = self.practice, Random(self.seed)
        is_personal = self.seed is None or self.pack == "mistakes"
        if is_personal and PACKS[self.pack].kind == "personal":
            practice.search(library_hands(practice.folder, practice.owner))
        if is_personal:
            yield from practice.waiting(self.pack)
        while dealt := practice.prepare(self.pack, rng, repeats=is_personal):
            yield dealt

    def _ask(self, dealt: Dealt) -> None:
        render.print_spot(self.console, dealt.drill, len(self.chosen) + 1)
        answered = self.practice.answer(dealt.id, self._choose(dealt.drill))
        if answered is None or answered.choice is None:
            raise RazzError("that drill has been deleted")
        self.chosen.append(dealt.drill.choices[answered.choice])
        render.print_result(self.console, dealt.drill, self.chosen[-1])

    def _choose(self, drill: Drill) -> int:
        def give_tip(_: str = "") -> None:
            self.console.print(PACKS[drill.pack].tip, style="bold")

        if drill.hint is None:
            return self.prompt.choice([choice.label for choice in drill.choices], give_tip)
        legal = view_of(drill.spot).legal
        legal = replace(legal, fold=legal.fold and bool(legal.call))
        return drill.choice_of(self.prompt.action(legal, give_tip).kind)


def _one_ahead(drills: Iterator[Dealt]) -> Iterator[Dealt]:
    """Yield each drill while a thread deals the one after it."""
    with Console(stderr=True).status("Dealing"):
        dealt = next(drills, None)  # Not in the thread: on Windows, NumPy can't load at a prompt.
    with ThreadPoolExecutor(1) as dealer:
        while dealt:
            following = dealer.submit(lambda: next(drills, None))
            yield dealt
            dealt = following.result()
