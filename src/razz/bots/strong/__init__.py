"""The strong bot: networks learned by self-play, with the solver for heads-up pots."""

from razz.bots.strong.advice import assess, read_ranges
from razz.bots.strong.network import Strategy
from razz.bots.strong.player import Strong
from razz.bots.strong.warming import warm_up

__all__ = ["Strategy", "Strong", "assess", "read_ranges", "warm_up"]
