"""Plays seeded tournaments of 2 to 200 bots in simulated time, and checks each as it goes.

    python -m benchmarks.tournaments [--tournaments 1000] [--seed N]

The bots bet at random and loosely, at stakes that rise fast. They are seated as people, so that
they can also enter late, rebuy, add on and make deals. The host removes some, corrects stacks, adds
seats, and now and then ends it early. An `Auditor` watches, and keeps its own books from the hands.
"""

import argparse
import time
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

from rich.progress import track

from benchmarks.tournament_audit import Auditor
from razz.club import games
from razz.club.tournament import deals, schedule
from razz.game import Rules, shuffled
from razz.table import AddOn, Level, Refused, Settings, Table, TournamentSettings, hosting, seating

STEP_SECONDS = 4
MOST_STEPS = 100_000
LEVELS = tuple(Level(2**n, 3 * 2**n, 10 * 2**n, 20 * 2**n, minutes=3) for n in range(14))


def draw_settings(rng: Random) -> Settings:
    rebuy_levels, buy_in = rng.choice([0, 0, 1, 2]), rng.choice([7, 20, 100])
    terms = TournamentSettings(
        buy_in=buy_in,
        stack=rng.choice([60, 100, 150]),
        levels=LEVELS,
        payouts=rng.choice([None, None, None, (100,), (50, 30, 20), (10,) * 10]),
        rebuy_levels=rebuy_levels,
        late_levels=rng.choice([0, 0, 1, 2]),
        most_entrants=200,
        bounty=rng.choice([0, 5, 7]),
        add_on=AddOn(11, 80) if rebuy_levels and rng.random() < 0.6 else None,
        break_every=rng.choice([0, 2, 3]),
        break_minutes=1,
    )
    rules = Rules(betting=rng.choice(["limit", "limit", "pot-limit"]))
    return Settings(rules=rules, seats=rng.choice([4, 5, 6, 7, 8, 8]), clock=None, tournament=terms)


class Simulation:
    def __init__(self, seed: int, entrants: int, checked: Counter[str]) -> None:
        self.rng = rng = Random(seed)
        settings = draw_settings(rng)
        self.game = games.open_game(settings, "host", "Host", str(seed))
        self.auditor = Auditor(self.game, checked)
        self.to_enter = [f"Bot {number}" for number in range(entrants)]
        late = rng.randrange(entrants // 3 + 1) if settings.tournament.late_levels else 0
        while len(self.to_enter) > late:
            self._buy_in(self.to_enter.pop())
        hosting.start(self.game)
        self.auditor.check_tables()

    def play(self) -> None:
        game = self.game
        for _ in range(MOST_STEPS):
            if game.status == "ended":
                self.auditor.check_results()
                return
            game.advance(STEP_SECONDS)
            self.auditor.check_tables()
            self._between_turns()
            for table in game.open_tables:
                self._step(table)
            game.notes.clear()
            game.notices.clear()
        raise AssertionError("the tournament never ended")

    def _step(self, table: Table) -> None:
        game, rng = self.game, self.rng
        if table.in_hand and rng.random() < 0.9:
            legal = table.hand.legal
            action = legal.passive if rng.random() < 0.4 else rng.choice(legal.actions)
            game.act(game.actor_at(table), action)
            if not table.in_hand:
                self.auditor.check_tables()
        elif game.due_in_at(table) == 0:
            game.tick(table, lambda: shuffled(rng.getrandbits(64)))
            self.auditor.check_tables()

    def _between_turns(self) -> None:
        """Do the things, other than playing, that people do in a tournament."""
        game, rng, tournament = self.game, self.rng, self.game.format
        if game.status == "ended":
            return
        if self.to_enter and rng.random() < 0.7:
            self._buy_in(self.to_enter.pop())
        if tournament.graces and rng.random() < 0.3:
            self._buy_in(game.roster.players[rng.choice(list(tournament.graces))].name)
        if tournament.add_on == "offered":
            player = rng.choice(game.seated)
            if schedule.may_add_on(game, tournament, player):
                schedule.add_on(game, player)
                self.auditor.note_add_on(player)
        if game.seat_count > 2 and rng.random() < 0.006:
            self._use_a_hosts_tool()
        self._bargain()

    def _use_a_hosts_tool(self) -> None:
        game, rng, player = self.game, self.rng, self.rng.choice(self.game.seated)
        (tool,) = rng.choices(["remove", "correct", "add a seat", "end"], [8, 8, 3, 1])
        with suppress(Refused):  # A stack would be emptied, or the tables are as large as can be.
            if tool == "remove":
                hosting.remove(game, player)
                self.auditor.note_removal(player)
            elif tool == "correct":
                hosting.correct(game, player, chips := rng.randrange(-50, 50))
                self.auditor.note_correction(player, chips)
            elif tool == "add a seat":
                games.configure(game, replace(game.settings, seats=game.settings.seats + 1))
            else:
                hosting.end(game)
                self.auditor.checked["early ends"] += 1
        self.auditor.check_tables()

    def _buy_in(self, name: str) -> None:
        with suppress(Refused):  # Entry has closed.
            seating.sit(self.game, name, name, None, None)
            self.auditor.note_buy_in(self.game.player_with(name))

    def _bargain(self) -> None:
        game, rng, deal = self.game, self.rng, self.game.format.deal
        if deal and deal.prizes and game.status != "ended":
            deals.answer(game, rng.choice(game.seated), deal.id, accept=rng.random() < 0.9)
        elif game.seat_count <= 10 and rng.random() < 0.004:
            with suppress(Refused):
                deals.offer(game, rng.choice(game.seated), rng.choice(["chips", "icm"]))


def run(seeds: range, largest: int = 200) -> Counter[str]:
    """Return how much was checked, or raise `AssertionError`. Fields cycle through every size."""
    checked: Counter[str] = Counter()
    for seed in track(seeds, "Playing", transient=True):
        try:
            Simulation(seed, 2 + seed * 37 % (largest - 1), checked).play()
        except AssertionError as error:
            error.add_note(f"in the tournament with seed {seed}")
            raise
    return checked


def main() -> None:
    parser = argparse.ArgumentParser(description="Play and check tournaments in simulated time.")
    parser.add_argument("--tournaments", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    checked = run(range(options.seed, options.seed + options.tournaments))
    for what, count in sorted(checked.items()):
        print(f"{count:>9,} {what}")
    print(f"No fault, in {time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
