"""Opening a game in the format that its settings choose, and changing those settings."""

from dataclasses import fields

from razz.club.tournament import Tournament
from razz.table import HostedGame, Refused, Settings, seating
from razz.table.formats import CashGame, Format
from razz.table.lots import Lots
from razz.table.state import Note

_SETTING_NAMES = {
    "title": "the table's name",
    "seats": "the number of seats",
    "min_buy_in": "the least buy-in",
    "max_buy_in": "the largest buy-in",
    "clock": "the clock's seconds",
    "time_bank": "the time bank's seconds",
    "approve_buy_ins": "approval of buy-ins",
    "tracker": "the tracker",
    "chip_value": "a chip's cash value",
    "currency": "the currency",
}


def format_for(settings: Settings) -> Format:
    """A new game of the format that the settings choose. Play never asks which that is."""
    return Tournament(settings.tournament) if settings.tournament else CashGame()


def open_game(settings: Settings, person: str, name: str, seed: str) -> HostedGame:
    """Open a game that `person` hosts as `name`. Its lots follow from `seed`, so keep it secret."""
    game = HostedGame(settings=settings, format=format_for(settings), lots=Lots(seed))
    host = seating.join(game, person, name)
    game.roster.host = host.id
    game.note(f"{host.name} opens the table: {game.rules}")
    return game


def configure(game: HostedGame, new: Settings) -> None:
    """Change the settings, and log each change. New stakes apply from the next hand."""
    game.check_open()
    format = format_for(new)
    is_same_kind = type(format) is type(game.format)
    if not is_same_kind and _has_begun(game):
        raise Refused("a cash game and a tournament need separate tables")
    _check_cash_value(game, new)
    if is_same_kind:
        game.format.check_change(game, new)
    old, game.settings = game.settings, new
    changed = [f.name for f in fields(new) if getattr(old, f.name) != getattr(new, f.name)]
    first_note = len(game.notes)
    _change_clocks(game, changed)
    if is_same_kind:
        game.format.change(game, old)
    else:  # Nobody has asked to join this other kind of game.
        game.format = format
        game.roster.requests = [r for r in game.roster.requests if r.kind != "buy-in"]
    # Worded last, to give the new stakes, but logged before what they have caused.
    game.notes[first_note:first_note] = [
        Note(f"The host changes {_describe(game, old, setting)}") for setting in changed
    ]
    game.catch_up()


def _change_clocks(game: HostedGame, changed: list[str]) -> None:
    for table in game.tables:
        if "time_bank" in changed:
            for seat in table.seats.values():
                seat.bank = game.settings.time_bank
        if "clock" in changed and table.in_hand:
            table.waiting_since = game.now


def _has_begun(game: HostedGame) -> bool:
    players = game.roster.players.values()
    return game.status != "waiting" or any(map(game.format.has_played, players))


def _check_cash_value(game: HostedGame, new: Settings) -> None:
    old = game.settings
    is_repriced = new.chip_value != old.chip_value
    if game.hand_number and (is_repriced or (new.chip_value and new.currency != old.currency)):
        raise Refused("a chip's cash value is fixed once a hand has been dealt", "chip_value")
    if new.chip_value and any(player.bot for player in game.seated):
        raise Refused("chips can't have a cash value while bots are seated", "chip_value")


def _describe(game: HostedGame, old: Settings, setting: str) -> str:
    value = getattr(game.settings, setting)
    if setting == "rules":
        return f"the rules, from the next hand: {game.rules}"
    if setting == "tournament":
        return game.format.describe_change(old)
    if setting == "starts_at":  # Only a page knows its reader's time zone.
        return "the time of the start" if value else "the start: it waits for the host"
    if isinstance(value, bool):
        value = "on" if value else "off"
    return f"{_SETTING_NAMES[setting]} to {'none' if value is None else value}"
