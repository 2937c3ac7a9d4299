"""Equilibrium play for heads-up limit Razz, from fifth, sixth or seventh street."""

from razz.solver.labels import Labels
from razz.solver.locks import Lock
from razz.solver.point import HandPlay, Point
from razz.solver.saving import load, save
from razz.solver.solution import Progress, Solution, check, memory_needed, solve
from razz.solver.spot import Spot

__all__ = [
    "HandPlay",
    "Labels",
    "Lock",
    "Point",
    "Progress",
    "Solution",
    "Spot",
    "check",
    "load",
    "memory_needed",
    "save",
    "solve",
]
