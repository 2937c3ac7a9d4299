"""Jobs that a table waits for: its bots' decisions and its hints."""

from contextlib import nullcontext
from random import SystemRandom
from typing import Literal

from razz import bots, coach
from razz.coach import report
from razz.game import Action, Rules, View
from razz.game.narration import with_commas
from razz.server.jobs.odds import announcing
from razz.server.workers.worker import note_compiling


def warm_up(rules: Rules, part: Literal["networks", "rollouts", "solver", "all"]) -> None:
    note_compiling()  # Whether or not it must, since even loading can outlast a decision's time.
    from razz.bots.strong import warming

    if part == "networks":
        warming.warm_networks()
    elif part == "rollouts":
        warming.warm_rollouts()
    elif part == "solver":
        warming.warm_solver()
    else:
        warming.warm_up(rules)


def decide(kind: str, view: View, has_time: bool = True) -> Action:
    """The action of the bot named `kind`. Unless it `has_time`, it does without the solver."""
    # A kernel that warming up missed must not be cut off, or it would never reach the disk.
    with announcing() if kind in bots.COMPILED else nullcontext():
        action = bots.make_bot(kind, SystemRandom(), at_table=has_time)(view)
    if action not in view.legal:
        raise ValueError(f"the {kind} bot chose {action!r}, but may only {view.legal}")
    return action


def hint(view: View, reading: bots.Reading) -> report.HintJson:
    with announcing():
        return report.hint(coach.hint(view, reading), with_commas)
