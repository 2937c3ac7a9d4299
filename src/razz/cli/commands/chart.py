"""`razz chart`: how to play each pair of down cards on third street."""

import json
from typing import Annotated, Any

import typer

from razz.cli import options
from razz.cli.render.chart import print_chart
from razz.cli.render.tables import narrow_console
from razz.cli.render.waiting import working
from razz.game import Rules

_DOORS = "Every door card, clockwise from seat 1: K 5 7 2. Suits only settle the bring-in."
_SEAT = "Yours, from 1. If not given, the last seat."
_BEFORE = "Before you (the others fold)"


def _seats(name: str, help: str) -> Any:
    return typer.Option(name, metavar="<seat>", help=help, rich_help_panel=_BEFORE)


@options.with_rules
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
    rules: Rules,
    as_json: options.AsJson = False,
) -> None:
    """Show a third-street chart for some door cards and a seat."""
    from razz import coach
    from razz.coach import report

    with working("Drawing up the chart"):
        drawn = coach.chart(
            rules,
            doors,
            None if seat is None else seat - 1,
            callers=[number - 1 for number in callers or ()],
            raisers=[number - 1 for number in raisers or ()],
        )
    found = report.chart(drawn)
    if as_json:
        print(json.dumps(found))
    else:
        print_chart(narrow_console(), found)
