"""The route for the lessons. They are the same for everyone, and the browser keeps the progress."""

from functools import cache

from razz.coach.lessons import LESSONS
from razz.server.protocol.lessons import LessonJson, describe
from razz.server.routes.replies import json_router
from razz.server.routes.visitor import CurrentVisitor

router = json_router("/api")


@router.get("/lessons")
async def read_lessons(_: CurrentVisitor) -> list[LessonJson]:
    return _played_lessons()


@cache
def _played_lessons() -> list[LessonJson]:
    return list(map(describe, LESSONS.values()))
