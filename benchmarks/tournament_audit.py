"""Holds a tournament to the rules from outside, with books of its own."""

from collections import Counter
from math import ceil

from razz.game.events import Awarded
from razz.table import HostedGame, Player, Table


class Auditor:
    def __init__(self, game: HostedGame, checked: Counter[str]) -> None:
        self.game, self.terms, self.checked = game, game.settings.tournament, checked
        self.stacks: dict[int, int] = {}
        """The chips that each player who is still in should have."""
        self.paid: Counter[int] = Counter()
        self.bounties: Counter[int] = Counter()
        self.out: dict[int, tuple[int, int]] = {}
        """When each player went out, and their rank among those who did then."""
        self.removed: set[int] = set()
        self.corrections: Counter[int] = Counter()
        """The host's, which wait for their players' hands to end."""
        self.tables: dict[int, int] = {}
        """Where each player sat at the last look."""
        self.running: dict[int, int] = {}
        """The number of the hand in play at each table."""
        self.dealt = self.moment = 0
        self.joint_moment: int | None = None
        """The moment at which all busts count, in a hand that is played hand for hand."""

    def note_buy_in(self, player: Player) -> None:
        self.checked["rebuys" if self.out.pop(player.id, None) else "entries"] += 1
        self.stacks[player.id] = self.terms.stack
        self.paid[player.id] += self.terms.buy_in
        if self.game.status != "waiting":
            self.check_tables()

    def note_add_on(self, player: Player) -> None:
        self.checked["add-ons"] += 1
        self.stacks[player.id] += self.terms.add_on.chips
        self.paid[player.id] += self.terms.add_on.price

    def note_removal(self, player: Player) -> None:
        self.checked["removals"] += 1
        self.removed.add(player.id)
        if not self.game.seat_of(player):
            self.moment += 1
            self.out[player.id] = self.moment, 0
            del self.stacks[player.id]
        self.check_tables()

    def note_correction(self, player: Player, chips: int) -> None:
        self.checked["corrections"] += 1
        if self.game.is_playing(player):
            self.corrections[player.id] += chips
        else:
            self.stacks[player.id] += chips
        self.check_tables()

    def check_tables(self) -> None:
        """Book the hands that were dealt or have ended, and check the chips and the seats."""
        game = self.game
        new = [table for table in game.tables if table.hand_number > self.dealt]
        if new:
            self._check_deal(new)
        for table in game.tables:
            if table.number in self.running and not table.in_hand:
                self._book_hand(table)
        assert {n: seat.stack for n, seat in game.seats.items()} == self.stacks, "chips are off"
        assert game.seat_count == len(self.stacks), "someone has two seats"
        if not self.running:
            self.joint_moment = None
        elif self.joint_moment is None and self._is_on_bubble():
            self.joint_moment = self.moment = self.moment + 1
        self._check_moves()
        if game.status != "ended" and not game.ending and self.joint_moment is None:
            self._check_balance()

    def check_results(self) -> None:
        self.check_tables()
        placings, deal = self.game.format.placings(self.game), self.game.format.deal
        merits = self.out | {n: (self.moment + 1, chips) for n, chips in self.stacks.items()}
        assert placings.keys() == merits.keys() == self.paid.keys()
        prizes = self.game.format.report(self.game)["prizes"]
        for n, placing in placings.items():
            above = sum(merit > merits[n] for merit in merits.values())
            tied = sum(merit == merits[n] for merit in merits.values())
            assert placing.place == above + 1, "a place is wrong"
            if deal and n in self.stacks:
                assert placing.prize <= max(prizes), "a deal beats first prize"
            else:
                assert abs(placing.prize - sum(prizes[above : above + tied]) / tied) < 1
            assert placing.bounties == self.bounties[n] + self.terms.bounty * (n in self.stacks)
            self.checked["tied places"] += tied > 1
        won = sum(placing.prize + placing.bounties for placing in placings.values())
        assert won == self.paid.total(), "the prizes and bounties are not what was paid"
        players = self.game.roster.players
        nets = {players[n].name: p.prize + p.bounties - self.paid[n] for n, p in placings.items()}
        assert self.game.ledger.amounts == nets
        self.checked["deals agreed"] += deal is not None
        self.checked["tournaments"] += 1

    def _check_deal(self, tables: list[Table]) -> None:
        if self._is_on_bubble():
            assert not self.running, "a table ran ahead on the bubble"
            assert len(tables) == len(set(self.tables.values())), "not all started together"
            self.joint_moment = self.moment = self.moment + 1
            self.checked["hands dealt hand for hand"] += len(tables)
        sizes = Counter(self.tables.values())
        for table in tables:
            seated = {n for n, number in self.tables.items() if number == table.number}
            assert {dealt.player for dealt in table.dealt_in} == seated, "someone was dealt out"
            assert max(sizes.values()) - len(seated) < 3, "a short table did not wait"
            self.running[table.number] = table.hand_number
        self.dealt = self.game.hand_number

    def _book_hand(self, table: Table) -> None:
        del self.running[table.number]
        self.checked["hands"] += 1
        self.moment += 1
        ids, hand = [dealt.player for dealt in table.dealt_in], table.hand
        began = [self.stacks[n] for n in ids]
        assert tuple(began) == hand.starting_stacks
        for n, net in zip(ids, hand.payoffs, strict=True):
            self.stacks[n] += net
        busts = {chips for n, chips in zip(ids, began, strict=True) if not self.stacks[n]}
        moment = self.joint_moment or self.moment
        for position, n in enumerate(ids):
            if not self.stacks[n]:
                self.out[n] = moment, -sum(chips > began[position] for chips in busts)
                self._book_bounty(table, position)
            elif n in self.removed:
                self.out[n] = moment, self.stacks[n]
            self.stacks[n] = max(1, self.stacks[n] + self.corrections.pop(n, 0))
            if n in self.out:
                del self.stacks[n]

    def _book_bounty(self, table: Table, position: int) -> None:
        """A player's last pot is the one that their own last chip went into."""
        hand, view = table.hand, table.hand.view(None)
        paid = hand.paid
        levels = sorted({chips for chips, out in zip(paid, view.folded, strict=True) if not out})
        pot = levels.index(paid[position])
        winners = [e.seat for e in hand.events if isinstance(e, Awarded) and e.pot == pot]
        for unit in range(self.terms.bounty):
            self.bounties[table.dealt_in[winners[unit % len(winners)]].player] += 1
        self.checked["bounties"] += bool(self.terms.bounty)

    def _check_moves(self) -> None:
        now = {n: table.number for table in self.game.tables for n in table.seats}
        moved = [n for n, number in now.items() if self.tables.get(n, number) != number]
        assert not any(self.tables[n] in self.running for n in moved), "a move in mid-hand"
        self.checked["moves"] += len(moved)
        self.tables = now

    def _check_balance(self) -> None:
        """No table that is between hands may be one that should have given up a player."""
        tables, size = self.game.open_tables, self.game.settings.seats
        for table in tables:
            numbers = {seat.number for seat in table.seats.values()}
            assert len(numbers) == len(table.seats), "two share a seat"
            assert numbers <= set(range(size))
        sizes = [len(table.seats) for table in tables]
        idle = [len(table.seats) for table in tables if not table.in_hand]
        needed = max(1, ceil(len(self.stacks) / size))
        if len(tables) == needed:
            assert max(sizes) - min(sizes) < 2 or max(sizes) not in idle, "tables are uneven"
        elif needed == 1:
            assert self.running, "the final table was not drawn"
        else:
            assert min(sizes) not in idle, "a table was not broken"

    def _is_on_bubble(self) -> bool:
        """Whether, as the seats last stood, one more bust would reach prizes that are settled."""
        if len(self.stacks) > 28 or len(set(self.tables.values())) < 2:
            return False
        report = self.game.format.report(self.game)
        return not report["open"] and len(self.stacks) == len(report["prizes"]) + 1
