"""Checks that every request passes first, and headers that every reply gets."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from razz.server import limits
from razz.server.address import Address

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
    def __init__(self, app: ASGIApp, address: Address) -> None:
        self.app, self.address = app, address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        refusal = self._refusal(Headers(scope=scope), scope["path"])
        if scope["type"] == "websocket":
            if refusal:
                return await send({"type": "websocket.close", "code": 1008})
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = "no-store" if scope["path"].startswith("/api/") else "no-cache"
                MutableHeaders(scope=message).update(HEADERS | {"cache-control": caching})
            await send(message)

        app = JSONResponse({"error": refusal[1]}, refusal[0]) if refusal else self.app
        return await app(scope, receive, send_with_headers)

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
