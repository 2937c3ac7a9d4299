"""One real server and real Chromium, which the tests share, so that its workers stay warm.

Each person is new to the server, and sees nothing of other tests. Every test also fails on any
error in a page's console.
"""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from razz.server import limits
from tests.browser.person import DESKTOP, PATIENCE_MS, Person
from tests.browser.programs import find_program
from tests.server.conftest import PLENTY, opened_to_share, seeded_deals  # noqa: F401

# The headless shell opens a profile in a quarter of the time, having no browser window to draw.
PROGRAMS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)

# With no memory for pixels, pages are laid out as ever but never drawn, which saves a third.
NO_DRAWING = "--force-gpu-mem-available-mb=0"

# Loopback counts as secure, so take away what browsers withhold over plain HTTP on a LAN.
AS_ON_A_LAN = """
delete Navigator.prototype.clipboard;
delete Crypto.prototype.randomUUID;
delete Crypto.prototype.subtle;
"""

# The table pauses for about a second so that people can follow a hand, and before it takes a click.
WITH_SHORT_PAUSES = """
if (location.pathname.startsWith("/t/")) {
  const wait = setTimeout;
  window.setTimeout = (then, ms, ...rest) => wait(then, ms < 2000 ? ms / 10 : ms, ...rest);
}
"""


# Not for the whole session: Playwright holds this thread's event loop, which other tests need.
@pytest.fixture(scope="package")
def browser():
    program = find_program("Chromium or Chrome", *PROGRAMS)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-gpu"]
        if not os.environ.get("RAZZ_SCREENSHOTS"):
            flags.append(NO_DRAWING)
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture(scope="package")
def shared_club(tmp_path_factory):
    with opened_to_share(tmp_path_factory.mktemp("club"), pace=0.05) as club:
        yield club


@pytest.fixture
def club(shared_club, monkeypatch):
    """The server as programs see it. They set a table up far faster than clicks can."""
    monkeypatch.setattr(limits, "MESSAGES", PLENTY)
    with shared_club.sockets:
        yield shared_club


@pytest.fixture
def set_pace(shared_club, monkeypatch):
    """Scale the server's pauses at the tables that this test opens from now on."""
    return lambda pace: monkeypatch.setattr(shared_club.server.lobby, "_pace", pace)


@pytest.fixture
def arrive(browser, shared_club):
    """Open a page in a browser profile of its own, as another person would."""
    people = []

    def arrive(name, url="/", screen=DESKTOP, *, full_pauses=False):
        home = shared_club.server.url
        context = browser.new_context(base_url=home, viewport=screen, reduced_motion="reduce")
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(AS_ON_A_LAN + ("" if full_pauses else WITH_SHORT_PAUSES))
        people.append(person := Person(name, context.new_page()))
        person.page.goto(url)
        return person

    yield arrive
    for person in people:
        person.page.context.close()
    assert [error for person in people for error in person.errors] == []
