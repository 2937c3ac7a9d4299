"""Every claim that a hint's sentence can make, checked from the cards and the figures alone."""

import re
from itertools import combinations_with_replacement
from types import SimpleNamespace

from razz import evaluate
from razz.game import DECK, HandClass
from razz.game.cards import RANK_NAMES

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven"]
RANK_OF = {name: rank for rank, name in RANK_NAMES.items()}
RANK, COUNT = f"({'|'.join(RANK_OF)})", f"({'|'.join(NUMBERS)})"
UNCHECKED = re.compile(
    r"\d|favourite|even|behind|ahead|bluff|smooth|rough|made|draw|live|gone|brick|board|door|value|"
    r"free|close|cheap call|price|limp|completion|three-card|pair"
)
"""A sentence may have none of these outside a claim that was checked."""


class Spot(SimpleNamespace):
    """A view, with the `equity`, `needed`, `value` and `close` that stand beside its sentence."""

    def worth(self, rank):
        return self.view.rules.ranking.ranks.index(rank[0]) + 1

    def ranks(self, cards):
        return sorted({self.worth(card) for card in cards})

    def top(self, name):
        return self.worth(RANK_OF[name])

    def low(self, *more):
        """The five values that play, the highest first, or a bad hand if they make no low."""
        low = evaluate([*self.view.cards, *more], self.view.rules.game)
        is_low = len(low.ranks) == 5 and low.hand_class is HandClass.NO_PAIR
        return [self.worth(rank) for rank in low.ranks] if is_low else [99, 99]

    def best_draw(self):
        return min(self.low(c) for c in DECK if c not in self.view.cards + self.view.exposed)

    def outs(self, name):
        cards = [c for c in DECK if c not in self.view.cards and self.low(c)[0] <= self.top(name)]
        dead = sum(card in self.view.exposed for card in cards)
        return len(cards) - dead, dead

    def needs(self):
        wanted = set(range(1, 9)) - set(self.ranks(self.view.cards))
        return sum(self.worth(card) in wanted for card in self.view.exposed), 4 * len(wanted)

    def doors(self):
        """For each opponent, how much higher its door card is than ours."""
        doors = [self.worth(board[0]) for board in self.view.boards]
        return [doors[seat] - doors[self.view.seat] for seat in self.view.opponents]

    def board_lead(self):
        """How much lower our board adds up than the best other, with a pair as a king."""
        boards = [(self.ranks(board), len(board)) for board in self.view.boards]
        sums = [sum(max(5, v) for v in ranks) + 13 * (n - len(ranks)) for ranks, n in boards]
        return min(sums[seat] for seat in self.view.opponents) - sums[self.view.seat]

    def bricked(self, seat):
        *earlier, last = self.view.boards[seat]
        return self.worth(last) > 9 or self.worth(last) in self.ranks(earlier)

    def is_unbeatable(self, seat):
        view = self.view
        up = self.ranks(view.boards[seat] + ((view.common,) if view.common else ()))
        downs = combinations_with_replacement(range(1, 14), len(view.down))
        lows = (sorted({*up, *down})[:5][::-1] for down in downs)
        return self.low()[0] < 99 and all(len(low) < 5 or low > self.low() for low in lows)

    def waiting(self):
        """The opponents who must act on this street after a call."""
        view = self.view
        acted = {act.seat for act in view.actions if act.street == view.street}
        owing = (s for s in view.opponents if s not in acted or view.bets[s] < max(view.bets))
        return [seat for seat in owing if view.stacks[seat]]

    @property
    def points(self):
        return round(100 * self.equity)

    @property
    def lead(self):
        return self.points - self.even

    @property
    def even(self):
        return 100 / (1 + len(self.view.opponents))


def _texture(word, top, second):
    return not word or (7 <= top <= 9 and (second <= 5 if word == "smooth " else second == top - 1))


def _price(s, has, stands, needs):
    order = {"beats": 1, "is level with": 0, "falls short of": -1}[stands]
    has, needs = int(has), int(needs)
    return (has, needs, order) == (s.points, round(100 * s.needed), (has > needs) - (has < needs))


def _standing(s, has, words):
    is_heads_up = len(s.view.opponents) == 1
    return int(has) == s.points and {
        "makes you the favourite": s.points > 50,
        "leaves you behind": is_heads_up and s.points < 50,
        "is about an even chance": is_heads_up and abs(s.lead) <= 5,
        "is about an even share": abs(s.lead) <= 5,
        "is more than an even share": s.lead > 0,
        "is less than an even share": s.lead < 0,
    }.get(words)


def _start(s, texture, top):
    ranks = s.ranks(s.view.cards)
    return len(ranks) == 3 and ranks[2] == s.top(top) and _texture(texture, *ranks[:0:-1])


def _draw(s, texture, top):
    best = s.best_draw()
    if s.top(top) > 8:  # A rougher draw goes by its four cards.
        return s.ranks(s.view.cards)[3] == s.top(top) < s.low()[0]
    return best[0] == s.top(top) < s.low()[0] and _texture(texture, *best[:2])


def _low(s, texture, top, second):
    return s.low()[:2] == [s.top(top), s.top(second)] and _texture(texture, *s.low()[:2])


def _bricks(s, lows, bricks):
    count = sum(value <= 8 for value in s.ranks(s.view.cards))
    return (NUMBERS.index(lows), NUMBERS.index(bricks)) == (count, s.view.street - count)


def _raiser(s, deed, door):
    raises = [act for act in s.view.actions if act.is_raise]
    is_named = (deed == "completion") == (raises[-1].verb == "complete")
    return is_named and s.view.boards[raises[-1].seat][0].rank == RANK_OF[door]


def _pairs(s, rank):
    return sum(card.rank == RANK_OF[rank] for card in s.view.cards) >= 2


CLAIMS = {
    r"your (\d+)% equity (beats|[a-z ]+ of|is level with) the (\d+)% that the price asks": _price,
    r"your (\d+)% equity ([a-z ]+)": _standing,
    rf"a (smooth |rough |)three-card {RANK}": _start,
    rf"a (smooth |rough |)draw to an? {RANK}": _draw,
    "a wheel draw": lambda s: s.best_draw() < s.low() and s.best_draw()[0] == 5,
    rf"an? (smooth |rough |)(?:made )?{RANK}-{RANK}": _low,
    rf"{COUNT} low cards? and {COUNT} bricks?": _bricks,
    rf"a pair of {RANK}e?s": _pairs,
    rf"two pair, {RANK}e?s and {RANK}e?s": lambda s, *ranks: all(_pairs(s, r) for r in ranks),
    rf"(\d+) live outs? to an? {RANK} or better(?:, (\d+) dead)?": (
        lambda s, live, top, dead: s.outs(top) == (int(live), int(dead or 0)) and s.points > 2
    ),
    "even a catch would hardly ever win": lambda s: s.points <= 2 and s.view.street < 7,
    r"(\d+) of the (\d+) low cards that you need gone": lambda s, *n: s.needs() == (*map(int, n),),
    "your cards live": lambda s: s.needs()[0] <= 1,
    "against a stronger board": lambda s: s.board_lead() < 0,
    "your stronger board": lambda s: s.board_lead() > 0,
    "boards? that just bricked": lambda s: all(map(s.bricked, s.view.opponents)),
    rf"(?<=can't beat) your made {RANK}": lambda s, top: s.low()[0] == s.top(top),
    "boards? that can't beat": lambda s: all(map(s.is_unbeatable, s.view.opponents)),
    rf"against a (raise|completion) from an? {RANK}": _raiser,
    "the lowest door card left": lambda s: min(s.doors()) > 0,
    "no door card left is lower": lambda s: min(s.doors()) >= 0,
    rf"{COUNT} lower door cards?": lambda s, n: sum(d < 0 for d in s.doors()) == NUMBERS.index(n),
    rf"{COUNT} door cards? as low": lambda s, n: sum(d <= 0 for d in s.doors()) == NUMBERS.index(n),
    "the high door card": lambda s: s.view.legal.bring_in is not None,
    "for the price of the bring-in": lambda s: s.view.legal.call <= s.view.rules.bring_in,
    "a limper": lambda s: any(act.verb == "call" for act in s.view.actions),
    "semi-bluff": lambda s: s.lead < 0 and s.view.street < 7 and s.low()[0] > 9,
    "bluff-catcher": lambda s: s.view.street == 7 and s.points < 0.6 * s.even,
    "a bluff": lambda s: s.points < 0.6 * s.even,
    "get value from worse hands": lambda s: s.points > 50,
    "make them pay|build the pot": lambda s: s.lead > 0,
    "the free card": lambda s: not s.waiting() and s.view.street < 7,
    "still to act behind you": lambda s: bool(s.waiting()),
    "more bets to pay": lambda s: s.view.street < 7,
    "make up for it": lambda s: s.value > 0,
    r"though ([a-z]{3})[a-z]*ing(?: it in)? is close": lambda s, verb: (
        s.close and s.rival.startswith(verb)
    ),
    "a check does better|a raise is worth less": lambda s: not s.close,
    "a check does about as well|a raise would add little": lambda s: s.close,
    "limp to keep worse hands in": lambda s: s.lead > 0 and s.view.street == 3,
    "the little that you have left": lambda s: (
        s.view.stacks[s.view.seat] - (s.view.legal.call or 0) < s.view.pot / 20
    ),
    "a limp and nearly as good": lambda s: 0 < s.limp - s.value < s.view.rules.unit / 10,
}


def check(sentence, spot):
    """Assert that every claim is true, and give the patterns of those that were made."""
    assert re.fullmatch(r"[A-Z][^.]*: you have [^.]+\.", sentence)
    made, rest = set(), sentence
    for pattern, is_true in CLAIMS.items():
        for match in re.finditer(pattern, rest):
            assert is_true(spot, *match.groups()), (match[0], sentence, spot)
            made.add(pattern)
        rest = re.sub(pattern, "", rest)
    assert not UNCHECKED.search(re.sub("seven|straight", "", rest)), (rest, sentence)
    return made


def check_hint(view, hint):
    figures = {"equity": hint.equity, "needed": hint.price.needed, "close": hint.close}
    limp = next((option.value for option in hint.options if option.verb == "call"), None)
    first = hint.options[0]
    near = [o.verb for o in hint.options[1:] if f"though {o.verb[:3]}" in hint.why]
    figures |= {"value": first.value, "limp": limp, "rival": near[0] if near else ""}
    check(hint.why, Spot(view=view, **figures))
