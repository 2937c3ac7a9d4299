"""Finding a point in the tree by the line that leads to it, such as `check bet call K4 bet`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from razz.game import RazzError
from razz.solver.game_tree import GameTree

LONGEST_LINE = 500
Line = tuple[str, ...]


class Place(NamedTuple):
    """A point in a game tree, and the line that leads to it."""

    depth: int
    """Streets since the tree's first. It is one past the last where another solve takes over."""
    at: int
    """Which of that street's rounds."""
    node: int
    line: Line


def words_of(line: str | Sequence[str]) -> Line:
    """Split a line into actions in lower case, and pairs of up cards in upper case."""
    text = line if isinstance(line, str) else " ".join(line)
    if len(text) > LONGEST_LINE:
        raise RazzError(f"a line can have at most {LONGEST_LINE} characters")
    words = re.findall(r"bring[\s_-]*in|[^\s,;/>-]+", text.lower())
    cards = (word.upper().replace("10", "T") for word in words)
    return tuple(
        "bring-in" if word.startswith("bring") else ranks if len(ranks) == 2 else word
        for word, ranks in zip(words, cards, strict=True)
    )


def find(game: GameTree, line: str | Sequence[str], earlier: Line = ()) -> Place:
    """Follow a line as far as this tree goes. `earlier` is the line that led to the tree.

    After a street's betting, two ranks give the first and second players' next up cards.
    """
    place = Place(0, 0, 0, earlier)
    for word in words_of(line):
        steps = next_steps(game, place)
        if word not in steps:
            raise RazzError(f"{word!r} can't come {_after(place)}: {_choices(steps)}")
        place = steps[word]
        if is_beyond(game, place):
            break
    return place


def is_beyond(game: GameTree, place: Place) -> bool:
    """Whether a place begins a street that is not in this tree. Its `at` is then the call's."""
    return place.depth == len(game.streets)


def actor_at(game: GameTree, place: Place) -> int:
    """Which player, 0 or 1, is to act at a place where someone is."""
    street = game.streets[place.depth]
    return int(street.tree.actor[place.node] ^ street.cards.opener[street.rounds.board[place.at]])


def next_steps(game: GameTree, place: Place) -> dict[str, Place]:
    """The actions, or else the pairs of up cards, that can come next."""
    depth, at, node, line = place
    street = game.streets[depth]
    tree = street.tree
    if street.number < 6 and node in tree.calls:
        exit_, ups = _exit(game, place), game.up_cards.items()
        if not game.is_exact:
            return {up: Place(depth + 1, exit_, 0, (*line, up)) for up, _ in ups}
        start = exit_ * len(game.streets[depth + 1].boards)
        return {up: Place(depth + 1, start + n, 0, (*line, up)) for up, n in ups}
    steps = {}
    for row in range(tree.first_row[node], tree.first_row[node + 1]):
        after = Place(depth, at, int(tree.child[row]), (*line, street.actions[row]))
        if street.number == 6 and after.node in tree.calls:  # Seventh comes face down.
            after = Place(depth + 1, _exit(game, after), 0, after.line)
        steps[street.actions[row]] = after
    return steps


def _exit(game: GameTree, place: Place) -> int:
    calls = game.streets[place.depth].tree.calls.tolist()
    return int(place.at * len(calls) + calls.index(place.node))


def _after(place: Place) -> str:
    return f"after {' '.join(place.line)!r}" if place.line else "first"


def _choices(steps: dict[str, Place]) -> str:
    if not steps:
        return "the hand is over"
    if min(steps).islower():
        return f"choose {' or '.join(steps)}"
    return f"give each player's next up card from those left, such as {max(steps)}"
