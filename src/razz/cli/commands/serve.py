"""`razz serve`: the card room."""

from pathlib import Path
from typing import Annotated

import typer

from razz.cli.library import upgrade_library
from razz.game import RazzError

_REACH = {
    "computer": "Invites work only on this computer. For friends, add --lan or --share.",
    "lan": "Friends on this network can open {url}",
    "public": "Friends can open {url}, once it leads to port {port} here.",
}
_NO_NETWORK = (
    "Invites work only on this computer, as it is on no network. Join one and restart, "
    "or for a VPN give its address as --host."
)


def serve(
    host: Annotated[str | None, typer.Option(help="Listen here instead of on 127.0.0.1.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 7542,
    lan: Annotated[bool, typer.Option("--lan", help="Let this network's devices in.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Let friends in from anywhere, through cloudflared.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(help="The address for invites, such as https://razz.example.")
    ] = None,
    only_owner_hosts: Annotated[
        bool, typer.Option("--only-owner-hosts", help="Let nobody else open a table.")
    ] = False,
    data: Annotated[Path | None, typer.Option(help="The folder to keep the games in.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open one.")] = False,
) -> None:
    """Open the card room, to play in the browser with friends or bots."""
    import signal
    import threading
    import webbrowser

    from razz.server import Server
    from razz.storage import data_folder

    if lan and host:
        raise RazzError("--lan and --host both say where to listen: give only one")
    folder = data_folder(data)
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    server = Server(folder, host, port, public_url, only_owner_hosts=only_owner_hosts, share=share)
    upgrade_library(folder)
    address = server.address
    # A browser keeps a secret for each address, so a host must use the one in their invites.
    url = address.invite_url if address.reach == "lan" else server.url
    owner_url = server.owner_url_at(url)
    print(f"The card room is open at {url}")
    is_cut_off = address.listens_widely and address.reach == "computer"
    advice = _NO_NETWORK if is_cut_off else _REACH[address.reach]
    if not share:
        print(advice.format(url=address.invite_url, port=address.port))
    print(f"Your owner's link, to keep to yourself: {owner_url}")
    if address.reach == "public":
        print(f"Host from the public one: {server.owner_url_at(address.invite_url)}")
    print(f"Games are kept in {folder}. Ctrl+C stops the server.", flush=True)
    if share:
        from razz.cli.render.sharing import report_sharing

        report_sharing(server)
    if not no_browser:  # Some browsers don't return until they are closed.
        threading.Thread(target=webbrowser.open, args=[owner_url], daemon=True).start()
    # Uvicorn shuts down and then repeats the signal, to end as service managers expect.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    server.run()
