"""What an opponent is likely to hold, given the cards and the betting so far."""
