"""PHH's `FR` is limit Razz only. Our other codes keep other programs from paying the wrong hand."""

VARIANTS = {
    "FR": ("razz", "limit"),
    "FR27": ("deuce-to-seven", "limit"),
    "FRA6": ("ace-to-six", "limit"),
    "PR": ("razz", "pot-limit"),
    "PR27": ("deuce-to-seven", "pot-limit"),
    "PRA6": ("ace-to-six", "pot-limit"),
}
CODES = {game: code for code, game in VARIANTS.items()}
HOUSE_RULES = ("cap", "uncap_heads_up", "odd_chip")
"""Each is a field of `Rules`, written with a `_` before it. A cap of 0 is none."""
