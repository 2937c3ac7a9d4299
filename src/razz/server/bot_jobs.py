"""A table's thinking: its bots' decisions and its hints."""

from random import SystemRandom

from razz import bots, coach
from razz.coach import report
from razz.game import Action, Rules, View
from razz.server.reports import Json
from razz.server.workers import note_compiling


def warm_up(rules: Rules) -> None:
    note_compiling()  # Whether or not it must, since even loading can outlast a decision's time.
    bots.warm_up(rules)


def decide(kind: str, view: View, has_time: bool = True) -> Action:
    action = bots.make_bot(kind, SystemRandom(), at_table=has_time)(view)
    if action not in view.legal:
        raise ValueError(f"the {kind} bot chose {action!r}, but may only {view.legal}")
    return action


def hint(view: View) -> Json:
    return report.hint(coach.hint(view))
