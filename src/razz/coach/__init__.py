"""The coach: what the strong bot would do, and why. NumPy loads only when advice is asked for."""

from razz.bots import Reading
from razz.coach.charts import Cell, Chart, chart, chart_at
from razz.coach.hints import Hint, Option, hint
from razz.coach.leaks import Example, Habit, Habits, habits
from razz.coach.opponents import Opponent
from razz.coach.price import Price
from razz.coach.reviews import Decision, Review, review

__all__ = [
    "Cell",
    "Chart",
    "Decision",
    "Example",
    "Habit",
    "Habits",
    "Hint",
    "Opponent",
    "Option",
    "Price",
    "Reading",
    "Review",
    "chart",
    "chart_at",
    "habits",
    "hint",
    "review",
]
