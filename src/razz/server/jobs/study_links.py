"""The addresses that carry a spot from the builder or the replayer to the other study pages."""

from urllib.parse import urlencode

from razz.coach.chart_spots import DEEPEST, entrants_of
from razz.game import UNKNOWN
from razz.history.builder import Entry, Position, follow, write_link
from razz.history.builder.entry import DOOR
from razz.server.protocol.builder import Ways


def ways_from(entry: Entry) -> Ways:
    position = follow(entry.so_far())
    return {
        "builder": f"/builder?{write_link(entry)}",
        "chart": _chart(position),
        "odds": _odds(position),
    }


def _chart(position: Position) -> str | None:
    """The chart for a third-street decision. All its stacks are the most that the actor can win."""
    view, entry = position.view, position.entry
    if not view or view.seat is None or not (entrants := entrants_of(view)):
        return None
    rules, doors = view.rules, [board[0] for board in view.boards]
    worst = max((door.rank for door in doors), key=rules.ranking.ranks.index)
    is_tied = sum(door.rank == worst for door in doors) > 1
    stack = min(entry.stacks[view.seat], max(entry.stacks[seat] for seat in view.opponents))
    depth = round((stack - rules.ante) / rules.unit, 2)
    keys = {
        "doors": "".join(door if is_tied and door.rank == worst else door.rank for door in doors),
        "seat": view.seat + 1,
        "callers": "".join(str(seat + 1) for seat in sorted(entrants.callers)),
        "raisers": "".join(str(seat + 1) for seat in sorted(entrants.raisers)),
        "game": rules.game,
        "betting": rules.betting,
        **entry.stakes.amounts,
        "stack": f"{depth:g}" if depth <= DEEPEST else "",
        "down": "" if UNKNOWN in view.down else "".join(card.rank for card in view.down),
    }
    return f"/chart?{urlencode({key: text for key, text in keys.items() if text})}"


def _odds(position: Position) -> str | None:
    """The hands that are still in, the hero's first, with every other known card dead."""
    entry, live = position.entry, position.live
    hands = [position.dealt(seat) for seat in live]
    has_common = position.street == 7 and entry.common
    if len(hands) < 2 or min(map(len, hands)) <= DOOR or has_common:
        return None
    folded = (position.dealt(seat) for seat in entry.seats if seat not in live)
    keys = [("hand", "".join(cards)) for cards in hands]
    if dead := "".join(sum(folded, ())).replace("x", ""):
        keys.append(("dead", dead))
    if (game := entry.stakes.rules.game) != "razz":
        keys.append(("game", game))
    return f"/odds?{urlencode(keys)}"
