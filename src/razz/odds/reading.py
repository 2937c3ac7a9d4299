"""Reads the text of one range, or of the dead cards, keeping where each card was written."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from razz.game import Card, Game, RazzError
from razz.odds.ranges import ANY_CARD, Slot, of_rank

Field = int | Literal["dead"]
MOST_CHARACTERS, MOST_PARTS = 10_000, 500

_RANK, _DASH = "(?a:10|[2-9ATJQK])", "[-\u2010-\u2015\u2212]"
_TOKEN = re.compile(
    rf"""(?P<rank>{_RANK}) (?P<suit>(?a:[cdhs]) | [ ]?[♣♦♥♠♧♢♡♤])? | (?P<any>[*x])
    | (?P<set>\[[^\[\]]*\]) | (?P<weight>@\s*[0-9.]*\s*%?)
    | (?P<dash>{_DASH}) | (?P<space>(?:[^\S\n]|[\u200b\ufe0e\ufe0f\ufeff])+) | .""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_SPAN = re.compile(rf"({_RANK})(?:(\+)|{_DASH}({_RANK})?)")
_SPAN_OF_HANDS = re.compile(rf"(?i){_RANK}{{3}}{_DASH}{_RANK}{{3}}(?!{_RANK})")
_DOWN_CARDS_LAST = re.compile(rf"(?i)(?:{_RANK}[cdhs]?\s*){{4}}\((?:\s*{_RANK}[cdhs]?){{3}}\)")
_LIST = re.compile(rf"(?:{_RANK},?)+")


class NotationError(RazzError):
    """Part of a hand, a range or the dead cards is wrong: `text[start:end]`."""

    def __init__(self, problem: str, text: str, start: int, end: int, field: Field = 0) -> None:
        super().__init__(problem, text, start, end, field)
        self.problem, self.text, self.field = problem, text, field
        self.start, self.end = start, end

    def __str__(self) -> str:
        where = "the dead cards" if self.field == "dead" else f"hand {self.field + 1}"
        first = max(0, self.start - 30)
        shown = "".join(c if c.isprintable() else " " for c in self.text[first : first + 70])
        carets = " " * (self.start - first) + "^" * max(1, self.end - self.start)
        return f"in {where}, {self.problem}\n  {shown}\n  {carets[:70]}"


class Written(NamedTuple):
    slot: Slot
    start: int
    end: int


@dataclass(slots=True)
class WrittenPart:
    cards: list[Written] = field(default_factory=list)
    weight: float | None = None


class Reader:
    def __init__(self, text: object, game: Game, field: Field) -> None:
        self.text, self.game, self.field = text if isinstance(text, str) else "", game, field
        if not isinstance(text, str):
            raise self.error(f"write cards as text, such as 'A23', not {text!r:.40}", 0, 0)
        if len(text) > MOST_CHARACTERS:
            raise self.error(f"the limit is {MOST_CHARACTERS:,} characters", 0, len(text))

    def error(self, problem: str, start: int, end: int) -> NotationError:
        return NotationError(problem, self.text, start, end, self.field)

    def dead_cards(self) -> list[Written]:
        cards = []
        for token in self._tokens():
            if token["rank"] or token["any"]:
                cards.append(self._card(token, None))
            elif token[0] not in ",;()\n":
                raise self.error("name single cards only, such as K 9 or Ks 9d", *token.span())
        return cards

    def parts(self) -> list[WrittenPart]:
        pieces: list[list[re.Match[str]]] = [[]]
        for token in self._tokens():
            if token[0] in ",\n":
                pieces.append([])
            else:
                pieces[-1].append(token)
        pieces = [piece for piece in pieces if piece]
        if not 1 <= len(pieces) <= MOST_PARTS:
            problem = f"the limit is {MOST_PARTS} parts" if pieces else "there are no cards"
            raise self.error(problem, 0, len(self.text))
        parts = [self._part(piece) for piece in pieces]
        for part, piece in zip(parts, pieces, strict=True):
            self._check_length(len(part.cards), len(parts[0].cards), piece)
        return parts

    def _tokens(self) -> Iterator[re.Match[str]]:
        if span := _SPAN_OF_HANDS.search(self.text):
            problem = "a span goes in square brackets, for one card: A2[3-5]"
            raise self.error(problem, *span.span())
        if _DOWN_CARDS_LAST.fullmatch(self.text.strip()):
            raise self.error("three down cards go first: (A27)3456", 0, len(self.text))
        tokens = [token for token in _TOKEN.finditer(self.text) if not token["space"]]
        for token, following in zip(tokens, [*tokens[1:], None], strict=False):
            ends_card = following is None or following[0][0] in ",})@\n"
            clings_left = (
                self.text[token.end() :][:1].isspace() and self.text[: token.start()][-1:].strip()
            )
            if token[0] == "+" or (token["dash"] and (ends_card or clings_left)):
                problem = "this could be a hand or a range: write 8-8-8 or [8-][8-][8-], and [T+]"
                raise self.error(problem, *token.span())
            if not token["dash"]:
                yield token

    def _part(self, tokens: list[re.Match[str]]) -> WrittenPart:
        part, braces, groups = WrittenPart(), None, 0
        for token in tokens:
            if part.weight is not None:
                raise self.error("a weight ends its part: put a comma after it", *token.span())
            if token["weight"]:
                part.weight = self._weight(token)
            elif token[0] == "{" and braces is None:
                braces, groups = token, groups + 1
            elif token[0] == "}" and braces:
                braces = None
            elif token[0] not in "()":
                part.cards.append(self._card(token, groups - 1 if braces else None))
        if braces:
            raise self.error("this brace is never closed: write {[8-][8-]7}", *braces.span())
        rounds = [token for token in tokens if token[0] in "()"]
        if "".join(token[0] for token in rounds).replace("()", ""):
            raise self.error("round brackets come in pairs: (A2)3", *rounds[0].span())
        part.cards = _in_dealing_order(part.cards, tokens)
        return part

    def _card(self, token: re.Match[str], group: int | None) -> Written:
        if token["suit"]:
            cards = frozenset([Card(token["rank"] + token["suit"].strip())])
        elif token["rank"]:
            cards = of_rank(_rank(token[0]))
        elif token["set"]:
            cards = frozenset().union(*map(of_rank, self._ranks_in(token)))
        elif token["any"]:
            cards = ANY_CARD
        elif token[0] in "{}[]":
            raise self.error("brackets come in pairs, and don't nest: {[8-][8-]7}", *token.span())
        else:
            raise self.error(
                f"{token[0]!r} is not a card: write A, 7, Ts, x or [8-]", *token.span()
            )
        return Written(Slot(cards, group), *token.span())

    def _ranks_in(self, token: re.Match[str]) -> str:
        inside, ranks = "".join(token[0][1:-1].split()).upper(), self.game.ranks
        if span := _SPAN.fullmatch(inside):
            one = ranks.index(_rank(span[1]))
            other = 12 if span[2] else ranks.index(_rank(span[3])) if span[3] else 0
            found = ranks[min(one, other) : max(one, other) + 1]
            is_reversed = span[3] and one > other and "A" in span.groups()
            if is_reversed and (span[1] == "A" or len(found) > 8):  # Such as [T-A] in Razz.
                place = "low" if ranks[0] == "A" else "high"
                problem = f"the ace is {place} in this game: write [8-], [T+] or a list like [A23]"
                raise self.error(problem, *token.span())
            return found
        if _LIST.fullmatch(inside):
            return inside.replace("10", "T").replace(",", "")
        problem = "square brackets hold the ranks of one card: [8-], [T+], [A-5] or [A27]"
        raise self.error(problem, *token.span())

    def _weight(self, token: re.Match[str]) -> float:
        number = token[0].strip("@%").strip()
        if not re.fullmatch(r"[0-9]{1,3}(\.[0-9]+)?", number) or float(number) > 100:
            raise self.error("a weight is a percentage up to 100, such as @40", *token.span())
        if "." in number and 0 < float(number) <= 1 and "%" not in token[0]:
            meant = f"@{100 * float(number):g}, or @{number}% if you mean that"
            raise self.error(f"a weight is a percentage: write {meant}", *token.span())
        return float(number) / 100

    def _check_length(self, size: int, first: int, tokens: list[re.Match[str]]) -> None:
        span = tokens[0].start(), tokens[-1].end()
        if size < 3:
            advice = 'write A23 or "A 2 3" in quotes, as a comma means "or"'
            raise self.error(f"a hand needs at least three cards: {advice}", *span)
        if size > 7:
            raise self.error(f"a hand has at most seven cards, not {size}", *span)
        if size != first:
            advice = "fill out the shorter with x, as in A23x, A245"
            raise self.error(f"this part has {size} cards and the first {first}: {advice}", *span)


def _rank(text: str) -> str:
    return text.upper().replace("10", "T")


def _in_dealing_order(cards: list[Written], tokens: list[re.Match[str]]) -> list[Written]:
    """`(A27)3456` gives the three down cards first, and one of them was dealt last."""
    opens, closes = ([token.start() for token in tokens if token[0] == mark] for mark in "()")
    if len(cards) < 7 or not opens or not closes:
        return cards
    has_three_down = opens[0] < cards[0].start and cards[2].end <= closes[0] < cards[3].start
    return [*cards[:2], *cards[3:], cards[2]] if has_three_down else cards
