"""People's hand histories, in a file of their own so that an import never holds up a table."""

from razz.storage.library.library import Library

__all__ = ["Library"]
