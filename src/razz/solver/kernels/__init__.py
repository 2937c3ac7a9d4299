"""The compiled passes over a street, for all hands at once."""
