"""The strong bot: networks learned by self-play, with the solver for the last streets."""

from razz.bots.strong.advice import assess, read_ranges, warm_up
from razz.bots.strong.network import Strategy
from razz.bots.strong.player import Strong

__all__ = ["Strategy", "Strong", "assess", "read_ranges", "warm_up"]
