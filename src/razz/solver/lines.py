"""Finding a point in the tree by the line that leads to it, such as `check bet call K4 bet`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from razz.game import RazzError
from razz.solver.game_tree import GameTree

LONGEST_LINE = 500


class Place(NamedTuple):
    depth: int
    """Streets since the first."""
    at: int
    """Which of that street's rounds."""
    node: int
    line: tuple[str, ...]


def find(game: GameTree, line: str | Sequence[str]) -> Place:
    """Follow actions by name. After fifth street, two ranks give the first and second up cards."""
    text = line if isinstance(line, str) else " ".join(line)
    if len(text) > LONGEST_LINE:
        raise RazzError(f"a line can have at most {LONGEST_LINE} characters")
    place = Place(0, 0, 0, ())
    for word in re.findall(r"[^\s,;/>-]+", text):
        steps = next_steps(game, place)
        step = word.lower() if word.lower() in steps else word.upper().replace("10", "T")
        if step not in steps:
            raise RazzError(f"{word!r} can't come {_after(place)}: {_choices(steps)}")
        place = steps[step]
    return place


def actor_at(game: GameTree, place: Place) -> int:
    """Which player, 0 or 1, is to act at a place where someone is."""
    street = game.streets[place.depth]
    return int(game.tree.actor[place.node] ^ street.cards.opener[street.rounds.board[place.at]])


def next_steps(game: GameTree, place: Place) -> dict[str, Place]:
    """The actions, or else the pairs of up cards, that can come next."""
    tree, (depth, at, node, line) = game.tree, place
    if game.streets[depth].number == 5 and node in tree.calls:
        start = _exit(game, place) * len(game.streets[depth + 1].boards)
        return {up: Place(depth + 1, start + n, 0, (*line, up)) for up, n in game.up_cards.items()}
    steps = {}
    for row in range(tree.first_row[node], tree.first_row[node + 1]):
        after = Place(depth, at, int(tree.child[row]), (*line, game.names[row]))
        if game.streets[depth].number == 6 and after.node in tree.calls:  # Seventh comes face down.
            after = Place(depth + 1, _exit(game, after), 0, after.line)
        steps[game.names[row]] = after
    return steps


def _exit(game: GameTree, place: Place) -> int:
    calls = game.tree.calls.tolist()
    return int(place.at * len(calls) + calls.index(place.node))


def _after(place: Place) -> str:
    return f"after {' '.join(place.line)!r}" if place.line else "first"


def _choices(steps: dict[str, Place]) -> str:
    if not steps:
        return "the hand is over"
    if min(steps).islower():
        return f"choose {' or '.join(steps)}"
    return f"give each player's sixth-street card from those left, such as {max(steps)}"
