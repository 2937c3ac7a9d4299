"""When a mistake comes back, by the FSRS model of memory."""

from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

from razz.storage.drills import Schedule

RETRY = timedelta(minutes=10)
"""How soon a wrong answer is asked again. Sooner would test only the memory of a button."""
_SCHEDULER = Scheduler(learning_steps=[RETRY], relearning_steps=[RETRY], enable_fuzzing=False)


def reschedule(memory: str | None, is_right: bool, now: float) -> Schedule:
    """The schedule after one more answer. `memory` is None for the first.

    >>> missed = reschedule(None, is_right=False, now=0)
    >>> known = reschedule(missed.memory, is_right=True, now=missed.due)
    >>> missed.due / 60, (known.due - missed.due) / 3600
    (10.0, 24.0)
    """
    moment = datetime.fromtimestamp(now, UTC)
    card = Card.from_json(memory) if memory else Card(card_id=0, due=moment)
    card, _ = _SCHEDULER.review_card(card, Rating.Good if is_right else Rating.Again, moment)
    return Schedule(card.due.timestamp(), card.to_json())
