"""A tournament on any number of tables, as a `Format`. Like `razz.table`, it is pure.

`state` has its data, and `format` answers the game's questions by calling the other modules, which
have a rule each.
"""

from razz.club.tournament.format import Tournament

__all__ = ["Tournament"]
