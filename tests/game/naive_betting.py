"""A street of betting, sentence by sentence from the rules, with no thought for speed."""


class NaiveStreet:
    def __init__(self, rules, street, stacks, opener, pot):
        self.rules, self.street, self.stacks = rules, street, stacks
        self.opener, self.pot = opener, pot
        self.is_limit = rules.betting == "limit"
        self.fixed_bet = rules.small_bet if street <= 4 else rules.big_bet
        self.bets = [0] * len(stacks)
        self.folded = set()
        self.next_seat = opener
        self.current_bet = 0
        self.last_full_bet = 0
        self.full_bets = 0
        self.capped = False
        self.largest_raise = rules.bring_in
        self.last_matched = {}  # Has a key for each player who has acted.
        self.answered = set()  # Who has acted since the bet last went up.
        self.saw_whole_bet = set()  # Who has met a bet of the whole fixed size since acting.

    def with_chips(self):
        """The players still in who have chips, clockwise from the next to speak."""
        seats = len(self.stacks)
        ring = [(self.next_seat + step) % seats for step in range(seats)]
        return [s for s in ring if s not in self.folded and self.bets[s] < self.stacks[s]]

    def owed(self, seat):
        if self.with_chips() == [seat]:
            most = max(bet for other, bet in enumerate(self.bets) if other != seat)
            return max(0, min(most, self.current_bet) - self.bets[seat])
        return self.current_bet - self.bets[seat]

    def actor(self):
        players = self.with_chips()
        if len(players) == 1 and not self.owed(players[0]):
            return None
        return next((seat for seat in players if seat not in self.answered), None)

    def legal(self):
        """(fold, call, bring_in, raise_min, raise_max) for the actor."""
        seat = self.actor()
        left = self.stacks[seat] - self.bets[seat]
        raises = self.raise_range(seat) if self.may_raise(seat) else (None, None)
        if self.street == 3 and not any(self.bets):
            return seat != self.opener, None, min(self.rules.bring_in, left), *raises
        return True, min(self.owed(seat), left), None, *raises

    def may_raise(self, seat):
        opponents = [other for other in self.with_chips() if other != seat]
        if self.street == 3 and self.stacks[seat] <= self.rules.bring_in:
            return False
        if all(self.stacks[other] <= self.current_bet for other in opponents):
            return False
        if self.stacks[seat] <= self.current_bet or self.capped:
            return False
        if seat not in self.last_matched:
            return True
        if self.is_limit:
            facing = self.current_bet - self.last_matched[seat]
            return seat in self.saw_whole_bet or facing >= self.fixed_bet / 2
        return self.current_bet - self.bets[seat] >= self.largest_raise

    def raise_range(self, seat):
        if self.is_limit:
            least = most = self.last_full_bet + self.fixed_bet
        else:
            least = self.current_bet + self.largest_raise
            most = max(least, self.current_bet + self.pot + sum(self.bets) + self.owed(seat))
        return min(least, self.stacks[seat]), min(most, self.stacks[seat])

    def act(self, action):
        seat = self.actor()
        _, call, bring_in, _, _ = self.legal()
        if action.kind == "fold":
            self.folded.add(seat)
        elif action.kind == "call":
            self.bets[seat] += call
        elif action.kind == "bring-in":
            self.bets[seat], self.current_bet = bring_in, self.rules.bring_in
        else:
            self.raise_to(seat, action.amount)
        bare_bring_in = self.street == 3 and self.current_bet == self.rules.bring_in
        self.last_matched[seat] = 0 if bare_bring_in else self.bets[seat]
        self.saw_whole_bet.discard(seat)
        self.answered.add(seat)
        self.next_seat = seat + 1

    def raise_to(self, seat, total):
        if not self.is_limit:
            self.largest_raise = max(self.largest_raise, total - self.current_bet)
        elif total - self.last_full_bet >= self.fixed_bet / 2:
            if total - self.last_full_bet == self.fixed_bet:
                self.saw_whole_bet = set(self.last_matched)
            self.last_full_bet = total
            self.full_bets += 1
            if self.full_bets == self.rules.cap:
                self.capped = not self.rules.uncap_heads_up or len(self.with_chips()) >= 3
        self.bets[seat] = self.current_bet = total
        self.answered = set()
