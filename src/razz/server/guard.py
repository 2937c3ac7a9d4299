"""Checks that every request passes first, and headers that every reply gets."""

import asyncio
import re
from contextlib import suppress

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from razz.server import limits
from razz.server.address import Address
from razz.server.protocol.messages import sentence
from razz.server.sharing.allowances import Allowances, network_of

HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",  # A table's address is its invite.
}
_UPLOAD = re.compile(r"/api/libraries/\w+/files")


class Guard:
    """Wraps the app, to refuse strange hosts, other sites' pages and oversized bodies."""

    def __init__(self, app: ASGIApp, address: Address, allowances: Allowances | None) -> None:
        self.app, self.address, self._allowances = app, address, allowances

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        headers = Headers(scope=scope)
        refusal = self._refusal(headers, scope["path"]) or self._too_many(scope)
        if scope["type"] == "websocket":
            if refusal:
                return await send({"type": "websocket.close", "code": 1008})
            return await self.app(scope, receive, send)

        if "content-length" in headers or "transfer-encoding" in headers:
            upload = _Upload(receive, send)
            receive, send = upload.receive, upload.send

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = "no-store" if scope["path"].startswith("/api/") else "no-cache"
                MutableHeaders(scope=message).update(HEADERS | {"cache-control": caching})
            await send(message)

        app = JSONResponse({"error": refusal[1]}, refusal[0]) if refusal else self.app
        return await app(scope, receive, send_with_headers)

    def _too_many(self, scope: Scope) -> tuple[int, str] | None:
        try:
            if self._allowances:
                self._allowances.spend_file(network_of(HTTPConnection(scope)))
        except limits.TooMuch as error:
            return 429, sentence(error)
        return None

    def _refusal(self, headers: Headers, path: str) -> tuple[int, str] | None:
        host = headers.get("host", "")
        if not self.address.trusts_host(host):
            return 400, "This server is not known by that name. Its owner can set --public-url."
        if not self.address.trusts_origin(headers.get("origin"), host):
            return 403, "Requests from other sites are not allowed."
        if "transfer-encoding" in headers:
            return 411, "A request must state its length."
        most = limits.UPLOAD_BYTES if _UPLOAD.fullmatch(path) else limits.MESSAGE_BYTES
        if path == "/api/solver/files":  # The route holds others to less, once it knows who asks.
            most = limits.OWNERS_SOLUTION_BYTES
        if int(headers.get("content-length", 0)) > most:
            return 413, f"A request may hold at most {most:,} bytes."
        return None


class _Upload:
    """A request with a body. A reply goes out at once, but ends only when the body has arrived.

    Closing a connection that has unread bytes resets it, and the sender would never see the reply.
    """

    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive, self._send, self._has_more = receive, send, True

    async def receive(self) -> Message:
        message = await self._receive()
        self._has_more = message.get("more_body", False)
        return message

    async def send(self, message: Message) -> None:
        is_last = message["type"] == "http.response.body" and not message.get("more_body")
        if is_last and self._has_more:
            await self._send({**message, "more_body": True})
            await self._discard_rest()
            message = {"type": "http.response.body"}
        await self._send(message)

    async def _discard_rest(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.UPLOAD_SECONDS):
                while self._has_more:
                    await asyncio.wait_for(self.receive(), limits.HELLO_SECONDS)
