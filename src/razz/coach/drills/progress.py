"""A person's answers, added up: what they lose, how that has changed, and what to work on."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from statistics import fmean
from typing import TypedDict

from razz.coach.drills.packs import PACKS, PackKind, PackName, packs_of
from razz.storage.drills import Answer, MistakeCount

RECENT = 50
"""How many of the latest answers show a player's present form."""
ENOUGH = 10
"""The fewest answers that say anything: about a pack, or as a point on a graph."""
MOST_POINTS = 20
FLUENT = 0.8
"""The share of right answers below which a pack of reading needs more work."""


class ProgressPoint(TypedDict):
    """The loss in one run of decisions, which ended at this count and on this day."""

    decisions: int
    day: str
    big_bets_per_100: float


class Figures(TypedDict):
    answered: int
    right: int
    """The answers that were not wrong, so close ones count."""
    decisions: int
    """The answers that the coach judged. Questions of reading cost nothing."""
    big_bets_per_100: float
    """Big bets lost per 100 decisions, or 0 if there were none."""
    recent_per_100: float
    """The same, in the latest `RECENT`."""
    graph: list[ProgressPoint]


class PackProgress(Figures):
    pack: PackName
    kind: PackKind
    title: str
    about: str


class Suggestion(TypedDict):
    pack: PackName
    title: str
    why: str


class ProgressJson(Figures):
    packs: list[PackProgress]
    mistakes: int
    due: int
    """How many of the mistakes are due to come back."""
    suggestion: Suggestion


def progress(answers: Sequence[Answer], mistakes: MistakeCount) -> ProgressJson:
    """Add up answers, given oldest first. A mixed drill counts under the pack that it came from."""
    by_pack = {name: [each for each in answers if each.pack == name] for name in PACKS}
    packs: list[PackProgress] = [
        {
            "pack": name,
            "kind": p.kind,
            "title": p.title,
            "about": p.about,
            **_figures(by_pack[name]),
        }
        for name, p in PACKS.items()
    ]
    pack, why = _suggest(by_pack, mistakes.due)
    return {
        **_figures(answers),
        "packs": packs,
        "mistakes": mistakes.kept,
        "due": mistakes.due,
        "suggestion": {"pack": pack, "title": PACKS[pack].title, "why": why},
    }


def _figures(answers: Sequence[Answer]) -> Figures:
    decisions = [answer for answer in answers if answer.big_bets is not None]
    return {
        "answered": len(answers),
        "right": sum(answer.is_right for answer in answers),
        "decisions": len(decisions),
        "big_bets_per_100": _per_100(decisions),
        "recent_per_100": _per_100(decisions[-RECENT:]),
        "graph": _graph(decisions),
    }


def _per_100(decisions: Sequence[Answer]) -> float:
    return 100 * fmean(answer.big_bets or 0 for answer in decisions) if decisions else 0.0


def _graph(decisions: Sequence[Answer]) -> list[ProgressPoint]:
    """Cut the decisions into equal runs, with a point for each."""
    runs = min(len(decisions) // ENOUGH, MOST_POINTS)
    ends = [0, *(len(decisions) * run // runs for run in range(1, runs + 1))]
    return [
        {
            "decisions": end,
            "day": date.fromtimestamp(decisions[end - 1].time).isoformat(),
            "big_bets_per_100": _per_100(decisions[start:end]),
        }
        for start, end in pairwise(ends)
    ]


def _suggest(by_pack: dict[PackName, list[Answer]], due: int) -> tuple[PackName, str]:
    """Reading comes first if it is shaky, then repeats, untried packs and the costliest."""
    for name in packs_of("reading"):
        latest = by_pack[name][-ENOUGH:]
        wrong = sum(not answer.is_right for answer in latest)
        if wrong > ENOUGH - FLUENT * ENOUGH:
            return name, f"You missed {wrong} of the last {len(latest)}, and every hand needs it."
    if due:
        return "mistakes", f"{due:,} {'is' if due == 1 else 'are'} due to come back."
    for name in packs_of("decisions"):
        if (left := ENOUGH - len(by_pack[name])) > 0:
            more = " more" if by_pack[name] else ""
            return name, f"Answer {left}{more} to see where you stand."
    losses = {name: _per_100(by_pack[name][-RECENT:]) for name in packs_of("decisions")}
    worst = max(losses, key=losses.__getitem__)
    if not losses[worst]:
        return "mixed", "You have lost nothing lately, so keep every street fresh."
    return worst, f"It costs you most: lately {losses[worst]:.1f} big bets per 100 decisions."
