"""What an opponent is likely to hold, given the cards and the betting so far.

A range is a weight for each of the `holdings`, which Bayes' rule changes at every action. That
needs the chance of the action with each holding, and there are two sources for it:

- `tracking` asks a strategy. In limit Razz that is the strong bot's, and those ranges are the ones
  that it, the coach and the solver all use.
- `estimates` goes by `tendencies`, for the other games and pot-limit, where no strategy has been
  learned. Its chances depend on everyone's ranges so far, so it follows all the seats together.

`dealing` and `showdowns` say how a hand fares against ranges, and `finishes` how hands improve.
The `book` bot uses none of this: it must start at once, so it does without NumPy.
"""
