"""`razz chart`: how to play each pair of down cards on third street."""

import json
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from razz.cli import options
from razz.cli.render.chart import print_chart
from razz.cli.render.tables import narrow_console
from razz.cli.render.waiting import working
from razz.game import GAMES, Rules

if TYPE_CHECKING:
    from razz.history.stakes import Stakes

_DOORS = "Every door card, clockwise from seat 1: K 5 7 2. Suits only settle the bring-in."
_SEAT = "Yours, from 1. If not given, the last seat."
_BEFORE = "Before you (the others fold)"
_PRESET = "A small online ante, or a large tournament one. The amounts below change it."
_STACK = "Everyone's, in big bets (25), or in pot-limit in bring-ins (150)."
_LIMPS = "Limp too when first in. Otherwise it is complete or fold."


def _seats(name: str, help: str) -> Any:
    return typer.Option(name, metavar="<seat>", help=help, rich_help_panel=_BEFORE)


def _amount(help: str) -> Any:
    return typer.Option(help=help, metavar="<amount>", rich_help_panel="Stakes")


def _stakes(
    *,
    game: options.Game = "razz",
    betting: options.Betting = None,
    preset: Annotated[
        Literal["usual", "online", "tournament"],
        typer.Option(case_sensitive=False, help=_PRESET, rich_help_panel="Stakes"),
    ] = "usual",
    ante: Annotated[str | None, _amount("Paid by everyone: 1, or 0.15.")] = None,
    bring_in: Annotated[str | None, _amount("The high door card's forced bet.")] = None,
    small_bet: Annotated[str | None, _amount("In limit, on third and fourth street.")] = None,
    big_bet: Annotated[str | None, _amount("After that. Twice the small bet if not given.")] = None,
) -> "Stakes":
    from razz.history.stakes import PRESETS, read_stakes

    typed = {"ante": ante, "bring_in": bring_in, "small_bet": small_bet, "big_bet": big_bet}
    usual = {name: text for name, text in PRESETS[preset].amounts.items() if name != "big_bet"}
    given = {name: text for name, text in typed.items() if text is not None}
    rules = Rules(game=game, betting=betting or GAMES[game].usual_betting)
    return read_stakes(usual | given, rules)


@options.option_group("stakes", _stakes)
def chart(
    *,
    doors: Annotated[list[str], typer.Argument(help=_DOORS)],
    seat: Annotated[int | None, typer.Option(help=_SEAT)] = None,
    callers: Annotated[
        list[int] | None, _seats("--call", "Limps or calls, the bring-in too. Repeatable.")
    ] = None,
    raisers: Annotated[
        list[int] | None, _seats("--raise", "Completes or raises. Repeatable.")
    ] = None,
    stakes: "Stakes",
    stack: Annotated[float | None, typer.Option(help=_STACK, rich_help_panel="Stakes")] = None,
    limps: Annotated[bool, typer.Option("--limps", help=_LIMPS)] = False,
    as_json: options.AsJson = False,
) -> None:
    """Show how to play each start on third street, and what it is worth."""
    from razz import coach
    from razz.coach import report

    with working("Drawing up the chart"):
        drawn = coach.chart(
            stakes.rules,
            doors,
            None if seat is None else seat - 1,
            callers=[number - 1 for number in callers or ()],
            raisers=[number - 1 for number in raisers or ()],
            depth=stack,
            limps=limps,
        )
    found = report.chart(drawn, stakes)
    if as_json:
        print(json.dumps(found))
    else:
        print_chart(narrow_console(), found, stakes.money)
