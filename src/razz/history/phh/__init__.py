"""PHH, the open hand-history format: one hand in TOML, or many as numbered tables."""

from razz.history.phh.splitting import FORMAT, parse_one
from razz.history.phh.writing import write, write_tables

__all__ = ["FORMAT", "parse_one", "write", "write_tables"]
