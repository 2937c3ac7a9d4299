"""Good stakes and tournament structures, for a host to start from."""

from dataclasses import replace

from razz.game import Rules
from razz.game.games import Structure
from razz.table.settings import FEWEST_SEATS, MOST_ENTRANTS, Level, Settings, TournamentSettings

# Ante, bring-in and small bet. An ante near a tenth of the small bet makes steals worth trying.
_LIMIT_STAKES = ((1, 2, 4), (1, 3, 10), (3, 6, 20), (5, 15, 50), (15, 30, 100))
_POT_LIMIT_STAKES = ((1, 2), (1, 3), (2, 5), (5, 10), (10, 25))
_LADDER = (
    *(20, 30, 40, 60, 80, 120, 160, 240, 320, 500, 700, 1000, 1500, 2000, 3000),
    *(4000, 6000, 10_000, 15_000, 20_000),  # Only a large field gets this far.
)


def _limit(ante: int, bring_in: int, bet: int) -> Settings:
    rules = Rules(ante=ante, bring_in=bring_in, small_bet=bet, big_bet=2 * bet)
    return Settings(
        title=f"{bet}/{2 * bet}", rules=rules, min_buy_in=20 * bet, max_buy_in=100 * bet
    )


def _pot_limit(ante: int, bring_in: int) -> Settings:
    return Settings(
        title=f"Ante {ante}, bring-in {bring_in}",
        rules=Rules(ante=ante, bring_in=bring_in, betting="pot-limit"),
        min_buy_in=50 * bring_in,
        max_buy_in=200 * bring_in,
    )


def _tournament(title: str, betting: Structure, stack: int, minutes: int) -> Settings:
    # Pot-limit pots grow much faster, so its forced bets stay smaller.
    ante, bring_in = (15, 30) if betting == "limit" else (10, 25)
    levels = tuple(
        Level(bet * ante // 100, bet * bring_in // 100, bet, 2 * bet, minutes) for bet in _LADDER
    )
    tournament = TournamentSettings(stack=stack, levels=levels, payouts=(65, 35))
    return Settings(title=title, rules=Rules(betting=betting), tournament=tournament)


STAKES = (
    *(_limit(*stakes) for stakes in _LIMIT_STAKES),
    *(_pot_limit(*stakes) for stakes in _POT_LIMIT_STAKES),
)
_STRUCTURES: tuple[Structure, ...] = ("limit", "pot-limit")
TOURNAMENTS = tuple(
    _tournament(title, betting, stack, minutes)
    for betting in _STRUCTURES
    for title, stack, minutes in (("Standard", 1500, 10), ("Turbo", 1000, 5), ("Deep", 3000, 15))
)


def on_many_tables(settings: Settings) -> Settings:
    """The settings as a tournament with the largest field, unless they choose terms or a field.

    Tables of two or three seats can't be balanced, so such a tournament keeps to one.
    """
    terms = settings.tournament
    if terms is None:
        standard = next(s for s in TOURNAMENTS if s.rules.betting == settings.rules.betting)
        assert standard.tournament
        terms = replace(standard.tournament, payouts=None)
    if terms.most_entrants is None and settings.seats >= FEWEST_SEATS:
        terms = replace(terms, most_entrants=MOST_ENTRANTS)
    return replace(settings, tournament=terms)
