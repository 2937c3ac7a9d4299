"""Statistics from hand histories, and searches of them. docs/stats.md defines each one."""

from razz.history.stats.filters import Filters
from razz.history.stats.search import Search
from razz.history.stats.shapes import By, Choices, HandRow, Matches, Remark, Stats

__all__ = ["By", "Choices", "Filters", "HandRow", "Matches", "Remark", "Search", "Stats"]
