"""Learning the strong bot's strategy by self-play."""

from razz.bots.training.run import Training
from razz.bots.training.schedule import STEPS

__all__ = ["STEPS", "Training"]
