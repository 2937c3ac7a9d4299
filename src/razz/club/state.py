"""A club: its people, games, log, seasons and saved settings. Times are passed in."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from razz.club.members import BOTS, Account, Members
from razz.club.nights import ClubGame, Outcome, outcome_of
from razz.table import HostedGame, Player, Refused, Settings
from razz.table.checks import clean_text, looks_like

LONGEST_TITLE = 40
MOST_SAVED_SETTINGS = 30
MOST_OPEN_GAMES = 30


@dataclass(frozen=True, slots=True)
class Transfer:
    """An amount that one account gains and another loses, so the balance still sums to zero."""

    kind: Literal["payment", "correction"]
    gains: int
    """In a payment this is the payer, who then owes less."""
    loses: int
    currency: str
    amount: int
    undoes: int | None = None
    """The number of the entry that this one cancels."""


@dataclass(frozen=True, slots=True)
class Entry:
    """A line of the club's log, which is only ever added to. The first is number 1."""

    time: float
    by: str
    text: str
    transfer: Transfer | None = None


@dataclass(slots=True)
class Season:
    """A season lasts until the next one starts."""

    id: int
    name: str
    starts: float


@dataclass(slots=True)
class Club:
    name: str = ""
    """Empty until the owner has started a club."""
    members: Members = field(default_factory=Members)
    seasons: list[Season] = field(default_factory=lambda: [Season(1, "Season 1", 0)])
    saved_settings: list[Settings] = field(default_factory=list)
    games: dict[str, ClubGame] = field(default_factory=dict)
    log: list[Entry] = field(default_factory=list)

    @property
    def open_games(self) -> list[ClubGame]:
        return [game for game in self.games.values() if game.outcome is None]

    def finished(self) -> list[tuple[ClubGame, Outcome]]:
        """The games that are over, the latest first."""
        over = [(game, game.outcome) for game in self.games.values() if game.outcome]
        return sorted(over, key=lambda pair: pair[0].began or 0, reverse=True)

    def transfers(self) -> Iterator[Transfer]:
        return (entry.transfer for entry in self.log if entry.transfer)

    def note(self, now: float, by: str, text: str, transfer: Transfer | None = None) -> None:
        self.log.append(Entry(now, by, text, transfer))

    def rename(self, name: str) -> None:
        self.name = clean_text("the club's name", name, LONGEST_TITLE, field="club")

    def save_settings(self, settings: Settings) -> None:
        """Keep settings under their title, in place of any that had it."""
        others = self._settings_not_called(settings.title)
        if len(others) >= MOST_SAVED_SETTINGS:
            raise Refused(f"the club has its limit of {MOST_SAVED_SETTINGS} saved settings")
        saved = [*others, replace(settings, starts_at=None)]
        self.saved_settings = sorted(saved, key=lambda each: looks_like(each.title))

    def delete_settings(self, title: str) -> None:
        self.saved_settings = self._settings_not_called(title)

    def check_room_for_game(self) -> None:
        if len(self.open_games) >= MOST_OPEN_GAMES:
            raise Refused(f"the club has its limit of {MOST_OPEN_GAMES} open games: end one first")

    def follow(self, game_id: str, game: HostedGame, now: float) -> bool:
        """Take in a club game's players, its start and its end. Say whether any of it was news."""
        own = self.games.get(game_id)
        if own is None or own.outcome:
            return False
        before = dict(own.accounts), own.began
        holders = {account.person: account for account in self.members.accounts.values()}
        for player in filter(game.format.has_played, game.roster.players.values()):
            self._credit(own, player, holders.get(player.person))
        if own.began is None and game.hand_number:
            own.began = now
        if game.status == "ended" and game.hand_number:
            own.outcome = outcome_of(game, own.accounts)
        elif game.status == "ended":
            del self.games[game_id]
            for account_id in set(own.accounts.values()):
                self.drop_if_unused(self.members.accounts[account_id])
        return game.status == "ended" or before != (own.accounts, own.began)

    def drop_if_unused(self, account: Account) -> None:
        """Forget a guest of whom nothing is recorded."""
        used = {n for game in self.games.values() for n in game.accounts.values()}
        used |= {n for transfer in self.transfers() for n in (transfer.gains, transfer.loses)}
        used |= {other.merged_into or BOTS for other in self.members.accounts.values()}
        if account.id not in used and account.standing == "guest" and not account.invitation:
            del self.members.accounts[account.id]

    def _credit(self, own: ClubGame, player: Player, holder: Account | None) -> None:
        """A result is the first member's to hold the seat, or else the guest's who took it."""
        known = self.members.accounts.get(own.accounts.get(player.id, -1))
        if player.person is None:
            own.accounts[player.id] = BOTS
        elif known is None:
            holder = holder or self.members.add_guest(player.name, player.person)
            own.accounts[player.id] = holder.id
        elif holder and holder.is_member and not known.was_member:
            own.accounts[player.id] = holder.id
            self.drop_if_unused(known)

    def _settings_not_called(self, title: str) -> list[Settings]:
        return [each for each in self.saved_settings if looks_like(each.title) != looks_like(title)]
