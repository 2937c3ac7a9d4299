"""Putting the stand-in for `cloudflared` on the PATH, and watching and ending its runs."""

import json
import os
import shlex
import signal
import socket
import sys
from pathlib import Path

import psutil
import pytest

from razz.server.sharing import cloudflared, tunnel
from tests.server.people import eventually


class StandIn:
    def __init__(self, folder):
        self.folder = folder
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        command = sys.executable, "-I", Path(__file__).with_name("stand_in.py"), folder
        program = folder / "cloudflared"
        program.write_text(f'#!/bin/sh\nexec {shlex.join(map(str, command))} "$@"\n')
        program.chmod(0o755)
        self.plan()

    def plan(self, **plan):
        """Say how its next runs behave."""
        draft = self.folder / "draft.json"
        draft.write_text(json.dumps({"port": self.port} | plan))
        draft.replace(self.folder / "plan.json")

    @property
    def runs(self):
        file = self.folder / "runs.jsonl"
        return list(map(json.loads, file.read_text().splitlines())) if file.exists() else []

    @property
    def url(self):
        return f"https://{self.runs[-1]['host']}"

    @property
    def is_running(self):
        try:
            return psutil.Process(self.runs[-1]["pid"]).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    def kill(self):
        os.kill(self.runs[-1]["pid"], signal.SIGKILL)

    def toggle_connection(self):
        os.kill(self.runs[-1]["pid"], signal.SIGUSR1)


def install(folder, patch):
    """Make a stand-in the only `cloudflared` that can be found, and shorten the server's waits."""
    if sys.platform == "win32":
        pytest.skip("the stand-in is started by a shell script")
    patch.setenv("PATH", str(folder))
    patch.setattr(cloudflared, "SETTLING_SECONDS", 0.01)
    patch.setattr(tunnel, "FIRST_WAIT", 0.01)
    return StandIn(folder)


def url_of(server, other_than=None):
    """Wait for the server's tunnel to work, and return its address."""
    eventually(lambda: server.address.tunnel_url not in (None, other_than))
    return server.address.tunnel_url
