"""What `razz serve --share` says about its tunnel, and QR codes for a terminal."""

import io
from contextlib import suppress

import segno
from rich.console import Console

from razz.server import Server, limits
from razz.server.sharing.cloudflared import configuration_file
from razz.server.sharing.sharing import Invite, News
from razz.server.sharing.tunnel import Failed, Opened


def report_sharing(server: Server) -> None:
    """Say what sharing means, before it begins, and from then on how the tunnel stands."""
    assert server.sharing
    print(
        "\nAll shared traffic passes through Cloudflare, which can read it, cards included.\n"
        "Guests can play, but only you and your club's members can open tables or study.\n"
        f"There is room for {limits.SHARED_CONNECTIONS} connections. Opening a tunnel...",
        flush=True,
    )
    server.sharing.listeners.append(lambda news: _print(server, news))


def _print(server: Server, news: News) -> None:
    with suppress(OSError):  # The tunnel must stay open even if nobody is reading.
        match news:
            case Opened():
                _print_opened(server, news)
            case Failed():
                _print_failed(news)
            case Invite():
                print(f'The way back to "{news.title}" is {news.url}')
        print(end="", flush=True)


def _print_opened(server: Server, opened: Opened) -> None:
    assert server.sharing
    invite = opened.url + server.sharing.invite_path
    if opened.replaces == opened.url:
        print(f"\nThe tunnel works again, with the same invite: {invite}")
        return
    print(f"\nYour owner's link there, to keep to yourself: {server.owner_url_at(opened.url)}\n")
    if opened.replaces:
        print(f"The old link is gone. Send everyone the new invite: {invite}")
    else:
        print(f"Send your friends this invite. It leads to the tables that you host: {invite}")
    _print_qr_code(invite)


def _print_failed(failed: Failed) -> None:
    again = "It is trying again." if failed.wait is None else f"Next try in {failed.wait:g} s."
    print(f"\nThe tunnel is down: {failed.cause.rstrip('.')}. {again}")
    if failed.wait is not None and (file := configuration_file()):
        print(f"{file} can stop a quick tunnel from working: try moving it away.")


def _print_qr_code(url: str) -> None:
    code = io.StringIO()
    segno.make_qr(url, error="l").terminal(code, border=2, compact=True)
    # Its blocks are the light parts, so a terminal with a light theme needs to be told colours.
    Console().print(code.getvalue().rstrip("\n"), style="bright_white on black", soft_wrap=True)
