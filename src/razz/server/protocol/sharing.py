"""What pages are told of the tunnel, and what they send to come back at a new address."""

from typing import Literal, TypedDict

from razz.server.protocol.messages import Model


class SharingReport(TypedDict):
    state: Literal["opening", "open", "failed"]
    url: str | None
    """The tunnel's address, while it is open."""
    owner: bool
    failure: str | None
    """Why it failed. Only the owner is told."""
    invite: str | None
    """The path of the server's invite, which leads to the owner's tables. Only they are told."""
    sealed: str | None
    """The pass that brings this visitor's secret to the next address."""
    old_urls: list[str]
    """Where this visitor may have left a seat, the latest first. Empty if they are known here."""


class InviteKey(Model):
    key: str


class ReturnRequest(Model):
    sealed: str
    proof: str
    sender: str
    """The origin of the page that gave the other two."""


class Returned(TypedDict):
    secret: str
