"""Statistics from hand histories. docs/stats.md defines each one."""

from razz.history.stats.filters import Filters
from razz.history.stats.shapes import By, Choices, HandRow, Stats

__all__ = ["By", "Choices", "Filters", "HandRow", "Stats"]
