"""Hypothesis strategies for hands and for damaged text, which shrink to the simplest that fails."""

from hypothesis import strategies as st

from razz.game import GAMES, Action, Hand, Rules
from razz.game.cards import DECK, SUIT_SYMBOLS, SUITS

LIMIT_RAZZ = st.builds(
    Rules,
    ante=st.sampled_from([1, 0, 2, 5]),
    bring_in=st.sampled_from([3, 1, 5]),
    cap=st.sampled_from([4, 3, None]),
    odd_chip=st.sampled_from(["roberts", "tda"]),
)


@st.composite
def any_rules(draw):
    small_bet = draw(st.sampled_from([10, 2, 4, 5]))
    return Rules(
        ante=draw(st.sampled_from([1, 0, 2, 5])),
        bring_in=draw(st.integers(1, small_bet - 1)),
        small_bet=small_bet,
        big_bet=draw(st.sampled_from([2 * small_bet, small_bet, 2 * small_bet + 1])),
        game=draw(st.sampled_from(list(GAMES))),
        betting=draw(st.sampled_from(["limit", "pot-limit"])),
        cap=draw(st.sampled_from([4, 1, 2, 3, None])),
        uncap_heads_up=draw(st.booleans()),
        odd_chip=draw(st.sampled_from(["roberts", "tda"])),
    )


@st.composite
def finished_hands(draw, rules=LIMIT_RAZZ, seats=range(2, 9)):
    """Hands played to the end, with plenty of short stacks. The simplest is called down."""
    count, depth = draw(st.sampled_from(seats)), draw(st.sampled_from([400, 40, 8]))
    stacks = [depth - roll % depth for roll in draw(_rolls(count))]
    hand = Hand(draw(rules), stacks, seed=draw(st.integers(0, 10**6)))
    folds, rolls = draw(st.sampled_from([0, 20, 70])), iter(draw(_rolls(60)))
    while not hand.is_over:
        hand.act(_action(hand.legal, next(rolls, 0), folds))
    return hand


def _rolls(count):
    """Numbers below 256. Hypothesis draws bytes much faster than a list of integers."""
    return st.binary(min_size=count, max_size=count)


def _action(legal, roll, folds):
    if legal.fold and roll > 255 - folds:
        return Action.fold()
    if legal.raise_min is not None and 80 < roll <= 180:
        least, most = legal.raise_min, legal.raise_max
        return Action.raise_to([least, most, (least + most) // 2][roll % 3])
    return legal.stay


def joined(pieces, fewest=0, most=4):
    """Texts made of some of these pieces."""
    return st.lists(st.sampled_from(pieces), min_size=fewest, max_size=most).map("".join)


def mangled(parts, scraps):
    """These parts, with up to three of them dropped, cut short, replaced or put after another."""

    def edit(rolls):
        edited = list(parts)
        for start in range(0, len(rolls), 5):
            roll, at = divmod(int.from_bytes(rolls[start : start + 5]), len(edited))
            roll, kind = divmod(roll, 4)
            scrap, other = scraps[roll % len(scraps)], edited[roll % len(edited)]
            edited[at : at + 1] = [[], [edited[at][:-1]], [scrap], [other, edited[at]]][kind]
        return edited

    return st.one_of([_rolls(5 * edits) for edits in (1, 2, 3)]).map(edit)


@st.composite
def spelled_cards(draw, count):
    """Some different cards, and a text that gives each of them in any of its spellings."""
    cards = draw(st.lists(st.sampled_from(DECK), min_size=count, max_size=count, unique=True))
    texts = []
    for card in cards:
        symbol = SUIT_SYMBOLS[SUITS.index(card.suit)]
        ranks = [card.rank, card.rank.lower(), card.rank.replace("T", "10")]
        suits = [card.suit, card.suit.upper(), symbol, symbol + "\ufe0f"]
        texts.append(draw(st.sampled_from([rank + suit for rank in ranks for suit in suits])))
    return tuple(cards), draw(st.sampled_from(["", " ", "-", "\t", "\xa0"])).join(texts)
