"""Writing to whatever a user may name. Every link, pipe and device is made in a test's folder."""

import io
import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from razz import RazzError
from razz.archives import write_arrays
from razz.files import check_writable, writing

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it has no such links and modes")


def write(path, data=b"new"):
    with writing(path) as file:
        file.write(data)


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old").write_bytes(b"old")
    return tmp_path / "old"


def device(path, minor):
    """A node for one of Linux's memory devices: 3 takes anything, and 7 is always full."""
    if sys.platform != "linux":
        pytest.skip("the numbers are Linux's")
    try:
        os.mknod(path, stat.S_IFCHR | 0o600, os.makedev(1, minor))
        path.open("wb").close()
    except PermissionError:
        pytest.skip("this user may not make devices")
    return path


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o666])
def test_a_file_keeps_its_mode_and_so_does_its_draft(old, mode):
    old.chmod(mode)
    with writing(old) as file:
        file.write(b"new")
        assert {stat.S_IMODE(path.stat().st_mode) for path in old.parent.iterdir()} == {mode}
    assert (old.read_bytes(), stat.S_IMODE(old.stat().st_mode)) == (b"new", mode)


def test_a_file_keeps_its_owner(old):
    if os.getuid():
        pytest.skip("only root can give a file away")
    os.chown(old, 1234, 5678)
    write(old)
    assert (old.stat().st_uid, old.stat().st_gid) == (1234, 5678)


def test_a_new_file_has_the_usual_mode_and_may_have_the_longest_name(old):
    write(new := old.with_name("n" * 255))
    assert new.stat().st_mode == old.stat().st_mode


@pytest.mark.parametrize("target", ["old", "not yet there"])
def test_links_are_followed(old, target):
    folder = old.parent
    (folder / "inner").symlink_to(target)
    (folder / "outer").symlink_to("inner")
    write(folder / "outer")
    assert (folder / target).read_bytes() == b"new"
    assert (folder / "outer").readlink().name == "inner"
    assert (folder / "inner").is_symlink()


@pytest.mark.parametrize(
    ("error", "seen"), [(OSError(28, "No space"), RazzError), (KeyboardInterrupt(), BaseException)]
)
def test_a_failure_leaves_the_old_file_and_no_other(old, error, seen):
    def fail(path):
        with writing(path) as file:
            file.write(b"half")
            raise error

    for path in old, old.with_name("new"):
        with pytest.raises(seen):
            fail(path)
    assert {path: path.read_bytes() for path in old.parent.iterdir()} == {old: b"old"}


def test_a_pipe_is_written_to_as_it_is(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    check_writable(pipe)  # It would wait for a reader, if it opened the pipe.
    with ThreadPoolExecutor() as pool:
        received = pool.submit(pipe.read_bytes)
        write_arrays(pipe, 1, numbers=[1, 2])
    assert np.load(io.BytesIO(received.result()))["numbers"].tolist() == [1, 2]
    assert pipe.is_fifo()


def test_a_device_takes_an_archive_and_stays_a_device(tmp_path):
    write_arrays(null := device(tmp_path / "null", 3), 1, numbers=np.arange(10_000))
    assert null.is_char_device()


def test_a_full_device_is_reported(tmp_path):
    with pytest.raises(RazzError, match=r"can't write .*full: No space left"):
        write(device(tmp_path / "full", 7))


def test_a_file_that_is_our_own_output_is_added_to(old):
    program = f"from razz.files import writing\nwith writing({str(old)!r}) as f: f.write(b' new')"
    with old.open("ab") as output:
        subprocess.run([sys.executable, "-c", program], stdout=output, check=True)
    assert old.read_bytes() == b"old new"


@pytest.mark.parametrize("attempt", [write, check_writable])
@pytest.mark.parametrize(
    ("name", "cause"),
    [("", "is a folder"), ("no/file", "missing"), ("old/file", "Not a dir"), ("loop", "links")],
)
def test_a_place_that_cannot_be_written_says_why(old, attempt, name, cause):
    folder = old.parent
    (folder / "loop").symlink_to("loop")
    with pytest.raises(RazzError, match=f"can't write .*{cause}"):
        attempt(folder / name)
