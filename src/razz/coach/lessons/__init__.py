"""Five short lessons for someone new to Razz. They need only the engine, so they start at once."""

from razz.coach.lessons import betting, boards, low, price, starting

LESSONS = {module.LESSON.name: module.LESSON for module in (low, betting, starting, boards, price)}

__all__ = ["LESSONS"]
