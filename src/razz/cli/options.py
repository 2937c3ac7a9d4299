"""The options that choose a game and its stakes."""

from typing import Annotated

import typer

from razz.game import GAMES, RazzError, Rules
from razz.game.games import GameName, Structure

MOST_CHIPS = 10**12
_GAME = "razz, deuce-to-seven or ace-to-six (London lowball)."
_BETTING = "Pot-limit for ace-to-six, otherwise limit."


def _check_chips(parameter: typer.CallbackParam, value: int | None) -> int | None:
    if value is not None and value > MOST_CHIPS:
        raise RazzError(f"{parameter.opts[0]} can be at most {MOST_CHIPS:,}")
    return value


def chips(help: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(
        help=help, rich_help_panel="Stakes", callback=_check_chips
    )
    return option


Game = Annotated[GameName, typer.Option(case_sensitive=False, metavar="<name>", help=_GAME)]
Betting = Annotated[Structure | None, typer.Option(case_sensitive=False, help=_BETTING)]
Ante = Annotated[int, chips("Paid by everyone, every hand.")]
BringIn = Annotated[int, chips("The high door card's forced bet.")]
SmallBet = Annotated[int, chips("In limit, on third and fourth street.")]
BigBet = Annotated[int | None, chips("After that. Twice the small bet if not given.")]


def chosen_rules(
    game: Game, betting: Betting, ante: int, bring_in: int, small_bet: int, big_bet: int | None
) -> Rules:
    return Rules(
        game=game,
        betting=betting or GAMES[game].usual_betting,
        ante=ante,
        bring_in=bring_in,
        small_bet=small_bet,
        big_bet=2 * small_bet if big_bet is None else big_bet,
    )
