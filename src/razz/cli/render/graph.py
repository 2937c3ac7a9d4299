"""Line charts for the terminal, in Braille dots."""

from collections.abc import Sequence
from itertools import pairwise

from rich.text import Text

Line = Sequence[tuple[float, float]]
_BLANK = 0x2800
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))


def chart(line: Line, low: float, high: float, width: int, height: int, style: str) -> list[Text]:
    """Draw points whose x rises from 0, with `low` at the foot and `high` at the top.

    >>> [row.plain for row in chart([(0, 0), (1, 1)], 0, 1, width=2, height=1, style="")]
    ['⡠⠊']
    """
    across, down = (2 * width - 1) / (line[-1][0] or 1), (4 * height - 1) / (high - low or 1)
    dots = [(round(x * across), round((high - y) * down)) for x, y in line]
    cells = [[0] * width for _ in range(height)]
    for (x0, y0), (x1, y1) in pairwise(dots):
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for step in range(steps + 1):
            x, y = (round(a + (b - a) * step / steps) for a, b in ((x0, x1), (y0, y1)))
            cells[y // 4][x // 2] |= _DOTS[y % 4][x % 2]
    rows = [Text() for _ in cells]
    for number, (row, own) in enumerate(zip(rows, cells, strict=True)):
        empty = "┈" if number == round(high * down) // 4 else " "  # The zero line.
        for cell in own:
            row.append(*((chr(_BLANK + cell), style) if cell else (empty, "dim")))
    return rows
