"""Commands work where nothing may be written."""

import ctypes
import os
import subprocess
import sys

import pytest

from tests.cli.running import razz
from tests.server.histories import hand

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's capabilities")

PR_CAPBSET_DROP, CAP_DAC_OVERRIDE = 24, 1
KERNEL = """
from razz.cli.render.waiting import noting_compiles
from razz.odds.compiling import kernel

@kernel
def double(number):
    return 2 * number

def main():
    with noting_compiles():
        print(double(21))
"""


def python(*args, **env):
    """Run Python bound by files' modes, even as root."""

    def obey_modes():
        if os.getuid() == 0:
            assert ctypes.CDLL(None).prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0) == 0

    command, env = [sys.executable, *map(str, args)], os.environ | env
    done = subprocess.run(
        command, env=env, preexec_fn=obey_modes, capture_output=True, text=True, check=False
    )
    return done.returncode, done.stdout, done.stderr


@pytest.fixture
def install(tmp_path):
    (tmp_path / "mine.py").write_text(KERNEL)
    return tmp_path


def run_kernel(folder, first=""):
    program = f"import sys; sys.path.append({str(folder)!r}); import mine; {first}mine.main()"
    homes = dict.fromkeys(["HOME", "XDG_CACHE_HOME"], str(folder))
    return python("-B", "-c", program, NUMBA_CACHE_DIR="", **homes)


def test_a_kernel_is_compiled_once_if_it_can_be_kept(install):
    assert "only once" in run_kernel(install)[2]
    assert run_kernel(install) == (0, "42\n", "")


def test_a_kernel_runs_from_a_read_only_install_and_home(install):
    install.chmod(0o500)
    code, out, err = run_kernel(install)
    assert (code, out) == (0, "42\n")
    assert "set NUMBA_CACHE_DIR" in err


def test_a_kernel_runs_on_a_full_disk(install):
    fill = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10)); "
    assert run_kernel(install, fill)[:2] == (0, "42\n")


@pytest.mark.parametrize("locked", ["", "library.db"], ids=["its folder", "its file"])
def test_a_read_only_library_can_be_read_but_not_changed(tmp_path, data_home, locked):
    (history := tmp_path / "hands.txt").write_text(hand())
    razz("import", history)
    expected = razz("export", "--to", "phh")
    (data_home / locked).chmod(0o500)
    assert python("-m", "razz", "export", "--to", "phh") == expected
    assert '"hands": 1' in python("-m", "razz", "stats", "--json")[1]
    code, _, err = python("-m", "razz", "import", history)
    assert (code, "read-only" in err) == (2, True)
    assert [path.name for path in data_home.iterdir()] == ["library.db"]


def test_a_read_only_file_is_not_replaced(tmp_path):
    (history := tmp_path / "hands.txt").write_text(hand())
    (out := tmp_path / "out").touch(mode=0o400)
    assert "read-only" in python("-m", "razz", "convert", history, "--to", "phh", "--out", out)[2]
    assert not out.read_text()
