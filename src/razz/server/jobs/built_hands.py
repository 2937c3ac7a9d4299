"""Carries out the builder's steps, and says how the hand then stands. This is quick work."""

from collections import Counter

from razz.game import UNKNOWN, RazzError, View, narrate
from razz.game.cards import SUITS
from razz.game.narration import STREET_NAMES
from razz.history.builder import Entry, Move, Position, Slot, follow, read_link, steps, write_link
from razz.history.builder.entry import DOOR, DOWN, UNSEEN
from razz.history.builder.links import set_up, setup_of
from razz.history.record import UNLIMITED
from razz.history.stakes import read_amount
from razz.server.jobs.study_links import ways_from
from razz.server.protocol.builder import (
    BuiltHand,
    BuiltSeat,
    Choice,
    RaiseLimits,
    Step,
    StepRequest,
    ToldAction,
    Wanted,
)


def take_step(asked: StepRequest) -> BuiltHand:
    before, step = read_link(asked.link), asked.step
    # Reading it again holds the new entry to a link's limits.
    entry = read_link(write_link(_after(before, step))) if step else before
    dropped = len(before.moves) - len(entry.moves)
    if not step or step.type not in ("change", "setup", "high") or dropped <= 0:
        return _describe(entry, None)
    actions = "action no longer fits" if dropped == 1 else f"{dropped} actions no longer fit"
    return _describe(entry, f"The last {actions}. Undo puts everything back.")


def _after(entry: Entry, step: Step) -> Entry:
    match step.type, step.seat:
        case "deal", _:
            return steps.deal(entry, step.card)
        case "change", seat:
            return steps.change(entry, Slot(seat, step.place), step.card)
        case "act", _:
            return steps.act(entry, Move(step.action, _raise_total(entry, step)))
        case "look", _:
            return steps.look_at(entry, step.place)
        case "undo", _:
            return steps.undo(entry)
        case "setup", _:
            return set_up(entry, {str(key): text.strip() for key, text in step.setup.items()})
        case "skip", int(seat):
            return steps.skip_to(entry, seat)
        case "high", int(seat):
            return steps.give_bring_in(entry, seat)
        case "won" | "lost", int(seat):
            return steps.settle(entry, seat, won=step.type == "won")
    raise RazzError(f"a {step.type} step needs a seat")


def _raise_total(entry: Entry, step: Step) -> int:
    if step.action != "raise" or not step.amount:
        return 0
    if not (total := entry.stakes.units(read_amount(step.amount, "a raise"))):
        raise RazzError("a raise must be more than 0")
    return total


def _describe(entry: Entry, notice: str | None) -> BuiltHand:
    position, stakes = follow(entry.so_far()), entry.stakes
    hand, view, rules = position.hand, position.view, stakes.rules
    seats, skips = range(len(entry.stacks)), steps.skips(position)
    common = entry.common if position.street == 7 else ""
    used = Counter(card[:1] for card in sum(map(position.dealt, seats), (common,)))
    is_solved_game = (rules.game, rules.betting) == ("razz", "limit")
    return {
        "link": write_link(entry),
        "title": str(stakes),
        "setup": setup_of(entry),
        "unit": {"decimals": stakes.decimals, "currency": stakes.currency},
        "ranks": rules.ranking.ranks,
        "left": {rank: len(SUITS) - used[rank] for rank in rules.ranking.ranks},
        "hero": entry.hero,
        "seats": [_seat(position, seat, skips.get(seat)) for seat in seats],
        "common": common or None,
        "street": position.street,
        "pot": stakes.money(hand.pot) if hand else None,
        "prompt": _prompt(position),
        "wanted": _wanted(position),
        "actor": view.seat if view else None,
        "knows_cards": bool(view and UNKNOWN not in view.down),
        "choices": _choices(entry, view) if view else [],
        "raise_limits": _raise_limits(entry, view) if view else None,
        "tied": [s for s in steps.tied_for_bring_in(position) if view and s != view.seat],
        "actions": _actions(entry),
        "at": entry.at,
        "is_over": bool(hand and hand.is_over),
        "may_solve": bool(is_solved_game and view and len(view.opponents) == 1 and not common),
        "ways": ways_from(entry),
        "notice": notice,
    }


def _seat(position: Position, seat: int, skip: str | None) -> BuiltSeat:
    entry, hand = position.entry, position.hand
    stack = hand.stacks[seat] if hand else entry.stacks[seat]
    return {
        "name": entry.name(seat),
        "cards": [UNKNOWN if card == UNSEEN else card for card in position.dealt(seat)],
        "is_out": seat not in position.live or seat in entry.mucked,
        "note": _note(position, seat),
        "stack": None if entry.stacks[seat] == UNLIMITED else entry.stakes.money(stack),
        "skip": skip,
    }


def _note(position: Position, seat: int) -> str:
    hand, money = position.hand, position.entry.stakes.money
    if not hand:
        return ""
    view = hand.view(None)
    if hand.is_over:
        net, low = hand.payoffs[seat], view.shown_low(seat)
        sign = "+" if net > 0 else "\N{MINUS SIGN}"
        result = sign + money(abs(net)) if net else "Even"
        return f"{result}, {low}" if low else result
    if view.folded[seat] or not view.stacks[seat]:
        return "Folded" if view.folded[seat] else "All-in"
    done = [a for a in view.actions if (a.seat, a.street) == (seat, position.street)]
    if not done:
        return ""
    return f"{done[-1].verb.capitalize()} {money(done[-1].total) if done[-1].total else ''}".strip()


def _prompt(position: Position) -> str:
    entry, view, slot = position.entry, position.view, position.wanted
    if view and view.seat is not None:
        return "Your turn" if entry.name(view.seat) == "You" else f"{entry.name(view.seat)} to act"
    if slot is None:
        return "The hand is over"
    if slot.seat is None:
        return "The deck runs short: the common card"
    whose = "Your" if entry.name(slot.seat) == "You" else f"{entry.name(slot.seat)}'s"
    if position.is_at_showdown:
        return f"{whose} shown cards"
    if slot.place <= DOOR:
        return f"{whose} {('first down', 'second down', 'door')[slot.place]} card"
    return f"{whose} {STREET_NAMES[slot.place + 1].lower()} card"


def _wanted(position: Position) -> Wanted | None:
    if (slot := position.wanted) is None:
        return None
    seat, is_showdown = slot.seat, position.is_at_showdown
    return {
        "seat": seat,
        "place": slot.place,
        "may_be_unseen": seat is not None and slot.place in DOWN and not is_showdown,
        "may_lose_unseen": is_showdown,
        "may_win_unseen": is_showdown and seat is not None and steps.may_win_unseen(position, seat),
    }


def _choices(entry: Entry, view: View) -> list[Choice]:
    """One choice of each kind. Of a range of raises, that is the largest."""
    largest = {action.kind: action for action in view.legal.actions}
    return [
        {"kind": kind, "label": view.legal.describe(action, entry.stakes.money)}
        for kind, action in largest.items()
    ]


def _raise_limits(entry: Entry, view: View) -> RaiseLimits | None:
    least, most = view.legal.raise_min, view.legal.raise_max
    if not least or not most or least == most:
        return None
    return {"least": entry.stakes.plain(least), "most": entry.stakes.plain(most)}


def _actions(entry: Entry) -> list[ToldAction]:
    hand, names = follow(entry).hand, list(map(entry.name, range(len(entry.stacks))))
    you = names.index("You") if "You" in names else None
    return [
        {
            "street": a.street,
            "seat": a.seat,
            "text": narrate(a, names, you, entry.stakes.money) or "",
        }
        for a in (hand.view(None).actions if hand else ())
    ]
