"""The tunnel's latest addresses, at which guests' browsers may still hold their passes."""

from contextlib import suppress
from pathlib import Path

from razz.files import writing
from razz.game import RazzError
from razz.server.sharing.cloudflared import ADDRESS

FILE_NAME = "old-addresses.txt"
KEPT = 4


class OldAddresses:
    """They are kept in a file, as each start of the server brings a new one."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / FILE_NAME
        self._urls: list[str] = []
        with suppress(OSError):
            self._urls = ADDRESS.findall(self._file.read_text("ascii", "replace"))[:KEPT]

    def before(self, url: str | None) -> list[str]:
        """The addresses other than `url`, the latest first."""
        return [each for each in self._urls if each != url]

    def add(self, url: str) -> None:
        if url not in self._urls:
            self._urls = [url, *self._urls][:KEPT]
            with suppress(RazzError), writing(self._file) as file:  # A full disk is told elsewhere.
                file.write("".join(f"{each}\n" for each in self._urls).encode())
