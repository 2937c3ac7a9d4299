"""Plays a draft through the engine, and holds the result against what the site paid."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache

from razz.game import UNKNOWN, Action, RazzError, RecordedHand, Rules
from razz.game.events import Awarded, Returned
from razz.history.draft import Damaged, Draft, Move
from razz.history.record import MOST_DECIMALS, UNLIMITED, Choice, Record, set_apart

MOST_UNSTATED_RAKE = Decimal("0.2")
"""The share of a pot that may go missing and pass for rake, where a history states none."""


class _NoRaise(Damaged):
    """A player raises where our rules allow no raise."""


def check(draft: Draft) -> tuple[Record, RecordedHand]:
    """Play a draft by the rules. Return its record and the ended hand, or raise `Damaged`."""
    try:
        return _Checker(draft).run()
    except _NoRaise as refusal:
        if draft.house_rules.keys() & {"cap", "uncap_heads_up"}:
            raise Damaged(refusal.line, refusal.cause) from None
    except Damaged:
        raise
    except RazzError as error:
        raise Damaged(draft.line, _with_names(str(error), draft)) from None
    # Many houses lift the cap for two players, and no history says so.
    return check(replace(draft, house_rules=draft.house_rules | {"uncap_heads_up": True}))


def _with_names(cause: str, draft: Draft) -> str:
    """Put players' names in an engine's message, in place of its seat numbers."""
    names = {f"seat {seat}": player.name for seat, player in enumerate(draft.players)}
    return re.sub(r"^seat \d", lambda seat: names.get(seat[0], seat[0]), cause)


class _Checker:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.decimals = _decimals(draft)
        self.scale = Decimal(10**self.decimals)
        self.names = tuple(player.name for player in draft.players)
        self.stacks = tuple(
            UNLIMITED if player.stack is None else self.chips(player.stack)
            for player in draft.players
        )

    def chips(self, amount: Decimal) -> int:
        return int(amount * self.scale)

    def money(self, chips: int) -> Decimal:
        return Decimal(chips).scaleb(-self.decimals)

    def run(self) -> tuple[Record, RecordedHand]:
        draft, rules = self.draft, self._rules()
        unordered = [s for s, p in enumerate(draft.players) if p.is_unordered and len(p.cards) == 7]
        cards = set_apart([tuple(player.cards) for player in draft.players], unordered)
        whole_antes = draft.whole_antes and min(self.stacks) < rules.ante  # Or it changes nothing.
        hand = RecordedHand(
            rules,
            self.stacks,
            cards["cards"],
            common=draft.common,
            showdown=draft.showdown,
            unordered=dict(cards["unordered"]),
            whole_antes=whole_antes,
        )
        actions = tuple([self._play(hand, move) for move in draft.moves])
        if implied := self._implied_showdown(hand):
            return _Checker(replace(draft, showdown=draft.showdown | implied)).run()
        net, rake = self._result(hand) if hand.is_over else self._unfinished(hand)
        record = Record(
            heading=draft.heading,
            decimals=self.decimals,
            rules=rules,
            names=self.names,
            seats=tuple(player.seat for player in draft.players),
            stacks=self.stacks,
            **cards,
            suitless=draft.suitless,
            common=draft.common,
            actions=actions,
            showdown=tuple(draft.showdown.items()),
            hero=draft.hero,
            net=net,
            rake=rake,
            is_result_implied=hand.is_over and (draft.is_result_implied or not self._has_result()),
            whole_antes=whole_antes,
        )
        return record, hand

    def _rules(self) -> Rules:
        draft = self.draft
        stated = {"small_bet": draft.small_bet, "big_bet": draft.big_bet, "ante": draft.ante}
        stakes = {name: self.chips(value) for name, value in stated.items() if value is not None}
        bring_in = self.chips(draft.bring_in) if draft.bring_in else self._bring_in()
        return _rules(bring_in=bring_in, **stakes, **draft.house_rules)

    def _bring_in(self) -> int:
        """Infer the bring-in: the most that was posted or called before the first raise."""
        posted = 0
        for move in self.draft.moves[: len(self.names)]:
            if move.kind == "raise":
                break
            posted = max(posted, self.chips(move.amount or Decimal()))
        # If the first player completed, its size changes nothing.
        return posted or 1

    def _play(self, hand: RecordedHand, move: Move) -> Action:
        _, position, kind, stated, street = move
        legal = hand.legal
        if hand.actor != position or (street is not None and street != hand.street):
            raise Damaged(move.line, self._out_of_turn(hand, move))
        if kind == "raise":
            total = self.chips(stated) if stated else 0
            if self.draft.all_in_gives_chips_added:
                total = _all_in_total(hand, position, total)
            action = Action.raise_to(_full_raise(hand, total) or 1)
            fits = total > 0 and action in legal
        elif kind == "fold":
            action, fits = _PLAIN[kind], legal.fold
        else:
            action, cost = _PLAIN[kind], legal.call if kind == "call" else legal.bring_in
            fits = cost is not None and (stated is None or self.chips(stated) == cost)
        if not fits:
            raise self._refusal(hand, move)
        hand.act(action)
        return action

    def _out_of_turn(self, hand: RecordedHand, move: Move) -> str:
        name = self.names[move.position]
        if hand.actor == move.position:
            return f"{name} acts with {move.street} cards, but should have {hand.street}"
        if hand.actor is not None:
            return f"{name} acts, but it is {self.names[hand.actor]}'s turn"
        why = "the hand is over" if hand.is_over else "the betting is over or a card is missing"
        return f"{name} acts, but {why}"

    def _refusal(self, hand: RecordedHand, move: Move) -> Damaged:
        did: str = "check" if move.kind == "call" and move.amount == 0 else move.kind
        if move.amount:
            did += f" {'to' if move.kind == 'raise' else 'of'} {move.amount:f}"
        choices = in_money(str(hand.legal), self.decimals)
        cause = f"{self.names[move.position]}'s {did} is not allowed: the choices were to {choices}"
        may_be_capped = move.kind == "raise" and hand.legal.raise_min is None
        return (_NoRaise if may_be_capped else Damaged)(move.line, cause)

    def _unfinished(self, hand: RecordedHand) -> tuple[None, int]:
        draft = self.draft
        if draft.must_finish or self._is_paid(hand):
            waiting = "a card or a showdown" if hand.actor is None else self.names[hand.actor]
            line = draft.moves[-1].line if draft.moves else draft.line
            raise Damaged(line, f"the hand stops while waiting for {waiting}")
        return None, 0

    def _has_result(self) -> bool:
        """Whether the history says what anyone collected, or finished with."""
        players = self.draft.players
        return any(p.collected is not None or p.finishing_stack is not None for p in players)

    def _is_paid(self, hand: RecordedHand) -> bool:
        """Whether the history gives a result, and not just the stacks where it stops."""
        return any(self._collected(hand) or ())

    def _implied_showdown(self, hand: RecordedHand) -> dict[int, Choice]:
        """Show the known hands, for a history that gives the result but not who showed."""
        if hand.is_over or hand.street < 7 or hand.actor is not None or not self._is_paid(hand):
            return {}
        players, folded = self.draft.players, hand.view(None).folded
        silent = [s for s in range(len(players)) if not folded[s] and s not in self.draft.showdown]
        choices: dict[int, Choice] = {
            seat: "muck" if UNKNOWN in players[seat].cards else "show" for seat in silent
        }
        if "show" in choices.values():
            return choices
        got = self._collected(hand) or []  # With no hand shown, the last to hold cards wins.
        return dict(sorted(choices.items(), key=lambda choice: got[choice[0]]))

    def _result(self, hand: RecordedHand) -> tuple[tuple[int, ...], int]:
        """Each player's net and the rake, as the site paid them if that can be right."""
        paid, due = hand.paid, list(map(sum, zip(hand.payoffs, hand.paid, strict=True)))
        got = self._collected(hand)
        rake = None if self.draft.rake is None else self.chips(self.draft.rake)
        if got is None:
            if rake:
                raise Damaged(self.draft.line, "there is a rake, but no word of who was paid what")
            return hand.payoffs, 0
        kept = hand.pot - sum(got)
        if kept < 0 or rake not in (None, kept):
            pot, out = self.money(hand.pot), self.money(sum(got))
            cause = f"the pot is {pot}, but {out} was paid and {self.money(rake or 0)} raked"
            raise Damaged(self.draft.line, cause)
        if rake is None and kept > hand.pot * MOST_UNSTATED_RAKE:
            pot, out = self.money(hand.pot), self.money(sum(got))
            raise Damaged(self.draft.line, f"the pot is {pot}, but only {out} was paid")
        if got != due:
            self._check_shares(hand, got, due, kept)
        return tuple(won - put_in for won, put_in in zip(got, paid, strict=True)), kept

    def _collected(self, hand: RecordedHand) -> list[int] | None:
        """What the history says that each player took from the pots."""
        players = self.draft.players
        if any(player.collected is not None for player in players):
            got = [self.chips(player.collected or Decimal()) for player in players]
            if self.draft.collected_includes_uncalled:
                for event in hand.events:
                    if isinstance(event, Returned):
                        got[event.seat] -= event.amount
            return got
        ends = [player.finishing_stack for player in players]
        if any(end is None for end in ends):
            return None
        moved = zip(ends, self.stacks, hand.paid, strict=True)
        return [self.chips(end or Decimal()) - start + paid for end, start, paid in moved]

    def _check_shares(self, hand: RecordedHand, got: list[int], due: list[int], rake: int) -> None:
        """Refuse payouts that differ from the rules' by more than the rake and odd chips."""
        awards = [event for event in hand.events if isinstance(event, Awarded)]
        sharers = Counter(award.pot for award in awards)
        for seat, name in enumerate(self.names):
            pots = [award.pot for award in awards if award.seat == seat]
            odd = sum(sharers[pot] - 1 for pot in pots)
            # A player's share of the rake is least when it is split with others.
            share = -(-rake // min((sharers[pot] for pot in pots), default=1)) if pots else 0
            if not max(0, due[seat] - share - odd) <= got[seat] <= due[seat] + odd:
                was, should = self.money(got[seat]), self.money(due[seat])
                cause = f"{name} was paid {was}, but wins {should}" + " before rake" * bool(rake)
                raise Damaged(self.draft.line, cause)


_rules = lru_cache(maxsize=256, typed=True)(Rules)
_PLAIN = {"fold": Action.fold(), "call": Action.call(), "bring-in": Action.bring_in()}


def in_money(text: str, decimals: int) -> str:
    """Rewrite the whole numbers in one of the engine's phrases as amounts of money."""
    return re.sub(r"\d+", lambda chips: str(Decimal(chips[0]).scaleb(-decimals)), text)


def _all_in_total(hand: RecordedHand, seat: int, stated: int) -> int:
    """A raise's total for the street, allowing for sites that give an all-in as the chips added."""
    least = hand.legal.raise_min or 0
    return stated + hand.bets[seat] if stated < least and stated == hand.stacks[seat] else stated


def _full_raise(hand: RecordedHand, total: int) -> int:
    """A raise's real total, for records that give only as much as an opponent could call."""
    least = hand.legal.raise_min
    if least is None or total >= least:
        return total
    view = hand.view(hand.actor)
    most_called = max(view.stacks[seat] + view.bets[seat] for seat in view.opponents)
    return least if total >= most_called else total


def _decimals(draft: Draft) -> int:
    """How many decimal places make every amount whole. Money always has its cents."""
    amounts = [draft.ante, draft.bring_in, draft.small_bet, draft.big_bet, draft.rake]
    amounts += [move.amount for move in draft.moves]
    for player in draft.players:
        amounts += player.stack, player.collected, player.finishing_stack
    decimals = 2 if draft.heading.currency else 0
    for amount in set(filter(None, amounts)):
        if not amount.is_finite() or not 0 < amount < UNLIMITED // 1000:
            raise Damaged(draft.line, f"{amount} is not an amount that a hand can have")
        while amount != round(amount, decimals):
            decimals += 1
            if decimals > MOST_DECIMALS:
                raise Damaged(draft.line, f"{amount} has more than {MOST_DECIMALS} decimal places")
    return decimals
