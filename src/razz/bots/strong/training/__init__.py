"""Learning the strong bot's strategy by self-play."""

from razz.bots.strong.training.run import Training
from razz.bots.strong.training.schedule import STEPS

__all__ = ["STEPS", "Training"]
