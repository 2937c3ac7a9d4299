"""What outlives the process, in one SQLite file."""

from razz.storage.database import StorageError, connect, data_folder, lock

__all__ = ["StorageError", "connect", "data_folder", "lock"]
