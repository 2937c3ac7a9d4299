"""Options that commands share: the game, the stakes and --json."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated

import typer

from razz.game import GAMES, RazzError, Rules
from razz.game.games import GameName, Structure

Command = Callable[..., None]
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


AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Game = Annotated[GameName, typer.Option(case_sensitive=False, metavar="<name>", help=_GAME)]
Betting = Annotated[Structure | None, typer.Option(case_sensitive=False, help=_BETTING)]
Ante = Annotated[int, chips("Paid by everyone, every hand.")]
BringIn = Annotated[int, chips("The high door card's forced bet.")]
SmallBet = Annotated[int, chips("In limit, on third and fourth street.")]
BigBet = Annotated[int | None, chips("After that. Twice the small bet if not given.")]


def option_group(name: str, build: Callable[..., object]) -> Callable[[Command], Command]:
    """Make a decorator that gives a command a shared group of options.

    The parameters of `build` stand in for the command's parameter `name`, on the command line and
    in its help. The command gets what `build` makes of them. All must be keyword-only.
    """
    group = inspect.signature(build).parameters

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: object) -> None:
            built = build(**{option: given.pop(option) for option in group})
            command(**given, **{name: built})

        parameters: list[inspect.Parameter] = []
        for own in inspect.signature(command).parameters.values():
            parameters += group.values() if own.name == name else [own]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {option.name: option.annotation for option in parameters}
        return run

    return decorate


def _rules(
    *,
    game: Game = "razz",
    betting: Betting = None,
    ante: Ante = 1,
    bring_in: BringIn = 3,
    small_bet: SmallBet = 10,
    big_bet: BigBet = None,
) -> Rules:
    return Rules(
        game=game,
        betting=betting or GAMES[game].usual_betting,
        ante=ante,
        bring_in=bring_in,
        small_bet=small_bet,
        big_bet=2 * small_bet if big_bet is None else big_bet,
    )


with_rules = option_group("rules", _rules)
"""Gives a command the options for the game and the stakes, which reach it as `rules`."""
