"""Scripting a hand in a few words. The stakes are ante 1, bring-in 3, bets 10 and 20."""

from razz.game import Action, Hand, Rules

# Seat 0 brings in with its king, and is low from then on because everyone else pairs.
SEAT_0_OPENS = ["?? ?? Ks 2s 3s 4d", *(f"?? ?? {rank}c {rank}d" for rank in "QJT9876")]


def deal(*cards, stacks=None, common=None, **rules):
    """Start a hand in which each seat gets these cards, in order. `??` is any card."""
    stacks = stacks or [200] * len(cards)
    return Hand(Rules(**rules), stacks, cards=list(cards), common=common, seed=0)


def showing(*boards, **options):
    """Start a hand in which each seat gets these up cards."""
    return deal(*(f"?? ?? {board}" for board in boards), **options)


def on_street(street, stacks, **rules):
    """Reach the start of a street, with seat 0 first to act and `stacks` left to bet."""
    stakes = Rules(**rules)
    spent = stakes.ante + (stakes.bring_in if street > 3 else 0)
    hand = deal(*SEAT_0_OPENS[: len(stacks)], stacks=[chips + spent for chips in stacks], **rules)
    return check_to(hand, street)


def play(hand, script):
    """Act out words such as `bring-in call 10 fold check`. A number is a total to raise to."""
    for word in script.split():
        if word in ("check", "call"):
            assert (hand.legal.call == 0) == (word == "check"), f"no {word} in: {hand.legal}"
        hand.act(action(word))
    return hand


def action(word):
    if word.isdigit():
        return Action.raise_to(int(word))
    return Action("call" if word == "check" else word)


def check_to(hand, street):
    """Bring in, check and call until `street` begins."""
    while hand.actor is not None and hand.street < street:
        hand.act(Action.call() if hand.legal.bring_in is None else Action.bring_in())
    return hand


def check_down(hand):
    return check_to(hand, 8)


def raises(hand):
    """The least and the most that the actor may raise to, or None."""
    limits = hand.legal.raise_min, hand.legal.raise_max
    return None if limits == (None, None) else limits


def events(hand, kind):
    return [event for event in hand.events if isinstance(event, kind)]


def seats(hand, kind):
    """The seats that events of one kind name, in order."""
    return [event.seat for event in events(hand, kind)]
