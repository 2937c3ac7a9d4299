"""Bots that play by rules of thumb or by equity, with no training."""
