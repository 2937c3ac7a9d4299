"""What the server adds to the reports of `coach.report`."""

from typing import Literal, TypedDict

from razz.coach.report import ExampleJson, HabitFigures, HabitsSample, HintJson


class JobProgress(TypedDict):
    done: int
    total: int | None
    """None until the job has begun."""


class CoachStatus(TypedDict):
    compiling: bool
    progress: JobProgress | None
    """How far this person's review or search for habits has got, if they have one."""


class LibraryExample(ExampleJson):
    """An example of a habit, with the library's number for its `hand` and the player's `seat`."""

    hand: int
    seat: int


class LibraryHabit(HabitFigures):
    examples: list[LibraryExample]


class LibraryHabits(HabitsSample):
    habits: list[LibraryHabit]
    most_hands: int
    """How many of the latest hands a search looks at."""


class HintGiven(HintJson):
    turn: str


class HintWarmingUp(TypedDict):
    """The hint for this turn will follow, once the coach has loaded."""

    turn: str
    warming_up: bool


class HintFailed(TypedDict):
    turn: str
    error: str


HintUpdate = HintGiven | HintWarmingUp | HintFailed


class HintFrame(TypedDict):
    """The update that brings a hint to the one connection that asked for it."""

    type: Literal["update"]
    hint: HintUpdate
