"""The Poker Hand History format: one hand in TOML (`.phh`), or many as tables (`.phhs`)."""

from razz.history.phh.reader import FORMAT
from razz.history.phh.writer import write

__all__ = ["FORMAT", "write"]
