"""Running the `razz` command. Each way gives its exit code, its output and its errors."""

import io
import os
import subprocess
import sys

import pytest

from razz.cli import main


def razz(*args, typed="", **env):
    """Run it in this process, which saves starting Python and loading the kernels."""
    stdin, stdout, stderr = (io.BytesIO(data) for data in (_as_bytes(typed), b"", b""))
    with pytest.MonkeyPatch.context() as patch:
        for name, value in env.items():
            patch.setenv(name, value)
        for name, stream in ("stdin", stdin), ("stdout", stdout), ("stderr", stderr):
            patch.setattr(sys, name, io.TextIOWrapper(stream, write_through=True))
        patch.setattr(sys, "argv", ["razz", *map(str, args)])
        with pytest.raises(SystemExit) as end:
            main()
        return end.value.code, stdout.getvalue().decode(), stderr.getvalue().decode()


def razz_process(*args, typed="", **env):
    """Run it in a new process, for what depends on real pipes, imports or hash seeds."""
    command = [sys.executable, "-m", "razz", *map(str, args)]
    done = subprocess.run(
        command, input=_as_bytes(typed), capture_output=True, env=os.environ | env, check=False
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def _as_bytes(typed):
    return typed if isinstance(typed, bytes) else typed.encode()
