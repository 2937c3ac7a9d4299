"""Control characters in users' text, which must not reach another program."""

import re

# Terminal codes and line ends, marks that reorder a line, and what UTF-8 can't hold.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")


def without_controls(text: str) -> str:
    r"""Replace each control character. Any script, and emoji with their joiners, stay as they are.

    >>> without_controls("Zo\xeb\x1b[2J") == "Zo\xeb\ufffd[2J"
    True
    """
    return text if text.isprintable() else _CONTROLS.sub("\ufffd", text)
