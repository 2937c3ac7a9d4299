"""Learning by play: the strong bot's strategy, and the opponents that test it. It needs JAX."""

from razz.bots.strong.training.exploiting import exploit
from razz.bots.strong.training.run import STEPS, Training

__all__ = ["STEPS", "Training", "exploit"]
