"""Finding the programs that browser tests need. CI requires them, and anyone else may skip."""

import os
import shutil

import pytest


def find_program(title, *names):
    """The path of the first of these programs that is installed."""
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        give_up = pytest.fail if os.environ.get("RAZZ_REQUIRE_BROWSER") else pytest.skip
        give_up(f"this test needs {title}, and PATH has no {' or '.join(names)}")
    return program
