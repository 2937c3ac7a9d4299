"""A kept kernel is compiled again when anything in it changes, and only then."""

import importlib
import os
import subprocess
import sys

import numpy as np
import pytest

from razz.odds.compiling import bit_count, kernel, trailing_zeros
from razz.odds.fingerprints import fingerprint

FILES = {
    "outer": """
import numpy as np
import constants
from inner import called, shifted
from razz.odds.compiling import kernel

@kernel
def total(pair):
    return called(3) + shifted(1) + constants.BY_MODULE + np.sum(constants.TABLE) + pair.low
""",
    "inner": '''
from numba.extending import intrinsic
from constants import BY_NAME, SHIFT, Pair, Street
from razz.odds.compiling import inlined, kernel, leaf

@leaf
def called(depth):
    """Calls itself."""
    if depth == 0:
        return 0
    return called(depth - 1) + small(a=2, b=1)

@inlined
def small(a, b, extra=5):
    return (a - b) * BY_NAME + extra + Street.THIRD.value + Pair(1, 2).low

@intrinsic
def shifted(_, number):
    def emit(context, builder, signature, values):
        return builder.shl(values[0], values[0].type(SHIFT))
    return number(number), emit

@kernel
def unused():
    return 1
''',
    "constants": """
from collections import namedtuple
from enum import Enum
import numpy as np

BY_NAME = 10
BY_MODULE = 100
SHIFT = 2
UNUSED = 0
TABLE = np.zeros(2000, int)
TABLE[1000] = 7
Pair = namedtuple("Pair", "low high")
Argument = namedtuple("Argument", ["low", "high"])
Street = Enum("Street", {"THIRD": 3})
""",
}


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Write the files with one edit, import them afresh, and give the kernel and its argument."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)  # Python can miss an edit made so soon.

    def forget():
        for name in FILES:
            sys.modules.pop(name, None)

    def load(old="", new=""):
        assert not old or "".join(FILES.values()).count(old) == 1
        for name, text in FILES.items():
            (tmp_path / f"{name}.py").write_text(text.replace(old, new))
        forget()
        importlib.invalidate_caches()
        outer = importlib.import_module("outer")
        return outer.total, outer.constants.Argument(0, 1000)

    yield load
    forget()


def test_a_kept_kernel_is_used_until_what_it_calls_is_edited(load):
    def run(*edit):
        total, pair = load(*edit)
        return total(pair), bool(total.stats.cache_hits)

    assert run() == (168, False)
    assert run() == (168, True)
    assert run("import numpy as np\nimport c", "# A comment.\nimport numpy as np\nimport c")[1]
    assert run("BY_NAME = 10", "BY_NAME = 20") == (198, False)
    assert run('["low", "high"]', '["high", "low"]') == (1168, False)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("called(3)", "called(4)"),
        ("depth - 1", "depth - 2"),
        ("@leaf", "@kernel"),
        ("(a - b)", "(a + b)"),
        ("a=2, b=1", "b=2, a=1"),
        ("small(a, b,", "small(b, a,"),
        ("extra=5", "extra=6"),
        ("builder.shl", "builder.lshr"),
        ("SHIFT = 2", "SHIFT = 3"),
        ("BY_NAME = 10", "BY_NAME = 10.0"),
        ("BY_MODULE = 100", "BY_MODULE = 101"),
        ("TABLE[1000] = 7", "TABLE[1000] = 8"),
        ('"low high"', '"high low"'),
        ('"THIRD": 3', '"THIRD": 4'),
    ],
)
def test_an_edit_to_anything_in_a_kernel_changes_its_fingerprint(load, old, new):
    assert fingerprint(load()[0]) != fingerprint(load(old, new)[0])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("UNUSED = 0", "UNUSED = 1"),
        ("return 1", "return 2"),
        ("Calls itself.", "Recurs."),
        ("@leaf", "\n# A comment.\n@leaf"),
    ],
)
def test_other_edits_leave_the_fingerprint_alone(load, old, new):
    assert fingerprint(load()[0]) == fingerprint(load(old, new)[0])


LIST_FINGERPRINTS = """
import importlib, pathlib, razz
from numba.extending import is_jitted
from razz.odds.fingerprints import fingerprint

root = pathlib.Path(razz.__file__).parent
for path in sorted(root.rglob("*.py")):
    if "\\nfrom razz.odds.compiling import" in path.read_text("utf-8"):
        module = ".".join(path.relative_to(root.parent).with_suffix("").parts)
        for name, value in vars(importlib.import_module(module)).items():
            if is_jitted(value):
                print(module, name, fingerprint(value))
"""


def test_our_kernels_have_the_same_fingerprints_in_every_process(capsys):
    """One that didn't would be compiled at every start."""
    exec(LIST_FINGERPRINTS, {})
    command, env = [sys.executable, "-c", LIST_FINGERPRINTS], os.environ | {"PYTHONHASHSEED": "1"}
    elsewhere = subprocess.check_output(command, env=env, text=True)
    assert "razz.odds.scoring score " in elsewhere
    assert capsys.readouterr().out == elsewhere


@kernel
def _count(number):
    return bit_count(number), trailing_zeros(number)


def test_kernels_count_bits():
    numbers = [0, 1, 0b101000, 1 << 63]
    assert [_count(np.uint64(number)) for number in numbers] == [(0, 64), (1, 0), (2, 3), (1, 63)]
