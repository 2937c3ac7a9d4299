"""Equilibrium play for heads-up limit Razz: exact from fifth street, and quick from third."""

from razz.solver.labels import Labels
from razz.solver.locks import Lock
from razz.solver.next_cards import NextCard, NextCards
from razz.solver.point import HandPlay, Point
from razz.solver.ranges import WeightedRange, down_ranks
from razz.solver.saving import load, save
from razz.solver.solution import Solution
from razz.solver.solving import Progress, check, memory_needed, solve
from razz.solver.spot import Spot

__all__ = [
    "HandPlay",
    "Labels",
    "Lock",
    "NextCard",
    "NextCards",
    "Point",
    "Progress",
    "Solution",
    "Spot",
    "WeightedRange",
    "check",
    "down_ranks",
    "load",
    "memory_needed",
    "save",
    "solve",
]
