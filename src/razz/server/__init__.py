"""The card room: HTTP, WebSocket and the web client."""

from razz.server.server import Server, running

__all__ = ["Server", "running"]
