"""One zip of everything in a data folder, and bringing it back."""

from razz.storage.backups.making import Made, back_up
from razz.storage.backups.restoring import Restored, restore

__all__ = ["Made", "Restored", "back_up", "restore"]
