"""A module for each command. It imports its heavy parts only when it is run."""
