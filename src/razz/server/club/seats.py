"""A person's places in the games that have not ended, which follow them to a new id."""

from contextlib import suppress

from razz.server import limits
from razz.server.rooms.lobby import Lobby
from razz.server.rooms.room import Room
from razz.storage import StorageError
from razz.storage.club import unfinished_games
from razz.table import Player, hosting


class Seats:
    """Made before anything is changed, as loading a game can be refused. Use it without waiting."""

    def __init__(self, lobby: Lobby, person_id: str | None) -> None:
        self._person = person_id
        self._places: list[tuple[Room, Player]] = []
        if person_id is None:
            return
        stored = unfinished_games(lobby.database, person_id, limits.GAMES_THAT_FOLLOW)
        of_club = [game.id for game in lobby.clubhouse.club.open_games]
        for game_id in dict.fromkeys([*stored, *of_club, *lobby.rooms]):
            with suppress(StorageError):  # One damaged game must not keep anyone from the rest.
                self._find_in(lobby.room(game_id))

    def bring_to(self, person_id: str) -> None:
        """Move them at once, with their down cards, wherever that person has not played."""
        for room, player in self._places:
            game, other = room.game, room.game.player_with(person_id)
            if player.person == self._person and not (other and game.format.has_played(other)):
                game.roster.move(player, person_id)
                game.catch_up()
                room.publish()

    def reseat(self, person_id: str) -> None:
        """Move them when their hands end, as a host would, with no earlier down cards."""
        for room, player in self._places:
            hosting.reseat(room.game, player, person_id)
            if player.next_person:
                room.game.notices.append((person_id, "Your seat comes back after this hand."))
            room.publish()

    def forget_hands(self, person_id: str) -> None:
        """Move them at once, with the down cards of no hand but one that they are playing."""
        for room, player in self._places:
            game = room.game
            if player.person == self._person:
                table = game.table_of(player) if game.is_playing(player) else None
                first = table.hand_number if table else game.hand_number + 1
                player.private_from = max(first, player.private_from)
                game.roster.move(player, person_id)
            else:
                player.next_person = person_id
            room.publish()

    def _find_in(self, room: Room) -> None:
        for player in room.game.roster.players.values() if room.game.status != "ended" else ():
            if self._person in (player.person, player.next_person):
                self._places.append((room, player))
