"""Tables of figures and bars, for the study commands."""

from collections.abc import Sequence
from itertools import accumulate

from rich.console import Console, RenderableType
from rich.table import Column, Table
from rich.text import Text

from razz.cli.render.screen import WIDTH


def narrow_console() -> Console:
    console = Console(highlight=False, markup=False, emoji=False)
    console.width = min(console.width, WIDTH)
    return console


def print_table(console: Console, table: RenderableType) -> None:
    """Print a table without the spaces that pad out its lines."""
    for segments in console.render_lines(table):
        line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
        line.rstrip()
        console.print(line)


def plain_table(*columns: Column | str) -> Table:
    table = Table(*columns, box=None, pad_edge=False, min_width=58, header_style="dim")
    table.title_style, table.title_justify = "bold", "left"
    return table


def figures(*headings: str) -> list[Column]:
    return [Column(heading, justify="right", no_wrap=True) for heading in headings]


def percent(share: float) -> str:
    """Write a share as a percentage, which is 0% or 100% only for a sure thing."""
    return f"{share:.0%}" if round(share, 11) in (0, 1) else f"{min(max(share, 1e-4), 0.9999):.2%}"


def bar(share: float, width: int) -> str:
    full, eighths = divmod(round(8 * width * share), 8)
    return "█" * full + " ▏▎▍▌▋▊▉"[eighths].strip()


def stripes(shares: Sequence[float], width: int) -> list[int]:
    """Share out some columns: for each, the place of the share that it stands for.

    >>> stripes([0.25, 0, 0.75], 4)
    [0, 2, 2, 2]
    """
    columns: list[int] = []
    for place, so_far in enumerate(accumulate(shares)):
        columns += [place] * (round(width * so_far) - len(columns))
    return columns
