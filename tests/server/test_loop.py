"""Asyncio's own Proactor loop, with a stand-in for the part that only Windows has."""

import asyncio
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import closing
from unittest.mock import Mock

import pytest

from razz.server import loop as windows


class Proactor:
    """Its first accept fails, and its second never finishes."""

    def __init__(self):
        self.accepts = []
        self.select, self.close, self._stop_serving = Mock(return_value=[]), Mock(), Mock()

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, _listener):
        self.accepts.append(future := self.loop.create_future())
        if len(self.accepts) == 1:
            future.set_exception(OSError(64, "The specified network name is no longer available"))
        return future


@pytest.mark.parametrize("retries", [False, True])
def test_the_listener_outlasts_a_failed_accept_only_with_retries(retries, monkeypatch):
    monkeypatch.setattr(windows, "RETRY_SECONDS", 0)
    proactor = Proactor()
    if retries:
        windows.retry_accepts(proactor)

    async def serve(listener):
        async with await loop.create_server(asyncio.Protocol, sock=listener):
            await asyncio.sleep(0.05)
            assert (listener.fileno() != -1) == retries
            assert len(proactor.accepts) == 1 + retries
        await asyncio.sleep(0)
        assert proactor.accepts[-1].cancelled() == retries

    loop = BaseProactorEventLoop(proactor)
    loop.set_exception_handler(Mock())
    with closing(loop), socket.create_server(("127.0.0.1", 0)) as listener:
        loop.run_until_complete(serve(listener))
