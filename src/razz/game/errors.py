"""What can go wrong. Every message names the cause and is fit to show to a player."""


class RazzError(ValueError):
    """The base of every error that this package raises for bad input."""


class UnreadableCard(RazzError):
    """The text is not a card."""


class ImpossibleCards(RazzError):
    """The cards can be read, but no deck could have dealt them."""


class InvalidRules(RazzError):
    """No hand can be played with these rules or stacks."""


class IllegalAction(RazzError):
    """The action is not allowed now. The hand is unchanged."""
