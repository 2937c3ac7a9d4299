"""A tournament comes back from disk as it stood, in each phase that it goes through."""

from collections import Counter
from contextlib import closing

from benchmarks.tournaments import Simulation
from razz import storage
from razz.storage import tables as store
from razz.storage.database import transaction
from razz.storage.table_writes import GameWriter


def phases(game):
    tournament = game.format
    holds = {tournament.hold(game, table) for table in game.open_tables}
    flags = {
        "add-on": tournament.add_on == "offered",
        "deal's figures": tournament.deal and tournament.deal.prizes,
        "rebuy": tournament.graces,
        "removal": any(entry.bounty_to for entry in tournament.entries.values()),
        "broken table": len(game.open_tables) < len(game.tables),
    }
    return frozenset(holds - {None} | {name for name, is_so in flags.items() if is_so})


def events(game):
    return [table.hand and table.hand.events for table in game.tables]


class StoredSimulation(Simulation):
    """Stores and loads its game whenever that is in a mix of phases not yet `seen`."""

    def __init__(self, seed, database, seen):
        super().__init__(seed, 22, Counter())
        self.id, self.database, self.seen = f"game{seed}", database, seen
        self.writer = GameWriter(self.id, self.game, lambda _: [])

    def _between_turns(self):
        if (mix := phases(self.game)) not in self.seen:
            self.seen.add(mix)
            with transaction(self.database):
                for write in self.writer.changes(0).writes:
                    self.database.execute(*write)
            loaded = store.load(self.database, self.id).game
            assert (loaded, events(loaded)) == (self.game, events(self.game))
        super()._between_turns()


def test_every_phase_of_a_tournament_is_stored(tmp_path):
    seen = set()
    with closing(storage.connect(tmp_path)) as database:
        for seed in range(16):
            StoredSimulation(seed, database, seen).play()
    holds = {"deal", "break", "final-table", "hand-for-hand", "players"}
    flags = {"add-on", "deal's figures", "rebuy", "removal", "broken table"}
    assert set().union(*seen) == holds | flags
