"""A person's own mistakes: finding them in hands, and asking them again with other cards."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from heapq import nlargest
from operator import itemgetter
from random import Random

from razz.coach.drills.decisions import LEAST_LOSS, judge, quick_losses
from razz.coach.drills.drill import Drill
from razz.coach.drills.spots import spot_of, view_of
from razz.coach.reviews import turns
from razz.game import UNKNOWN, Card, RazzError, View
from razz.game.cards import RANKS, SUITS, Cards
from razz.history import Record
from razz.history.controls import without_controls
from razz.storage.drills import Mistake, Schedule

COSTLIEST = 20
"""How many mistakes one search adds, so that a large import does not bury everything else."""
TRIES = 20
DRIFT = 0.1
"""In bets of the street, how far other cards may move what any action gives up."""
_HIGH = "TJQK"


def costliest(records: Iterable[Record], now: float) -> list[Mistake]:
    """The worst decisions of each hand's hero at a quick look, the worst first, and due `now`."""
    found = (each for record in records for each in _mistakes_in(record, now))
    return [mistake for _, mistake in nlargest(COSTLIEST, found, itemgetter(0))]


def repeat(mistake: Mistake, rng: Random) -> Drill | None:
    """The mistake as a drill, or None if the coach's full advice finds no fault with it."""
    for changes_ranks in True, False:
        drill = judge("mistakes", disguise(mistake.spot, rng, changes_ranks=changes_ranks))
        made = drill.choices[drill.choice_of(mistake.action)]
        if made.verdict == "wrong":
            verb = made.label.lower().rstrip("0123456789 ").removesuffix(" to")
            return replace(drill, origin=f"In {mistake.origin}, you chose to {verb} here.")
    return None


def disguise(spot: Record, rng: Random, *, changes_ranks: bool) -> Record:
    """The same decision with other suits and, if `changes_ranks`, with other high cards."""
    view = view_of(spot)
    for attempt in range(2 * TRIES):
        try:
            other = _redeal(spot, view, rng, changes_ranks and attempt < TRIES)
            if _is_alike(view, view_of(other)):
                return other
        except RazzError:  # With those cards someone else acts first, or a card is dealt twice.
            continue
    return spot


def _mistakes_in(record: Record, now: float) -> Iterator[tuple[float, Mistake]]:
    """Each mistake, after its cost in big bets."""
    rules = record.rules
    # An unfinished hand is left out, or a history of the hand so far would get advice at a table.
    if record.hero is None or not record.net or (rules.game, rules.betting) != ("razz", "limit"):
        return
    for number, _, view, action in turns(record, [record.hero]):
        loss = 0 if UNKNOWN in view.down else quick_losses(view).get(action, 0)
        if loss >= LEAST_LOSS * rules.bet_size(view.street):
            name = without_controls(record.heading.id)[:40]
            origin = f"hand {name}" if name else "one of your hands"
            key = f"{record.key}:{number}"
            yield loss / rules.unit, Mistake(key, spot_of(view), action.kind, origin, Schedule(now))


def _redeal(spot: Record, view: View, rng: Random, changes_ranks: bool) -> Record:
    """Shuffle each rank's suits. Picture cards trade ranks, and folded high cards take any."""
    suits = {rank: dict(zip(SUITS, rng.sample(SUITS, 4), strict=True)) for rank in RANKS}
    ranks = dict(zip("JQK", rng.sample("JQK", 3), strict=True)) if changes_ranks else {}
    dead = view.dead if changes_ranks else ()

    def change(card: Card) -> Card:
        if card is UNKNOWN:
            return card
        is_free = card in dead and card.rank in _HIGH
        rank = rng.choice(_HIGH) if is_free else ranks.get(card.rank, card.rank)
        return Card(rank + suits[rank][card.suit])

    def changed(cards: Cards) -> Cards:
        return tuple(map(change, (*rng.sample(cards[:2], 2), *cards[2:])))

    common = spot.common and change(spot.common)
    return replace(spot, cards=tuple(map(changed, spot.cards)), common=common)


def _is_alike(view: View, other: View) -> bool:
    if (view.actions, view.actor, view.legal) != (other.actions, other.actor, other.legal):
        return False
    before, after = quick_losses(view), quick_losses(other)
    most = DRIFT * view.rules.bet_size(view.street)
    return all(abs(before[action] - after[action]) <= most for action in before)
