"""Cells that are safe to open in a spreadsheet."""

import re

from razz.history.controls import without_controls


def as_text(cell: str) -> str:
    """Keep a spreadsheet from running a name as a formula, even one that splits on semicolons."""
    return re.sub(r'(^|;)(?=[\s"]*[=+\-@])', r"\1'", without_controls(cell))
