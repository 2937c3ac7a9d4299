"""A real server and real Chromium. Every test also fails on any error in a page's console."""

import pytest
from playwright.sync_api import expect, sync_playwright

from razz.server import running
from tests.browser.person import DESKTOP, PATIENCE_MS, Person
from tests.browser.programs import find_program

# The headless shell opens a profile in a quarter of the time, having no browser window to draw.
PROGRAMS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)

# Loopback counts as secure, so take away what browsers withhold over plain HTTP on a LAN.
AS_ON_A_LAN = """
delete Navigator.prototype.clipboard;
delete Crypto.prototype.randomUUID;
delete Crypto.prototype.subtle;
"""


# Not for the whole session: Playwright holds this thread's event loop, which other tests need.
@pytest.fixture(scope="package")
def browser():
    program = find_program("Chromium or Chrome", *PROGRAMS)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-gpu"]
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture
def arrive(browser, tmp_path):
    """Open a page in a browser profile of its own, as another person would."""
    people = []

    def arrive(name, url="/", screen=DESKTOP):
        context = browser.new_context(base_url=server.url, viewport=screen, reduced_motion="reduce")
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(AS_ON_A_LAN)
        people.append(person := Person(name, context.new_page()))
        person.page.goto(url)
        return person

    with running(tmp_path, pace=0.05) as server:
        yield arrive
        for person in people:
            person.page.context.close()
    assert [error for person in people for error in person.errors] == []
